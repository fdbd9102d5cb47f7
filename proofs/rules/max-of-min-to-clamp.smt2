; Rule max-of-min-to-clamp
;
; for  lo, x, hi: Tensor
;      maximum(lo, minimum(x, hi))  =  clamp(lo, x, hi)
; when lo < hi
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
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun lo!8 (Vector!3) Int)
(define-fun t!9 () Int (lo!8 i_0!4))
(declare-fun hi!10 (Vector!3) Int)
(define-fun t!11 () Int (hi!10 i_0!4))
(declare-fun x!36 (Vector!3) Int)
(define-fun t!37 () Int (x!36 i_0!4))
(define-fun t!38 () Int (ite (< t!11 t!37) t!11 t!37))
(define-fun t!40 () Int (ite (< t!9 t!37) t!37 t!9))
(assert every!1)
(assert (or (not every!1) (< t!9 t!11)))
(assert (not (= (ite (< t!9 t!38) t!38 t!9) (ite (< t!40 t!11) t!40 t!11))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(define-fun rank.isNaN ((x Int)) Bool (= x 0))
(define-fun rank.isNegative ((x Int)) Bool (< x 0))
(define-fun rank.isPositive ((x Int)) Bool (> x 0))
(define-fun rank.lt ((x Int) (y Int)) Bool (and (< x y) (distinct x 0) (distinct y 0) (or (< x (- 1)) (> y 1))))
(declare-fun lo!7 (Vector!3) Int)
(define-fun t!8 () Int (lo!7 i_0!4))
(declare-fun hi!9 (Vector!3) Int)
(define-fun t!10 () Int (hi!9 i_0!4))
(declare-fun x!35 (Vector!3) Int)
(define-fun t!36 () Int (x!35 i_0!4))
(define-fun t!37 () Int (ite (or (rank.isNaN t!10) (or (rank.lt t!10 t!36) (and (rank.isNegative t!10) (rank.isPositive t!36)))) t!10 t!36))
(define-fun t!39 () Int (ite (or (rank.isNaN t!8) (or (rank.lt t!36 t!8) (and (rank.isNegative t!36) (rank.isPositive t!8)))) t!8 t!36))
(define-fun t!41 () Bool (= (ite (or (rank.isNaN t!8) (or (rank.lt t!37 t!8) (and (rank.isNegative t!37) (rank.isPositive t!8)))) t!8 t!37) (ite (or (rank.isNaN t!39) (or (rank.lt t!39 t!10) (and (rank.isNegative t!39) (rank.isPositive t!10)))) t!39 t!10)))
(assert every!1)
(assert (or (not every!1) (rank.lt t!8 t!10)))
(assert (not t!41))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun lo!5 (Vector!3) Bool)
(define-fun t!6 () Bool (lo!5 i_0!4))
(declare-fun hi!7 (Vector!3) Bool)
(define-fun t!8 () Bool (hi!7 i_0!4))
(declare-fun witness_0!11 () Int)
(declare-fun A!12 () Int)
(define-fun t!14 () Bool (>= (+ (* (- 1) witness_0!11) A!12 (- 1)) 0))
(declare-fun at!15 (Vector!3 Int) Int)
(define-fun t!16 () Int (at!15 i_0!4 witness_0!11))
(declare-fun lo_shape!17 () Vector!3)
(define-fun t!18 () Int (at!15 lo_shape!17 witness_0!11))
(define-fun t!22 () Bool (and (>= (+ (* (- 1) t!16) t!18 (- 1)) 0) (>= t!16 0)))
(define-fun t!24 () Bool (>= witness_0!11 0))
(define-fun t!30 () Bool (not (and t!14 t!24)))
(declare-fun x!33 (Vector!3) Bool)
(define-fun t!34 () Bool (x!33 i_0!4))
(assert every!0)
(assert every!1)
(assert (or (not every!1) (and (not t!6) t!8)))
(assert (or (and t!14 (not t!22) t!24) every!1))
(assert (>= A!12 0))
(assert (or (>= t!18 0) t!30))
(assert (or t!30 t!22))
(assert (not (= (and (or t!6 t!34) t!8) (or (and t!8 t!34) t!6))))
(check-sat)
