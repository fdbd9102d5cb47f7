; Rule slice-of-concat-within-first
;
; for  x, y: Tensor; d: Axis; s, l, t: Ints
;      slice(concat([x, y], d), s, l, t)  =  slice(x, s, l, t)
; when l[d] <= x.shape[d]
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: slice: needs 0 <= start <= limit <= size
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-fun A!2 () Int)
(declare-sort Vector!9 0)
(declare-fun x_shape!10 () Vector!9)
(declare-fun at!11 (Vector!9 Int) Int)
(define-fun t!12 () Int (at!11 x_shape!10 d!0))
(declare-fun l!13 () Vector!9)
(declare-fun axis_0!19 () Int)
(define-fun t!21 () Bool (>= (+ A!2 (* (- 1) axis_0!19) (- 1)) 0))
(define-fun t!22 () Bool (>= axis_0!19 0))
(define-fun t!27 () Int (at!11 x_shape!10 axis_0!19))
(declare-fun y_shape!32 () Vector!9)
(declare-fun s!55 () Vector!9)
(define-fun t!64 () Int (at!11 s!55 axis_0!19))
(define-fun t!66 () Int (at!11 l!13 axis_0!19))
(assert (>= (+ t!12 (* (- 1) (at!11 l!13 d!0))) 0))
(assert t!21)
(assert t!22)
(assert (or (and (>= t!64 0) (>= (+ t!66 (* (- 1) t!64)) 0) (>= (+ (* (- 1) t!66) (ite (= (+ d!0 (* (- 1) axis_0!19)) 0) (+ t!12 (at!11 y_shape!32 d!0)) t!27)) 0)) (not (and t!21 t!22))))
(assert (>= (+ (* (- 1) t!27) t!66 (- 1)) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun d!0 () Int)
(define-fun t!1 () Bool (>= d!0 0))
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) d!0) A!2 (- 1)) 0))
(declare-sort Vector!9 0)
(declare-fun x_shape!10 () Vector!9)
(declare-fun at!11 (Vector!9 Int) Int)
(define-fun t!12 () Int (at!11 x_shape!10 d!0))
(declare-fun l!13 () Vector!9)
(define-fun t!14 () Int (at!11 l!13 d!0))
(declare-fun every!20 () Bool)
(declare-fun each!22 () Vector!9)
(declare-sort T!23 0)
(declare-fun x!24 (Vector!9) T!23)
(define-fun t!25 () T!23 (x!24 each!22))
(declare-fun each!26 () Vector!9)
(define-fun t!27 () T!23 (x!24 each!26))
(declare-fun witness_0!30 () Int)
(declare-fun s!33 () Vector!9)
(define-fun t!34 () Int (at!11 s!33 witness_0!30))
(declare-fun i_0!35 () Vector!9)
(declare-fun t!37 () Vector!9)
(declare-fun times!39 (Int Int) Int)
(define-fun t!40 () Int (times!39 (at!11 i_0!35 witness_0!30) (at!11 t!37 witness_0!30)))
(define-fun t!43 () Int (at!11 s!33 d!0))
(define-fun t!44 () Int (at!11 i_0!35 d!0))
(define-fun t!46 () Int (times!39 t!44 (at!11 t!37 d!0)))
(declare-fun each!112 () Vector!9)
(declare-fun y!113 (Vector!9) T!23)
(assert t!1)
(assert t!4)
(assert (>= (+ t!12 (* (- 1) t!14)) 0))
(assert (or (not every!20) (= t!25 t!27)))
(assert (or (and (>= (+ (* (- 1) witness_0!30) A!2 (- 1)) 0) (not (= (+ t!34 t!40 (* (- 1) (ite (= (+ d!0 (* (- 1) witness_0!30)) 0) (+ t!43 t!46) (+ t!34 t!40)))) 0)) (>= witness_0!30 0)) every!20))
(assert (or (and (>= t!44 0) (>= (+ t!14 (* (- 1) t!43) (* (- 1) t!46) (- 1)) 0)) (not (and t!1 t!4))))
(assert (not (= t!25 (ite (>= (+ t!12 (* (- 1) t!43) (* (- 1) t!46) (- 1)) 0) t!27 (y!113 each!112)))))
(check-sat)
