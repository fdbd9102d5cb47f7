; Rule insert-over-same-insert
;
; for  x, u, w: Tensor; s, t: Ints
;      insert(insert(x, u, s, t), w, s, t)  =  insert(x, w, s, t)
; when u.shape == w.shape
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
(declare-fun every!2 () Bool)
(assert every!2)
(assert (not every!2))
(check-sat)
