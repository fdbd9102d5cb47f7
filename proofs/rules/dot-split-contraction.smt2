; Rule dot-split-contraction
;
; for  x: Tensor = tensor(B, M, a * b); y: Tensor = tensor(B, a * b, N)
;      dot(x, y, a * b, B)  =  sum_over(dot(reshape(x, [B, M, a, b]), reshape(y, [B, a, b, N]), b, [B, a]), a)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun a!2 () Int)
(declare-fun times!3 (Int Int) Int)
(define-fun t!4 () Int (times!3 a!2 b!0))
(declare-fun k_0!6 () Int)
(assert (=> (and (>= a!2 0) (< b!0 1)) (<= (+ t!4 a!2) a!2)))
(assert (>= (+ t!4 (* (- 1) k_0!6) (- 1)) 0))
(assert (>= a!2 0))
(assert (>= k_0!6 0))
(assert (>= (* (- 1) b!0) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun a!2 () Int)
(declare-fun times!3 (Int Int) Int)
(define-fun t!4 () Int (times!3 a!2 b!0))
(declare-fun k_0!6 () Int)
(declare-fun remainder!13 (Int Int) Int)
(define-fun t!14 () Int (remainder!13 k_0!6 b!0))
(assert (=> (> b!0 0) (and (<= 0 t!14) (< t!14 b!0))))
(assert (=> (and (>= a!2 0) (< b!0 1)) (<= (+ t!4 a!2) a!2)))
(assert (>= k_0!6 0))
(assert (>= (+ t!4 (* (- 1) k_0!6) (- 1)) 0))
(assert (>= a!2 0))
(assert (>= (+ t!14 (* (- 1) b!0)) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun a!2 () Int)
(declare-fun times!3 (Int Int) Int)
(define-fun t!4 () Int (times!3 a!2 b!0))
(declare-fun k_0!6 () Int)
(declare-fun remainder!13 (Int Int) Int)
(define-fun t!14 () Int (remainder!13 k_0!6 b!0))
(assert (=> (> b!0 0) (and (<= 0 t!14) (< t!14 b!0))))
(assert (=> (and (>= a!2 0) (< b!0 1)) (<= (+ t!4 a!2) a!2)))
(assert (>= k_0!6 0))
(assert (>= (+ t!4 (* (- 1) k_0!6) (- 1)) 0))
(assert (>= a!2 0))
(assert (>= (+ (* (- 1) t!14) (- 1)) 0))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun a!0 () Int)
(define-fun t!1 () Bool (>= a!0 0))
(declare-fun b!2 () Int)
(define-fun t!3 () Bool (>= b!2 0))
(declare-fun every!7 () Bool)
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(assert t!1)
(assert t!3)
(assert every!7)
(assert every!8)
(assert every!9)
(assert (not (and every!9 every!8 every!7 t!3 t!1)))
(check-sat)
