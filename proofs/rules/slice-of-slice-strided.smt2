; Rule slice-of-slice-strided
;
; for  x: Tensor; s1, l1, t1, s2, l2, t2: Ints
;      slice(slice(x, s1, l1, t1), s2, l2, t2)
;   =  window(x, start=s1 + t1 * s2, size=ceil_div(l2 - s2, t2), stride=t1 * t2)
; when l2 > s2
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
(declare-sort Vector!0 0)
(declare-fun x_shape!1 () Vector!0)
(declare-fun axis_0!2 () Int)
(declare-fun at!3 (Vector!0 Int) Int)
(define-fun t!4 () Int (at!3 x_shape!1 axis_0!2))
(declare-fun t1!6 () Vector!0)
(define-fun t!7 () Int (at!3 t1!6 axis_0!2))
(declare-fun t2!10 () Vector!0)
(define-fun t!11 () Int (at!3 t2!10 axis_0!2))
(declare-fun l2!14 () Vector!0)
(define-fun t!15 () Int (at!3 l2!14 axis_0!2))
(declare-fun s2!16 () Vector!0)
(define-fun t!17 () Int (at!3 s2!16 axis_0!2))
(define-fun t!18 () Int (+ t!15 (* (- 1) t!17) (- 1)))
(declare-fun l1!20 () Vector!0)
(define-fun t!21 () Int (at!3 l1!20 axis_0!2))
(declare-fun s1!24 () Vector!0)
(define-fun t!25 () Int (at!3 s1!24 axis_0!2))
(declare-fun quotient!33 (Int Int) Int)
(declare-fun remainder!35 (Int Int) Int)
(define-fun t!36 () Int (remainder!35 (+ (* (- 1) t!25) t!21 (- 1)) t!7))
(assert (=> (> t!7 0) (and (<= 0 t!36) (< t!36 t!7))))
(define-fun t!42 () Int (quotient!33 t!18 t!11))
(define-fun t!43 () Int (remainder!35 t!18 t!11))
(assert (= t!18 (+ (* t!11 t!42) t!43)))
(assert (=> (> t!11 0) (and (<= 0 t!43) (< t!43 t!11))))
(assert (>= (+ t!7 (- 1)) 0))
(assert (>= (+ t!11 (- 1)) 0))
(assert (>= t!18 0))
(assert (>= (+ t!4 (* (- 1) t!21)) 0))
(assert (>= t!17 0))
(assert (>= (+ (* (- 1) t!25) t!21 (* (- 1) (* t!15 t!7)) t!7 (- 1)) 0))
(assert (>= (+ t!25 (* (- 1) t!4) (* t!42 t!11 t!7) (* t!17 t!7)) 0))
(check-sat)
