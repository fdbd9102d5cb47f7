; Rule gather-index-vector-axis-last
;
; for  x: Tensor; k: Ints; C: Axes; d: Axes = INDEXED; i: Tensor = indices(G, length(M), H)
;      gather(x, i, d, k, C, index_vector=1)  =  gather(x, transpose(i, [0, 2, 1]), d, k, C)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!5 () Bool)
(declare-fun every!6 () Bool)
(assert every!5)
(assert every!6)
(assert (not (and every!6 every!5)))
(check-sat)
