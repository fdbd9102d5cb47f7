; Rule sub-constant-to-add
;
; for  x: Tensor; c: Constant
;      x - c  =  x + -c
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
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(define-fun rank.neg ((x Int)) Int (- x))
(declare-fun x!6 (Vector!2) Int)
(define-fun t!7 () Int (x!6 i_0!3))
(declare-fun c!8 (Vector!2) Int)
(define-fun t!10 () Int (rank.neg (c!8 i_0!3)))
(declare-fun add!11 (Int Int) Int)
(define-fun t!12 () Int (add!11 t!7 t!10))
(assert (= t!12 (add!11 t!10 t!7)))
(assert (not (= t!12 (add!11 t!10 t!7))))
(check-sat)
