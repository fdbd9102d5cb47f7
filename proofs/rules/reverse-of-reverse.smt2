; Rule reverse-of-reverse
;
; for  x: Tensor; D1, D2: Axes
; let  in_one = listed(A, D1) & ~listed(A, D2) | listed(A, D2) & ~listed(A, D1)
;      reverse(reverse(x, D1), D2)  =  reverse(x, axes_where(in_one))
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun A!2 () Int)
(declare-fun axis_0!3 () Int)
(define-fun t!5 () Bool (>= (+ A!2 (* (- 1) axis_0!3) (- 1)) 0))
(define-fun t!7 () Bool (>= axis_0!3 0))
(declare-sort Vector!10 0)
(declare-fun inverse_D1_!11 () Vector!10)
(declare-fun at!12 (Vector!10 Int) Int)
(define-fun t!13 () Int (at!12 inverse_D1_!11 axis_0!3))
(define-fun t!18 () Bool (>= t!13 0))
(declare-fun D1!19 () Int)
(define-fun t!21 () Bool (>= (+ (* (- 1) t!13) D1!19 (- 1)) 0))
(define-fun t!22 () Bool (and t!18 t!21))
(declare-fun inverse_D2_!31 () Vector!10)
(define-fun t!32 () Int (at!12 inverse_D2_!31 axis_0!3))
(declare-fun D2!37 () Int)
(define-fun t!39 () Bool (>= (+ (* (- 1) t!32) D2!37 (- 1)) 0))
(define-fun t!40 () Bool (>= t!32 0))
(define-fun t!41 () Bool (and t!39 t!40))
(declare-fun inverse_where_not_k_0_in_D1_and!49 () Vector!10)
(define-fun t!50 () Int (at!12 inverse_where_not_k_0_in_D1_and!49 axis_0!3))
(declare-fun where_not_k_0_in_D1_and_k_0_in_!55 () Int)
(define-fun t!57 () Bool (>= (+ (* (- 1) t!50) where_not_k_0_in_D1_and_k_0_in_!55 (- 1)) 0))
(define-fun t!58 () Bool (>= t!50 0))
(define-fun t!59 () Bool (and t!57 t!58))
(declare-fun x_shape!66 () Vector!10)
(define-fun t!67 () Int (at!12 x_shape!66 axis_0!3))
(declare-fun i_0!71 () Vector!10)
(define-fun t!72 () Int (at!12 i_0!71 axis_0!3))
(define-fun t!73 () Int (+ t!67 (* (- 1) t!72) (- 1)))
(define-fun t!80 () Bool (or (and t!18 t!21 (not t!41)) (and t!39 t!40 (not t!22))))
(define-fun t!85 () Int (ite t!41 t!73 t!72))
(assert t!5)
(assert t!7)
(assert (or (and (not t!80) (not t!59)) (and t!57 t!58 t!80) (not (and t!5 t!7))))
(assert (not (= (+ (ite t!22 (+ t!67 (* (- 1) t!85) (- 1)) t!85) (* (- 1) (ite t!59 t!73 t!72))) 0)))
(check-sat)
