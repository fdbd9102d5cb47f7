; Rule slice-of-concat-is-operand
;
; for  x, y: Tensor; d: Axis
;      window(concat([x, y], d), x.shape[d], y.shape[d], on=d)  =  y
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
(declare-fun A!2 () Int)
(declare-fun axis_0!10 () Int)
(define-fun t!12 () Bool (>= (+ A!2 (* (- 1) axis_0!10) (- 1)) 0))
(define-fun t!13 () Bool (>= axis_0!10 0))
(declare-sort Vector!14 0)
(declare-fun x_shape!15 () Vector!14)
(declare-fun at!16 (Vector!14 Int) Int)
(define-fun t!17 () Int (at!16 x_shape!15 d!0))
(define-fun t!22 () Int (at!16 x_shape!15 axis_0!10))
(declare-fun y_shape!27 () Vector!14)
(define-fun t!31 () Int (at!16 y_shape!27 axis_0!10))
(define-fun t!35 () Bool (= (+ d!0 (* (- 1) axis_0!10)) 0))
(assert t!12)
(assert t!13)
(assert (or (= (+ (ite t!35 0 t!31) (* (- 1) (ite t!35 0 t!22))) 0) (not (and t!12 t!13))))
(assert (not (= (+ (ite t!35 t!17 0) t!31 (* (- 1) (ite t!35 (+ t!17 (at!16 y_shape!27 d!0)) t!22))) 0)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun d!0 () Int)
(define-fun t!1 () Bool (>= d!0 0))
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) d!0) A!2 (- 1)) 0))
(declare-fun every!11 () Bool)
(declare-sort Vector!13 0)
(declare-fun i_0!14 () Vector!13)
(declare-sort T!15 0)
(declare-fun y!16 (Vector!13) T!15)
(define-fun t!17 () T!15 (y!16 i_0!14))
(declare-fun each!18 () Vector!13)
(define-fun t!19 () T!15 (y!16 each!18))
(declare-fun witness_0!22 () Int)
(declare-fun at!26 (Vector!13 Int) Int)
(define-fun t!27 () Int (at!26 i_0!14 witness_0!22))
(define-fun t!30 () Int (at!26 i_0!14 d!0))
(declare-fun y_shape!48 () Vector!13)
(declare-fun each!82 () Vector!13)
(declare-fun x!83 (Vector!13) T!15)
(assert t!1)
(assert t!4)
(assert (or (not every!11) (= t!17 t!19)))
(assert (or every!11 (and (>= (+ (* (- 1) witness_0!22) A!2 (- 1)) 0) (>= witness_0!22 0) (not (= (+ t!27 (* (- 1) (ite (= (+ d!0 (* (- 1) witness_0!22)) 0) t!30 t!27))) 0)))))
(assert (or (and (>= t!30 0) (>= (+ (* (- 1) t!30) (at!26 y_shape!48 d!0) (- 1)) 0)) (not (and t!1 t!4))))
(assert (not (= t!17 (ite (>= (+ (* (- 1) t!30) (- 1)) 0) (x!83 each!82) t!19))))
(check-sat)
