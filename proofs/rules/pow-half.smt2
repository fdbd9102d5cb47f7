; Rule pow-half
;
; for  x: Tensor
;      x ** 0.5  =  sqrt(x)
; when x >= 0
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
(declare-fun x!6 (Vector!4) T!2)
(declare-fun compare!13 (T!2 T!2) Bool)
(define-fun t!23 () Bool (compare!13 number!3 (x!6 i_0!5)))
(assert every!1)
(assert (or (not every!1) t!23))
(assert (not t!23))
(check-sat)
