; Rule dynamic-slice-of-same-update
;
; for  x, u: Tensor; i: Offsets
;      dynamic_slice(dynamic_update(x, u, i), i, u.shape)  =  u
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

; direct: same values, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!3 () Bool)
(declare-sort Vector!9 0)
(declare-fun i_0!10 () Vector!9)
(declare-sort T!36 0)
(declare-fun u!37 (Vector!9) T!36)
(define-fun t!38 () T!36 (u!37 i_0!10))
(declare-fun each!39 () Vector!9)
(declare-fun x!40 (Vector!9) T!36)
(assert every!3)
(assert (not (= (ite every!3 t!38 (x!40 each!39)) t!38)))
(check-sat)
