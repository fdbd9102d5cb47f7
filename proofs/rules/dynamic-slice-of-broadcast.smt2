; Rule dynamic-slice-of-broadcast
;
; for  i: Offsets; k: Ints; x: Tensor = tensor(B); d: Axes = axes(of=B)
;      dynamic_slice(broadcast(x, A, d), i, k)  =  broadcast(dynamic_slice(x, i[d], k[d]), k, d)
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
(declare-fun axis_0!3 () Int)
(define-fun t!4 () Bool (>= axis_0!3 0))
(declare-fun B!5 () Int)
(define-fun t!7 () Bool (>= (+ B!5 (* (- 1) axis_0!3) (- 1)) 0))
(declare-sort Vector!9 0)
(declare-sort Vector!11 0)
(declare-fun d!12 () Vector!11)
(declare-fun at!13 (Vector!11 Int) Int)
(define-fun t!14 () Int (at!13 d!12 axis_0!3))
(declare-fun at!15 (Vector!9 Int) Int)
(declare-fun A!22 () Int)
(define-fun t!25 () Bool (and (>= t!14 0) (>= (+ (* (- 1) t!14) A!22 (- 1)) 0)))
(declare-fun A!30 () Vector!9)
(declare-fun k!36 () Vector!9)
(define-fun t!37 () Int (at!15 k!36 t!14))
(define-fun t!41 () Bool (and (>= (+ (* (- 1) t!37) (at!15 A!30 t!14)) 0) (>= t!37 0)))
(assert t!4)
(assert t!7)
(assert (or (not (and t!4 t!7)) t!25))
(assert (or t!41 (not t!25)))
(assert (not t!41))
(check-sat)
