; Rule gather-tabulate-windows
;
; for  w: Int; x: Tensor = tensor(U, n, C, W); i: Tensor = indices(G, length(U, n, C)); k: Ints = over(U); c:
;      Axes = axes(into=U)
; let  windows = gather(x, iota(n - w + 1, 0, s64), n, [U, w, C, W], index_vector=None)
;      gather(x, i, [U, n, C], [k, w, filled(C, 1), W], [c, C])
;   =  gather(transpose(windows, [1, 0, 3, 2, 4]), i, [0, 1, 2], [k, 1, filled(C, 1), w, W], [c, 1, 2])
; when fits(n, s64)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun w!2 () Int)
(declare-fun U!8 () Int)
(define-fun t!14 () Int (+ n!0 (* (- 1) w!2)))
(declare-sort Vector!30 0)
(declare-fun i_0!31 () Vector!30)
(declare-fun i!35 (Vector!30 Int) Int)
(define-fun t!36 () Int (i!35 i_0!31 U!8))
(define-fun t!37 () Int (ite (>= 0 t!36) 0 t!36))
(define-fun t!38 () Int (ite (<= t!37 t!14) t!37 t!14))
(assert (not (= (+ (ite (<= t!38 t!14) t!38 t!14) (* (- 1) t!38)) 0)))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun w!2 () Int)
(define-fun t!3 () Bool (>= w!2 0))
(define-fun t!15 () Bool (>= (+ n!0 (* (- 1) w!2)) 0))
(declare-fun every!16 () Bool)
(declare-fun every!17 () Bool)
(declare-fun every!18 () Bool)
(declare-fun every!20 () Bool)
(declare-fun every!21 () Bool)
(declare-fun every!22 () Bool)
(assert t!3)
(assert t!15)
(assert every!16)
(assert every!17)
(assert every!18)
(assert every!20)
(assert every!21)
(assert every!22)
(assert (not (and every!20 every!16 t!15 every!18 t!3 every!17 every!22 (>= (+ n!0 (* (- 1) w!2) 1) 0) every!21)))
(check-sat)
