; Rule transpose-of-broadcast
;
; for  p: Permutation; x: Tensor = tensor(B); d: Axes = axes(of=B)
;      transpose(broadcast(x, A, d), p)  =  broadcast(x, A[p], inv(p)[d])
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
(declare-fun A!2 () Int)
(declare-fun axis_0!3 () Int)
(define-fun t!5 () Bool (>= (+ A!2 (* (- 1) axis_0!3) (- 1)) 0))
(define-fun t!7 () Bool (>= axis_0!3 0))
(declare-sort Vector!8 0)
(declare-fun p!10 () Vector!8)
(declare-fun at!11 (Vector!8 Int) Int)
(define-fun t!12 () Int (at!11 p!10 axis_0!3))
(define-fun t!17 () Bool (>= (+ (* (- 1) t!12) A!2 (- 1)) 0))
(define-fun t!18 () Bool (>= t!12 0))
(define-fun t!21 () Bool (not (and t!17 t!18)))
(declare-fun A!26 () Vector!8)
(define-fun t!27 () Int (at!11 A!26 t!12))
(assert t!5)
(assert t!7)
(assert (or (and t!5 t!17 t!7 t!18) (and t!21 (not (and t!5 t!7)))))
(assert (or t!21 (>= t!27 0)))
(assert (>= (+ (* (- 1) t!27) (- 1)) 0))
(check-sat)
