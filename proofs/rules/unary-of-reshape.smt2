; Rule unary-of-reshape
;
; for  g: Unary; x: Tensor
;      g(reshape(x, B))  =  reshape(g(x), B)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}, g = g
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun x_shape!3 () Vector!2)
(declare-fun count!4 (Vector!2) Int)
(declare-sort Vector!6 0)
(declare-fun B!7 () Vector!6)
(declare-fun count!8 (Vector!6) Int)
(define-fun t!11 () Bool (= (+ (count!4 x_shape!3) (* (- 1) (count!8 B!7))) 0))
(assert every!1)
(assert t!11)
(assert (not (and every!1 t!11)))
(check-sat)
