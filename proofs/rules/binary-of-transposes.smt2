; Rule binary-of-transposes
;
; for  op: Binary; x, y: Tensor; p: Permutation
;      op(transpose(x, p), transpose(y, p))  =  transpose(op(x, y), p)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: apply: operands must have one shape
(set-logic ALL)
(declare-fun A!3 () Int)
(declare-fun axis_0!4 () Int)
(define-fun t!6 () Bool (>= (+ A!3 (* (- 1) axis_0!4) (- 1)) 0))
(define-fun t!8 () Bool (>= axis_0!4 0))
(declare-sort Vector!9 0)
(declare-fun x_shape!10 () Vector!9)
(declare-fun at!11 (Vector!9 Int) Int)
(declare-fun y_shape!17 () Vector!9)
(declare-fun inverse_p_!28 () Vector!9)
(define-fun t!40 () Int (at!11 inverse_p_!28 axis_0!4))
(define-fun t!41 () Bool (>= t!40 0))
(define-fun t!43 () Bool (>= (+ (* (- 1) t!40) A!3 (- 1)) 0))
(define-fun t!45 () Bool (not (and t!41 t!43)))
(define-fun t!47 () Bool (= (+ (at!11 x_shape!10 axis_0!4) (* (- 1) (at!11 y_shape!17 axis_0!4))) 0))
(assert t!6)
(assert t!8)
(assert (or t!45 t!47))
(assert (or (and t!45 (not (and t!6 t!8))) (and t!41 t!43 t!6 t!8)))
(assert (not t!47))
(check-sat)
