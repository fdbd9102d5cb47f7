; Rule unit-axis-reshape-of-dynamic-update
;
; for  x: Tensor = tensor(A, U); u: Tensor = tensor(K, U); i: Offsets = over(A, U)
;      reshape(dynamic_update(x, u, i), [A, V])
;   =  dynamic_update(reshape(x, [A, V]), reshape(u, [K, V]), [i[0], 0])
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
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(assert every!0)
(assert every!1)
(assert every!2)
(assert (not (and every!1 every!0 every!2)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!3 () Bool)
(declare-sort Vector!5 0)
(declare-fun i_0!6 () Vector!5)
(declare-fun every!35 () Bool)
(declare-sort Vector!43 0)
(declare-fun unravel!44 () Vector!43)
(declare-fun every!53 () Bool)
(declare-fun each!56 () Vector!43)
(declare-fun ravel!57 (Vector!43 Vector!43) Int)
(declare-sort Vector!59 0)
(declare-fun i_1!60 () Vector!59)
(declare-fun each!61 () Vector!59)
(declare-fun ravel!62 (Vector!59 Vector!59) Int)
(define-fun t!63 () Int (ravel!62 i_1!60 each!61))
(define-fun t!68 () Bool (>= (* (- 1) t!63) 0))
(define-fun t!69 () Bool (>= t!63 0))
(declare-fun every!73 () Bool)
(declare-fun each!122 () Vector!5)
(declare-sort T!123 0)
(declare-fun u!124 (Vector!5 Vector!43) T!123)
(define-fun t!125 () T!123 (u!124 each!122 unravel!44))
(declare-fun x!126 (Vector!5 Vector!43) T!123)
(define-fun t!127 () T!123 (x!126 i_0!6 unravel!44))
(assert every!3)
(assert (or (and (= (+ (ravel!57 unravel!44 each!56) (* (- 1) t!63)) 0) every!53) (not (and t!68 t!69))))
(assert (or (and t!68 t!69 every!73) (not every!3)))
(assert (not (= (ite (and every!35 every!53) t!125 t!127) (ite (and every!3 every!35) t!125 t!127))))
(check-sat)
