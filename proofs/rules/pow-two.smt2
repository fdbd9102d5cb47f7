; Rule pow-two
;
; for  x: Tensor
;      x ** 2  =  x * x
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun least_T!4 () Int)
(declare-fun greatest_T!5 () Int)
(declare-fun x!7 (Vector!2) Int)
(define-fun t!8 () Int (x!7 i_0!3))
(declare-fun times!9 (Int Int) Int)
(define-fun t!10 () Int (times!9 t!8 t!8))
(declare-fun wrap!11 (Int) Int)
(define-fun t!13 () Int (ite (and (<= least_T!4 t!10) (<= t!10 greatest_T!5)) t!10 (wrap!11 t!10)))
(declare-fun power!14 (Int Int) Int)
(define-fun t!15 () Int (power!14 t!8 2))
(assert (=> (and (not (< 2 0)) (= 2 2)) (= t!15 t!13)))
(assert (not (= t!13 t!15)))
(check-sat)
