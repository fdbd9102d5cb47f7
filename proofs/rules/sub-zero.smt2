; Rule sub-zero
;
; for  x: Tensor
;      x - 0  =  x
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(define-fun rank.isZero ((x Int)) Bool (or (= x 1) (= x (- 1))))
(define-fun rank.isNegative ((x Int)) Bool (< x 0))
(define-fun rank.neg ((x Int)) Int (- x))
(define-fun t!4 () Int (rank.neg 1))
(declare-sort Vector!5 0)
(declare-fun i_0!6 () Vector!5)
(declare-fun x!7 (Vector!5) Int)
(define-fun t!8 () Int (x!7 i_0!6))
(declare-fun add!9 (Int Int) Int)
(define-fun t!10 () Int (add!9 t!4 t!8))
(assert (=> (and (rank.isZero t!4) (not (rank.isZero t!8))) (= t!10 t!8)))
(assert (=> (and (rank.isZero t!4) (rank.isZero t!8)) (= t!10 (ite (= t!4 t!8) t!4 1))))
(assert (=> (and (rank.isZero t!10) (rank.isNegative t!10)) (and (= t!4 t!10) (= t!8 t!10))))
(assert (=> (and (rank.isNegative t!4) (rank.isNegative t!8)) (rank.isNegative t!10)))
(assert (not (= t!10 t!8)))
(check-sat)
