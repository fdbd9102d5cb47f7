; Rule concat-single-operand
;
; for  x: Tensor; d: Axis
;      concat([x], d)  =  x
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same shape
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-fun axis_0!7 () Int)
(declare-sort Vector!11 0)
(declare-fun x_shape!12 () Vector!11)
(declare-fun at!13 (Vector!11 Int) Int)
(define-fun t!14 () Int (at!13 x_shape!12 axis_0!7))
(assert (not (= (+ t!14 (* (- 1) (ite (= (+ d!0 (* (- 1) axis_0!7)) 0) (at!13 x_shape!12 d!0) t!14))) 0)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-fun axis_0!8 () Int)
(declare-sort Vector!12 0)
(declare-fun at!14 (Vector!12 Int) Int)
(declare-fun i_0!25 () Vector!12)
(define-fun t!35 () Int (at!14 i_0!25 axis_0!8))
(assert (not (= (+ (ite (= (+ d!0 (* (- 1) axis_0!8)) 0) (at!14 i_0!25 d!0) t!35) (* (- 1) t!35)) 0)))
(check-sat)
