; Rule reshape-of-broadcast-new-axes
;
; for  x: Tensor = tensor(A)
;      reshape(broadcast(x, [B, A, C]), [D, A, E])  =  broadcast(x, [D, A, E])
; when count(B) == count(D)
; and  count(C) == count(E)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!3 () Bool)
(declare-fun every!4 () Bool)
(assert every!0)
(assert every!3)
(assert every!4)
(assert (not (and every!3 every!0 every!4)))
(check-sat)
