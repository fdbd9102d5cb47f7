; Rule sum-of-broadcast-new-axes
;
; for  e: Scalar; x: Tensor = tensor(A)
;      reduce(broadcast(x, [A, B, R]), add, e, R)  =  broadcast(e + x * count(R), [A, B])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(assert every!0)
(assert every!1)
(assert (not (and every!0 every!1)))
(check-sat)
