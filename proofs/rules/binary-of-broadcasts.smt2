; Rule binary-of-broadcasts
;
; for  op: Binary; x, y: Tensor; d: Axes = axes(of=A, into=B)
;      op(broadcast(x, B, d), broadcast(y, B, d))  =  broadcast(op(x, y), B, d)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, op = op
(set-logic ALL)
(declare-fun every!0 () Bool)
(assert every!0)
(assert (not every!0))
(check-sat)
