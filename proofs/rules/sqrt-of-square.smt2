; Rule sqrt-of-square
;
; for  x: Tensor
;      sqrt(x * x)  =  abs(x)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; floats; real.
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
(declare-fun x!4 (Vector!2) Real)
(define-fun t!5 () Real (x!4 i_0!3))
(define-fun t!7 () Real (* t!5 t!5))
(declare-fun sqrt!8 (Real) Real)
(define-fun t!9 () Real (sqrt!8 t!7))
(assert (=> (>= t!7 0.0) (and (>= t!9 0.0) (= (* t!9 t!9) t!7))))
(assert every!0)
(assert every!1)
(assert (not (= (ite (< t!5 0.0) (- t!5) t!5) t!9)))
(check-sat)
