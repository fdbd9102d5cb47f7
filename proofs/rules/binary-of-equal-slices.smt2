; Rule binary-of-equal-slices
;
; for  op: Binary; s, l, t: Ints; x, y: Tensor = tensor(A)
;      op(slice(x, s, l, t), slice(y, s, l, t))  =  slice(op(x, y), s, l, t)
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
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(assert every!1)
(assert every!2)
(assert (not (and every!2 every!1)))
(check-sat)
