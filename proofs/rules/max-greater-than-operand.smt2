; Rule max-greater-than-operand
;
; for  x, y: Tensor
;      maximum(x, y) > y  =  x > y
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun least_T!4 () Int)
(declare-fun greatest_T!5 () Int)
(assert (or (and (= least_T!4 (- 2147483648)) (= greatest_T!5 2147483647)) (and (= least_T!4 (- 128)) (= greatest_T!5 127)) (and (= least_T!4 (- 32768)) (= greatest_T!5 32767)) (and (= least_T!4 (- 9223372036854775808)) (= greatest_T!5 9223372036854775807)) (and (= least_T!4 0) (= greatest_T!5 4294967295)) (and (= least_T!4 0) (= greatest_T!5 255)) (and (= least_T!4 0) (= greatest_T!5 65535)) (and (= least_T!4 0) (= greatest_T!5 18446744073709551615))))
(declare-fun y!7 (Vector!2) Int)
(define-fun t!8 () Int (y!7 i_0!3))
(assert (and (<= least_T!4 t!8) (<= t!8 greatest_T!5)))
(declare-fun x!9 (Vector!2) Int)
(define-fun t!10 () Int (x!9 i_0!3))
(assert (and (<= least_T!4 t!10) (<= t!10 greatest_T!5)))
(assert every!0)
(assert every!1)
(assert (not (= (< t!8 t!10) (< t!8 (ite (< t!8 t!10) t!10 t!8)))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(define-fun rank.isNaN ((x Int)) Bool (= x 0))
(define-fun rank.isNegative ((x Int)) Bool (< x 0))
(define-fun rank.isPositive ((x Int)) Bool (> x 0))
(define-fun rank.lt ((x Int) (y Int)) Bool (and (< x y) (distinct x 0) (distinct y 0) (or (< x (- 1)) (> y 1))))
(declare-fun one!4 () Int)
(declare-fun inf!5 () Int)
(assert (< 1 one!4 inf!5))
(declare-fun y!6 (Vector!2) Int)
(define-fun t!7 () Int (y!6 i_0!3))
(assert (<= (- inf!5) t!7 inf!5))
(declare-fun x!8 (Vector!2) Int)
(define-fun t!9 () Int (x!8 i_0!3))
(assert (<= (- inf!5) t!9 inf!5))
(assert every!0)
(assert every!1)
(assert (not (= (rank.lt t!7 t!9) (rank.lt t!7 (ite (or (rank.isNaN t!7) (or (rank.lt t!9 t!7) (and (rank.isNegative t!9) (rank.isPositive t!7)))) t!7 t!9)))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun y!4 (Vector!2) Bool)
(define-fun t!5 () Bool (y!4 i_0!3))
(declare-fun x!6 (Vector!2) Bool)
(define-fun t!7 () Bool (x!6 i_0!3))
(assert every!0)
(assert every!1)
(assert (not (= (and (not t!5) (or t!5 t!7)) (and (not t!5) t!7))))
(check-sat)
