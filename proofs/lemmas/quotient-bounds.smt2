; Lemma quotient-bounds, a law of the index algebra
;
; Claim: For b >= 1, a // b >= k exactly when a >= k*b.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun k!3 () Int)
(declare-fun a!4 () Int)
(declare-fun quotient!5 (Int Int) Int)
(define-fun t!6 () Int (quotient!5 a!4 b!0))
(declare-fun remainder!7 (Int Int) Int)
(define-fun t!8 () Int (remainder!7 a!4 b!0))
(declare-fun times!9 (Int Int) Int)
(define-fun t!10 () Int (times!9 b!0 t!6))
(assert (= a!4 (+ t!10 t!8)))
(assert (=> (> b!0 0) (and (<= 0 t!8) (< t!8 b!0))))
(define-fun t!13 () Int (times!9 k!3 b!0))
(assert (=> (and (>= b!0 0) (< t!6 k!3)) (<= (+ t!10 b!0) t!13)))
(assert (=> (= t!6 k!3) (= t!10 t!13)))
(assert (=> (and (>= b!0 0) (< k!3 t!6)) (<= (+ t!13 b!0) t!10)))
(assert (>= (+ b!0 (- 1)) 0))
(assert (not (or (and (>= (+ k!3 (* (- 1) t!6) (- 1)) 0) (>= (+ (* (- 1) a!4) t!13 (- 1)) 0)) (and (>= (+ a!4 (* (- 1) t!13)) 0) (>= (+ (* (- 1) k!3) t!6) 0)))))
(check-sat)
