; Rule transpose-of-concat
;
; for  x, y: Tensor; d: Axis; p: Permutation
;      transpose(concat([x, y], d), p)  =  concat([transpose(x, p), transpose(y, p)], inv(p)[d])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: concatenate: the other axes must agree
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-fun A!2 () Int)
(declare-fun axis_0!9 () Int)
(define-fun t!11 () Bool (>= (+ A!2 (* (- 1) axis_0!9) (- 1)) 0))
(define-fun t!12 () Bool (>= axis_0!9 0))
(declare-sort Vector!13 0)
(declare-fun p!15 () Vector!13)
(declare-fun at!16 (Vector!13 Int) Int)
(define-fun t!17 () Int (at!16 p!15 axis_0!9))
(define-fun t!22 () Bool (>= (+ (* (- 1) t!17) A!2 (- 1)) 0))
(define-fun t!23 () Bool (>= t!17 0))
(define-fun t!26 () Bool (not (and t!22 t!23)))
(declare-fun x_shape!31 () Vector!13)
(declare-fun y_shape!38 () Vector!13)
(define-fun t!53 () Bool (= (+ d!0 (* (- 1) t!17)) 0))
(define-fun t!57 () Bool (= (+ (ite t!53 0 (at!16 y_shape!38 t!17)) (* (- 1) (ite t!53 0 (at!16 x_shape!31 t!17)))) 0))
(assert t!11)
(assert t!12)
(assert (or (and t!11 t!22 t!12 t!23) (and t!26 (not (and t!11 t!12)))))
(assert (or t!26 t!57))
(assert (not t!57))
(check-sat)
