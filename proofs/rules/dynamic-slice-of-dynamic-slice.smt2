; Rule dynamic-slice-of-dynamic-slice
;
; for  x: Tensor; i: Offsets; k1: Ints; j: Offsets; k2: Ints
;      dynamic_slice(dynamic_slice(x, i, k1), j, k2)  =  dynamic_slice(x, clamp(0, i, x.shape - k2) + j, k2)
; when (i <= x.shape - k1) & (j >= 0) & (j <= k1 - k2)
; and  fits(x.shape - k2, i)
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
(declare-fun A!6 () Int)
(declare-fun axis_0!7 () Int)
(define-fun t!9 () Bool (>= (+ A!6 (* (- 1) axis_0!7) (- 1)) 0))
(define-fun t!11 () Bool (>= axis_0!7 0))
(declare-sort Vector!12 0)
(declare-fun x_shape!13 () Vector!12)
(declare-fun at!14 (Vector!12 Int) Int)
(define-fun t!15 () Int (at!14 x_shape!13 axis_0!7))
(define-fun t!18 () Bool (not (and t!9 t!11)))
(declare-fun k1!20 () Vector!12)
(define-fun t!21 () Int (at!14 k1!20 axis_0!7))
(define-fun t!23 () Int (+ t!15 (* (- 1) t!21)))
(declare-fun k2!27 () Vector!12)
(define-fun t!28 () Int (at!14 k2!27 axis_0!7))
(define-fun t!34 () Int (+ t!15 (* (- 1) t!28)))
(declare-fun least_I!35 () Int)
(declare-fun greatest_I!36 () Int)
(define-fun t!37 () Int (+ (- greatest_I!36 least_I!35) 1))
(declare-fun wrap!38 (Int) Int)
(define-fun t!39 () Int (wrap!38 t!34))
(assert (and (<= least_I!35 t!39) (<= t!39 greatest_I!36)))
(define-fun t!40 () Int (ite (and (<= least_I!35 t!34) (<= t!34 greatest_I!36)) t!34 t!39))
(declare-sort Vector!44 0)
(declare-fun i!45 () Vector!44)
(declare-fun at!46 (Vector!44 Int) Int)
(define-fun t!47 () Int (at!46 i!45 axis_0!7))
(assert (and (<= least_I!35 t!47) (<= t!47 greatest_I!36)))
(declare-fun j!50 () Vector!44)
(define-fun t!51 () Int (at!46 j!50 axis_0!7))
(assert (and (<= least_I!35 t!51) (<= t!51 greatest_I!36)))
(define-fun t!64 () Int (ite (>= t!47 0) t!47 0))
(define-fun t!66 () Int (ite (< t!47 0) 0 t!47))
(define-fun t!68 () Int (+ (ite (< t!40 t!66) t!40 t!66) t!51))
(define-fun t!69 () Int (ite (< t!68 least_I!35) (+ t!68 t!37) (ite (> t!68 greatest_I!36) (- t!68 t!37) t!68)))
(define-fun t!70 () Int (ite (>= 0 t!69) 0 t!69))
(assert t!9)
(assert t!11)
(assert (or t!18 (and (>= t!21 0) (>= t!23 0))))
(assert (or (and (>= t!28 0) (>= (+ t!21 (* (- 1) t!28)) 0)) t!18))
(assert (or t!18 (= (+ t!40 (* (- 1) t!15) t!28) 0)))
(assert (or t!18 (and (>= (+ t!15 (* (- 1) t!47) (* (- 1) t!21)) 0) (>= (+ t!21 (* (- 1) t!28) (* (- 1) t!51)) 0) (>= t!51 0))))
(assert (not (= (+ (ite (<= t!23 t!64) t!23 t!64) (* (- 1) (ite (<= t!70 t!34) t!70 t!34)) t!51) 0)))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!5 () Bool)
(declare-sort Vector!6 0)
(declare-fun k2!7 () Vector!6)
(declare-fun witness_0!8 () Int)
(declare-fun at!9 (Vector!6 Int) Int)
(define-fun t!10 () Int (at!9 k2!7 witness_0!8))
(define-fun t!11 () Bool (>= t!10 0))
(declare-fun x_shape!12 () Vector!6)
(define-fun t!13 () Int (at!9 x_shape!12 witness_0!8))
(declare-fun A!18 () Int)
(define-fun t!20 () Bool (>= (+ (* (- 1) witness_0!8) A!18 (- 1)) 0))
(define-fun t!21 () Bool (>= witness_0!8 0))
(define-fun t!27 () Bool (not (and t!20 t!21)))
(declare-fun k1!29 () Vector!6)
(define-fun t!30 () Int (at!9 k1!29 witness_0!8))
(assert (or every!5 (and (not (and t!11 (>= (+ (* (- 1) t!10) t!13) 0))) t!20 t!21)))
(assert (or t!27 (and (>= (+ t!13 (* (- 1) t!30)) 0) (>= t!30 0))))
(assert (or (and t!11 (>= (+ (* (- 1) t!10) t!30) 0)) t!27))
(assert (not every!5))
(check-sat)
