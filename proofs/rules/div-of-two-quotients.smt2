; Rule div-of-two-quotients
;
; for  x, y, z, w: Tensor
;      x / y / (z / w)  =  x * w / (y * z)
; when y != 0
; and  z != 0
; and  w != 0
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
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun y!4 (Vector!2) Real)
(define-fun t!5 () Real (y!4 i_0!3))
(declare-fun z!12 (Vector!2) Real)
(define-fun t!13 () Real (z!12 i_0!3))
(assert every!1)
(assert (not (= t!5 0.0)))
(assert (or (not (= t!13 0.0)) (not every!1)))
(assert (= (* t!5 t!13) 0.0))
(check-sat)
