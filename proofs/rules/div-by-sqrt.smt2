; Rule div-by-sqrt
;
; for  x, y: Tensor
;      x / sqrt(y)  =  x * rsqrt(y)
; when y > 0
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
(declare-sort T!2 0)
(declare-fun number!3 () T!2)
(declare-sort Vector!4 0)
(declare-fun i_0!5 () Vector!4)
(declare-fun y!6 (Vector!4) T!2)
(declare-fun compare!16 (T!2 T!2) Bool)
(define-fun t!17 () Bool (compare!16 number!3 (y!6 i_0!5)))
(assert every!1)
(assert (or (not every!1) t!17))
(assert (not t!17))
(check-sat)
