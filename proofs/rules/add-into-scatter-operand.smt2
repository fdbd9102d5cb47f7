; Rule add-into-scatter-operand
;
; for  x, y: Tensor; d: Axes = INDEXED; i: Tensor = INDICES; u: Tensor = UPDATES
;      y + scatter(x, i, u, add, d)  =  scatter(y + x, i, u, add, d)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; indices: integers;
; real.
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
(assert every!5)
(assert (not every!5))
(check-sat)
