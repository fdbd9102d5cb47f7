; Lemma multiples-leave-a-quotient, a law of the index algebra
;
; Claim: For b >= 1, (b*q + a) // b = q + a // b and (b*q + a) % b = a % b.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun a!3 () Int)
(declare-fun quotient!4 (Int Int) Int)
(define-fun t!5 () Int (quotient!4 a!3 b!0))
(declare-fun remainder!6 (Int Int) Int)
(define-fun t!7 () Int (remainder!6 a!3 b!0))
(declare-fun times!8 (Int Int) Int)
(define-fun t!9 () Int (times!8 b!0 t!5))
(assert (= t!9 (times!8 t!5 b!0)))
(assert (= a!3 (+ t!9 t!7)))
(assert (=> (> b!0 0) (and (<= 0 t!7) (< t!7 b!0))))
(assert (>= (+ b!0 (- 1)) 0))
(assert (not (and (>= t!7 0) (= (+ (times!8 t!5 b!0) t!7 (* (- 1) a!3)) 0) (>= (+ (* (- 1) t!7) b!0 (- 1)) 0))))
(check-sat)
