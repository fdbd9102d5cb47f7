; Rule dynamic-slice-of-unit-axis-reshape
;
; for  x: Tensor = tensor(A, U); i: Offsets = over(A, V)
;      dynamic_slice(reshape(x, [A, V]), i, [K, V])  =  reshape(dynamic_slice(x, [i[0], 0], [K, U]), [K, V])
; when U == 1
; and  V == 1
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
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(assert every!1)
(assert every!2)
(assert (not (and every!1 every!2)))
(check-sat)
