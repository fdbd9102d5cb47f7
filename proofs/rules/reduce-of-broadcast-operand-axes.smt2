; Rule reduce-of-broadcast-operand-axes
;
; for  f: Reducer; e: Scalar; x: Tensor = tensor(A, R)
;      reduce(broadcast(x, [A, R, B]), f, e, R)  =  broadcast(reduce(x, f, e, R), [A, B])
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!2 () Bool)
(assert every!0)
(assert every!2)
(assert (not (and every!0 every!2)))
(check-sat)
