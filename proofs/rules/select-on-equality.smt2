; Rule select-on-equality
;
; for  x, y: Tensor
;      select(x == y, x, y)  =  y
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, pred; ieee.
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
(declare-sort T!4 0)
(declare-fun y!5 (Vector!2) T!4)
(define-fun t!6 () T!4 (y!5 i_0!3))
(declare-fun x!7 (Vector!2) T!4)
(define-fun t!8 () T!4 (x!7 i_0!3))
(assert every!0)
(assert every!1)
(assert (not (= (ite (= t!6 t!8) t!8 t!6) t!6)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun y!4 (Vector!2) Bool)
(define-fun t!5 () Bool (y!4 i_0!3))
(declare-fun x!6 (Vector!2) Bool)
(define-fun t!7 () Bool (x!6 i_0!3))
(assert every!0)
(assert every!1)
(assert (not (= (ite (= t!5 t!7) t!7 t!5) t!5)))
(check-sat)
