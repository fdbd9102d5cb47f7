; Rule transpose-of-unit-axes-to-reshape
;
; for  x: Tensor; p: Permutation
;      transpose(x, p)  =  reshape(x, x.shape[p])
; when increasing(p, among=x.shape[p] != 1)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: reshape: sizes must not be negative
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
(declare-fun x_shape!26 () Vector!8)
(define-fun t!27 () Int (at!11 x_shape!26 t!12))
(assert t!5)
(assert t!7)
(assert (or (and t!5 t!17 t!7 t!18) (and t!21 (not (and t!5 t!7)))))
(assert (or t!21 (>= t!27 0)))
(assert (>= (+ (* (- 1) t!27) (- 1)) 0))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun witness_0!3 () Int)
(declare-fun A!4 () Int)
(define-fun t!6 () Bool (>= (+ (* (- 1) witness_0!3) A!4 (- 1)) 0))
(declare-sort Vector!7 0)
(declare-fun i_0!8 () Vector!7)
(declare-fun inverse_p_!9 () Vector!7)
(declare-fun at!10 (Vector!7 Int) Int)
(define-fun t!11 () Int (at!10 inverse_p_!9 witness_0!3))
(define-fun t!12 () Int (at!10 i_0!8 t!11))
(declare-fun x_shape!14 () Vector!7)
(define-fun t!18 () Bool (and (>= t!12 0) (>= (+ (at!10 x_shape!14 witness_0!3) (* (- 1) t!12) (- 1)) 0)))
(define-fun t!20 () Bool (>= witness_0!3 0))
(declare-fun every!22 () Bool)
(define-fun t!30 () Bool (>= (+ (* (- 1) t!11) A!4 (- 1)) 0))
(define-fun t!31 () Bool (>= t!11 0))
(define-fun t!34 () Bool (not (and t!30 t!31)))
(assert (or (and t!6 (not t!18) t!20) every!22))
(assert (or (and t!30 t!31 t!6 t!20) (and t!34 (not (and t!6 t!20)))))
(assert (or t!18 t!34))
(assert (not every!22))
(check-sat)
