; Rule abs-of-nonnegative
;
; for  x: Tensor
;      abs(x)  =  x
; when x >= 0
; and  differs(x, -0.0) if x.dtype.is_float else True
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; signed integers, floats; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Int)
(define-fun t!6 () Int (x!5 i_0!4))
(define-fun t!32 () Int (- t!6))
(assert every!1)
(assert (or (not every!1) (not (< t!6 0))))
(assert (not (= (ite (< t!6 0) (ite (< t!32 (- 2147483648)) (+ t!32 4294967296) (ite (> t!32 2147483647) (- t!32 4294967296) t!32)) t!6) t!6)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Int)
(define-fun t!6 () Int (x!5 i_0!4))
(define-fun t!32 () Int (- t!6))
(assert every!1)
(assert (or (not every!1) (not (< t!6 0))))
(assert (not (= (ite (< t!6 0) (ite (< t!32 (- 128)) (+ t!32 256) (ite (> t!32 127) (- t!32 256) t!32)) t!6) t!6)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Int)
(define-fun t!6 () Int (x!5 i_0!4))
(define-fun t!32 () Int (- t!6))
(assert every!1)
(assert (or (not every!1) (not (< t!6 0))))
(assert (not (= (ite (< t!6 0) (ite (< t!32 (- 32768)) (+ t!32 65536) (ite (> t!32 32767) (- t!32 65536) t!32)) t!6) t!6)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Int)
(define-fun t!6 () Int (x!5 i_0!4))
(define-fun t!32 () Int (- t!6))
(assert every!1)
(assert (or (not every!1) (not (< t!6 0))))
(assert (not (= (ite (< t!6 0) (ite (< t!32 (- 9223372036854775808)) (+ t!32 18446744073709551616) (ite (> t!32 9223372036854775807) (- t!32 18446744073709551616) t!32)) t!6) t!6)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(define-fun t!2 () Bool (not every!1))
(define-fun rank.isZero ((x Int)) Bool (or (= x 1) (= x (- 1))))
(define-fun rank.abs ((x Int)) Int (ite (< x 0) (- x) x))
(define-fun rank.eq ((x Int) (y Int)) Bool (or (and (= x y) (distinct x 0)) (and (rank.isZero x) (rank.isZero y))))
(define-fun rank.lt ((x Int) (y Int)) Bool (and (< x y) (distinct x 0) (distinct y 0) (or (< x (- 1)) (> y 1))))
(declare-sort Vector!4 0)
(declare-fun i_0!5 () Vector!4)
(declare-fun x!6 (Vector!4) Int)
(define-fun t!7 () Int (x!6 i_0!5))
(assert every!1)
(assert (or t!2 (not (= (- 1) t!7))))
(assert (or t!2 (or (rank.lt 1 t!7) (rank.eq 1 t!7))))
(assert (not (= (rank.abs t!7) t!7)))
(check-sat)
