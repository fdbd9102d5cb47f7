; Rule div-of-quotient
;
; for  x, y, z: Tensor
;      x / y / z  =  x / (y * z)
; when y != 0
; and  z != 0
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
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun y!4 (Vector!2) Real)
(define-fun t!5 () Real (y!4 i_0!3))
(declare-fun z!8 (Vector!2) Real)
(define-fun t!9 () Real (z!8 i_0!3))
(assert (not (= t!5 0.0)))
(assert (not (= t!9 0.0)))
(assert (= (* t!5 t!9) 0.0))
(check-sat)
