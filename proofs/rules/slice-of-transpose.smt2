; Rule slice-of-transpose
;
; for  x: Tensor; p: Permutation; s, l, t: Ints
; let  q = inv(p)
;      slice(transpose(x, p), s, l, t)  =  transpose(slice(x, s[q], l[q], t[q]), p)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: slice: strides must be positive
(set-logic ALL)
(declare-fun A!3 () Int)
(declare-fun axis_0!4 () Int)
(define-fun t!6 () Bool (>= (+ A!3 (* (- 1) axis_0!4) (- 1)) 0))
(define-fun t!8 () Bool (>= axis_0!4 0))
(declare-sort Vector!9 0)
(declare-fun inverse_p_!11 () Vector!9)
(declare-fun at!12 (Vector!9 Int) Int)
(define-fun t!13 () Int (at!12 inverse_p_!11 axis_0!4))
(define-fun t!17 () Bool (>= t!13 0))
(define-fun t!19 () Bool (>= (+ (* (- 1) t!13) A!3 (- 1)) 0))
(define-fun t!21 () Bool (not (and t!17 t!19)))
(declare-fun t!34 () Vector!9)
(define-fun t!35 () Int (at!12 t!34 t!13))
(assert t!6)
(assert t!8)
(assert (or (and t!21 (not (and t!6 t!8))) (and t!17 t!19 t!6 t!8)))
(assert (or t!21 (>= (+ t!35 (- 1)) 0)))
(assert (>= (* (- 1) t!35) 0))
(check-sat)
(reset)

; proof: right side is valid: slice: needs 0 <= start <= limit <= size
(set-logic ALL)
(declare-fun A!3 () Int)
(declare-fun axis_0!4 () Int)
(define-fun t!6 () Bool (>= (+ A!3 (* (- 1) axis_0!4) (- 1)) 0))
(define-fun t!8 () Bool (>= axis_0!4 0))
(declare-sort Vector!9 0)
(declare-fun inverse_p_!11 () Vector!9)
(declare-fun at!12 (Vector!9 Int) Int)
(define-fun t!13 () Int (at!12 inverse_p_!11 axis_0!4))
(define-fun t!17 () Bool (>= t!13 0))
(define-fun t!19 () Bool (>= (+ (* (- 1) t!13) A!3 (- 1)) 0))
(define-fun t!21 () Bool (not (and t!17 t!19)))
(declare-fun x_shape!27 () Vector!9)
(declare-fun s!43 () Vector!9)
(define-fun t!44 () Int (at!12 s!43 t!13))
(declare-fun l!45 () Vector!9)
(define-fun t!46 () Int (at!12 l!45 t!13))
(define-fun t!52 () Bool (and (>= (+ (* (- 1) t!44) t!46) 0) (>= (+ (at!12 x_shape!27 axis_0!4) (* (- 1) t!46)) 0) (>= t!44 0)))
(assert t!6)
(assert t!8)
(assert (or (and t!21 (not (and t!6 t!8))) (and t!17 t!19 t!6 t!8)))
(assert (or t!21 t!52))
(assert (not t!52))
(check-sat)
