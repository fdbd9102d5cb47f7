; Rule concat-of-equal-splats
;
; for  v: Scalar; d: Axis
;      concat([splat(v, A), splat(v, B)], d)  =  splat(v, A.set(d, A[d] + B[d]))
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: broadcast: sizes must not be negative
(set-logic ALL)
(declare-fun d!0 () Int)
(define-fun t!1 () Bool (>= d!0 0))
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) d!0) A!2 (- 1)) 0))
(declare-fun axis_0!9 () Int)
(define-fun t!11 () Bool (>= (+ A!2 (* (- 1) axis_0!9) (- 1)) 0))
(define-fun t!12 () Bool (>= axis_0!9 0))
(define-fun t!14 () Bool (not (and t!1 t!4)))
(declare-sort Vector!15 0)
(declare-fun A!16 () Vector!15)
(declare-fun at!17 (Vector!15 Int) Int)
(define-fun t!18 () Int (at!17 A!16 d!0))
(define-fun t!21 () Int (at!17 A!16 axis_0!9))
(declare-fun B!26 () Vector!15)
(define-fun t!27 () Int (at!17 B!26 d!0))
(assert t!1)
(assert t!4)
(assert t!11)
(assert t!12)
(assert (or t!14 (>= t!18 0)))
(assert (or (>= t!21 0) (not (and t!11 t!12))))
(assert (or (>= t!27 0) t!14))
(assert (>= (+ (* (- 1) (ite (= (+ d!0 (* (- 1) axis_0!9)) 0) (+ t!18 t!27) t!21)) (- 1)) 0))
(check-sat)
