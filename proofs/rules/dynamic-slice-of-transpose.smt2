; Rule dynamic-slice-of-transpose
;
; for  x: Tensor; p: Permutation; i: Offsets; k: Ints
;      dynamic_slice(transpose(x, p), i, k)  =  transpose(dynamic_slice(x, i[inv(p)], k[inv(p)]), p)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: dynamic-slice: the window must fit in the operand
(set-logic ALL)
(declare-fun A!2 () Int)
(declare-fun axis_0!3 () Int)
(define-fun t!5 () Bool (>= (+ A!2 (* (- 1) axis_0!3) (- 1)) 0))
(define-fun t!7 () Bool (>= axis_0!3 0))
(declare-sort Vector!8 0)
(declare-fun inverse_p_!10 () Vector!8)
(declare-fun at!11 (Vector!8 Int) Int)
(define-fun t!12 () Int (at!11 inverse_p_!10 axis_0!3))
(define-fun t!16 () Bool (>= t!12 0))
(define-fun t!18 () Bool (>= (+ (* (- 1) t!12) A!2 (- 1)) 0))
(define-fun t!20 () Bool (not (and t!16 t!18)))
(declare-fun x_shape!26 () Vector!8)
(declare-fun k!33 () Vector!8)
(define-fun t!34 () Int (at!11 k!33 t!12))
(define-fun t!38 () Bool (and (>= t!34 0) (>= (+ (at!11 x_shape!26 axis_0!3) (* (- 1) t!34)) 0)))
(assert t!5)
(assert t!7)
(assert (or (and t!20 (not (and t!5 t!7))) (and t!16 t!18 t!5 t!7)))
(assert (or t!20 t!38))
(assert (not t!38))
(check-sat)
