; Rule div-by-quotient
;
; for  x, y, z: Tensor
;      x / (y / z)  =  x * z / y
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
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-sort T!4 0)
(declare-fun y!5 (Vector!2) T!4)
(declare-fun number!11 () T!4)
(declare-fun compare!12 (T!4 T!4) Bool)
(define-fun t!17 () Bool (compare!12 (y!5 i_0!3) number!11))
(assert every!1)
(assert (or (not t!17) (not every!1)))
(assert t!17)
(check-sat)
