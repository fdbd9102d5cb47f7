; Rule gather-split-indices
;
; for  x: Tensor = tensor(n, W); i: Tensor = indices(a, G); j: Tensor = indices(b, G)
;      take(x, concat([i, j], 0))  =  concat([take(x, i), take(x, j)], 0)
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
(declare-fun n!0 () Int)
(define-fun t!7 () Bool (>= (+ n!0 (- 1)) 0))
(declare-fun every!8 () Bool)
(assert t!7)
(assert every!8)
(assert (not (and every!8 t!7)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun a!2 () Int)
(define-fun t!6 () Int (+ n!0 (- 1)))
(declare-fun i_0!11 () Int)
(define-fun t!17 () Bool (>= (+ (* (- 1) i_0!11) a!2 (- 1)) 0))
(declare-sort Vector!18 0)
(declare-fun i_1!19 () Vector!18)
(declare-fun i!23 (Int Vector!18) Int)
(define-fun t!24 () Int (i!23 i_0!11 i_1!19))
(declare-fun j!26 (Int Vector!18) Int)
(define-fun t!27 () Int (j!26 (+ i_0!11 (* (- 1) a!2)) i_1!19))
(define-fun t!28 () Int (ite t!17 t!24 t!27))
(define-fun t!29 () Int (ite (>= 0 t!28) 0 t!28))
(define-fun t!30 () Int (ite (<= t!6 t!29) t!6 t!29))
(declare-sort Vector!31 0)
(declare-fun i_2!32 () Vector!31)
(declare-sort T!33 0)
(declare-fun x!34 (Int Vector!31) T!33)
(define-fun t!35 () T!33 (x!34 t!30 i_2!32))
(define-fun t!36 () Int (ite (>= t!24 0) t!24 0))
(define-fun t!44 () Int (ite (>= t!27 0) t!27 0))
(define-fun t!45 () Int (ite (<= t!44 t!6) t!44 t!6))
(define-fun t!49 () T!33 (x!34 t!45 i_2!32))
(assert (or (not (= (+ t!30 (* (- 1) t!45)) 0)) (= t!49 t!35)))
(assert (not (= t!35 (ite t!17 (x!34 (ite (<= t!6 t!36) t!6 t!36) i_2!32) t!49))))
(check-sat)
