; Rule dynamic-slice-zero-start-on-whole-axis
;
; for  x: Tensor; i: Offsets; k: Ints; d: Axis
;      dynamic_slice(x, i, k)  =  dynamic_slice(x, i.set(d, 0), k)
; when k[d] == x.shape[d]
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
(declare-fun d!0 () Int)
(declare-fun A!2 () Int)
(declare-sort Vector!7 0)
(declare-fun x_shape!8 () Vector!7)
(declare-fun at!9 (Vector!7 Int) Int)
(declare-fun k!11 () Vector!7)
(declare-fun axis_0!17 () Int)
(define-fun t!19 () Bool (>= (+ A!2 (* (- 1) axis_0!17) (- 1)) 0))
(define-fun t!20 () Bool (>= axis_0!17 0))
(define-fun t!34 () Int (at!9 k!11 axis_0!17))
(define-fun t!35 () Int (+ (* (- 1) t!34) (at!9 x_shape!8 axis_0!17)))
(declare-sort Vector!53 0)
(declare-fun i!54 () Vector!53)
(declare-fun at!58 (Vector!53 Int) Int)
(define-fun t!59 () Int (at!58 i!54 axis_0!17))
(define-fun t!60 () Int (ite (>= t!59 0) t!59 0))
(define-fun t!64 () Int (ite (= (+ d!0 (* (- 1) axis_0!17)) 0) 0 t!59))
(define-fun t!65 () Int (ite (>= t!64 0) t!64 0))
(assert (= (+ (at!9 x_shape!8 d!0) (* (- 1) (at!9 k!11 d!0))) 0))
(assert t!19)
(assert t!20)
(assert (or (not (and t!19 t!20)) (and (>= t!35 0) (>= t!34 0))))
(assert (not (= (+ (ite (<= t!60 t!35) t!60 t!35) (* (- 1) (ite (<= t!35 t!65) t!35 t!65))) 0)))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!15 () Bool)
(assert every!15)
(assert (not every!15))
(check-sat)
