; Rule reverse-unit-axes
;
; for  x: Tensor; D: Axes
;      reverse(x, D)  =  x
; when x.shape[D] == 1
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun A!3 () Int)
(declare-fun axis_0!4 () Int)
(define-fun t!6 () Bool (>= (+ A!3 (* (- 1) axis_0!4) (- 1)) 0))
(define-fun t!8 () Bool (>= axis_0!4 0))
(declare-sort Vector!11 0)
(declare-fun inverse_D_!12 () Vector!11)
(declare-fun at!13 (Vector!11 Int) Int)
(define-fun t!14 () Int (at!13 inverse_D_!12 axis_0!4))
(declare-fun D!21 () Int)
(define-fun t!24 () Bool (and (>= t!14 0) (>= (+ D!21 (* (- 1) t!14) (- 1)) 0)))
(declare-fun x_shape!30 () Vector!11)
(define-fun t!31 () Int (at!13 x_shape!30 axis_0!4))
(declare-fun i_0!38 () Vector!11)
(define-fun t!39 () Int (at!13 i_0!38 axis_0!4))
(define-fun t!40 () Int (+ t!31 (* (- 1) t!39) (- 1)))
(assert t!6)
(assert t!8)
(assert (or (= (+ t!31 (- 1)) 0) (not t!24)))
(assert (or (and (>= t!40 0) (>= t!39 0)) (not (and t!6 t!8))))
(assert (not (= (+ (ite t!24 t!40 t!39) (* (- 1) t!39)) 0)))
(check-sat)
