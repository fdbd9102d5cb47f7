; Rule select-of-dynamic-update
;
; for  p: Mask; x, u: Tensor; i: Offsets
; let  chosen = select(dynamic_slice(p, i, u.shape), dynamic_slice(x, i, u.shape), u)
;      select(p, x, dynamic_update(x, u, i))  =  dynamic_update(x, chosen, i)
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
(declare-fun every!2 () Bool)
(assert every!2)
(assert (not every!2))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-sort Vector!9 0)
(declare-fun i_0!10 () Vector!9)
(declare-fun every!34 () Bool)
(declare-fun p!53 (Vector!9) Bool)
(define-fun t!54 () Bool (p!53 i_0!10))
(declare-sort T!55 0)
(declare-fun x!56 (Vector!9) T!55)
(define-fun t!57 () T!55 (x!56 i_0!10))
(declare-fun each!58 () Vector!9)
(declare-fun u!59 (Vector!9) T!55)
(define-fun t!60 () T!55 (u!59 each!58))
(assert (not (= (ite every!34 (ite t!54 t!57 t!60) t!57) (ite t!54 t!57 (ite every!34 t!60 t!57)))))
(check-sat)
