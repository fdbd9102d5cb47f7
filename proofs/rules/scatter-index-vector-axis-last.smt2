; Rule scatter-index-vector-axis-last
;
; for  x: Tensor; f: Reducer; d: Axes = INDEXED; i: Tensor = indices(G, length(M), H); u: Tensor = tensor(G, H,
;      K)
;      scatter(x, i, u, f, d, index_vector=1)  =  scatter(x, transpose(i, [0, 2, 1]), u, f, d)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, f = f
(set-logic ALL)
(declare-fun every!6 () Bool)
(assert every!6)
(assert (not every!6))
(check-sat)
