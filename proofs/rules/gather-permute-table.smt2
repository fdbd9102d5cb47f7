; Rule gather-permute-table
;
; for  x: Tensor; k: Ints; p: Permutation; c: Axes; d: Axes = axes(of=M); i: Tensor = INDICES
; let  moved = inv(p)[c]
;      y = gather(transpose(x, p), i, inv(p)[d], k[p], moved[argsort(moved)])
;      gather(x, i, d, k, c)  =  transpose(y, [0, inv(argsort(inv(p)[rest(c)]))])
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
(declare-fun A!6 () Int)
(declare-fun axis_0!7 () Int)
(define-fun t!9 () Bool (>= (+ A!6 (* (- 1) axis_0!7) (- 1)) 0))
(define-fun t!11 () Bool (>= axis_0!7 0))
(declare-sort Vector!12 0)
(declare-fun p!14 () Vector!12)
(declare-fun at!15 (Vector!12 Int) Int)
(define-fun t!16 () Int (at!15 p!14 axis_0!7))
(define-fun t!21 () Bool (>= (+ (* (- 1) t!16) A!6 (- 1)) 0))
(define-fun t!22 () Bool (>= t!16 0))
(define-fun t!25 () Bool (not (and t!21 t!22)))
(declare-fun x_shape!30 () Vector!12)
(declare-fun k!37 () Vector!12)
(define-fun t!38 () Int (at!15 k!37 t!16))
(define-fun t!63 () Bool (and (>= t!38 0) (>= (+ (* (- 1) t!38) (at!15 x_shape!30 t!16)) 0)))
(assert t!9)
(assert t!11)
(assert (or (and t!9 t!21 t!11 t!22) (and t!25 (not (and t!9 t!11)))))
(assert (or t!25 t!63))
(assert (not t!63))
(check-sat)
(reset)

; proof: right side is valid: gather: collapsed axes must have slice size 1
(set-logic ALL)
(declare-fun axis_0!6 () Int)
(declare-fun c!7 () Int)
(define-fun t!9 () Bool (>= (+ (* (- 1) axis_0!6) c!7 (- 1)) 0))
(define-fun t!11 () Bool (>= axis_0!6 0))
(declare-sort Vector!12 0)
(declare-fun argsort_inverse_p_c_!13 () Vector!12)
(declare-fun at!14 (Vector!12 Int) Int)
(define-fun t!15 () Int (at!14 argsort_inverse_p_c_!13 axis_0!6))
(declare-sort Vector!16 0)
(declare-fun c!18 () Vector!12)
(declare-fun at!20 (Vector!16 Int) Int)
(define-fun t!30 () Bool (>= (+ (* (- 1) t!15) c!7 (- 1)) 0))
(define-fun t!31 () Bool (>= t!15 0))
(define-fun t!33 () Bool (not (and t!30 t!31)))
(declare-fun k!52 () Vector!16)
(define-fun t!55 () Bool (= (+ (at!20 k!52 (at!14 c!18 t!15)) (- 1)) 0))
(assert t!9)
(assert t!11)
(assert (or (and t!30 t!9 t!11 t!31) (and (not (and t!9 t!11)) t!33)))
(assert (or t!55 t!33))
(assert (not t!55))
(check-sat)
