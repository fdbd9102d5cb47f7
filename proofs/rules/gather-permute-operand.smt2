; Rule gather-permute-operand
;
; for  x: Tensor; k: Ints; p: Permutation; d: Axes = INDEXED; i: Tensor = INDICES
;      gather(x, i, d, k)  =  transpose(gather(transpose(x, p), i, inv(p)[d], k[p]), [0, inv(p)])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: gather: the window must fit in the operand
(set-logic ALL)
(declare-fun A!5 () Int)
(declare-fun axis_0!6 () Int)
(define-fun t!8 () Bool (>= (+ A!5 (* (- 1) axis_0!6) (- 1)) 0))
(define-fun t!10 () Bool (>= axis_0!6 0))
(declare-sort Vector!11 0)
(declare-fun p!13 () Vector!11)
(declare-fun at!14 (Vector!11 Int) Int)
(define-fun t!15 () Int (at!14 p!13 axis_0!6))
(define-fun t!20 () Bool (>= (+ (* (- 1) t!15) A!5 (- 1)) 0))
(define-fun t!21 () Bool (>= t!15 0))
(define-fun t!24 () Bool (not (and t!20 t!21)))
(declare-fun x_shape!29 () Vector!11)
(declare-fun k!36 () Vector!11)
(define-fun t!37 () Int (at!14 k!36 t!15))
(define-fun t!41 () Bool (and (>= t!37 0) (>= (+ (* (- 1) t!37) (at!14 x_shape!29 t!15)) 0)))
(assert t!8)
(assert t!10)
(assert (or (and t!8 t!20 t!10 t!21) (and t!24 (not (and t!8 t!10)))))
(assert (or t!24 t!41))
(assert (not t!41))
(check-sat)
