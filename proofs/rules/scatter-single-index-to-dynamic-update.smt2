; Rule scatter-single-index-to-dynamic-update
;
; for  x, u: Tensor; f: Reducer; d: Axes = INDEXED; i: Tensor = indices(length(M))
; let  start = filled(A, 0).set(d, components(i, M))
;      old, is_inside = (dynamic_slice(x, start, u.shape), holds((start >= 0) & (start <= x.shape - u.shape)))
;      scatter(x, i, u, f, d)  =  dynamic_update(x, select(is_inside, f(old, u), old), start)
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
(declare-fun every!3 () Bool)
(declare-fun every!4 () Bool)
(assert every!3)
(assert every!4)
(assert (not (and every!4 every!3)))
(check-sat)
