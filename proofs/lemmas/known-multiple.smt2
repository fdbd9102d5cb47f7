; Lemma known-multiple, a law of the index algebra
;
; Claim: If m % b = 0 and k is 1 or -1, then (k*m + a) // b = k*(m // b) + a // b, with the remainder of a.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun m!3 () Int)
(declare-fun quotient!4 (Int Int) Int)
(define-fun t!5 () Int (quotient!4 m!3 b!0))
(declare-fun remainder!6 (Int Int) Int)
(define-fun t!7 () Int (remainder!6 m!3 b!0))
(declare-fun times!8 (Int Int) Int)
(define-fun t!9 () Int (times!8 b!0 t!5))
(assert (= t!9 (times!8 t!5 b!0)))
(assert (= m!3 (+ t!9 t!7)))
(assert (=> (> b!0 0) (and (<= 0 t!7) (< t!7 b!0))))
(declare-fun a!11 () Int)
(define-fun t!12 () Int (quotient!4 a!11 b!0))
(define-fun t!13 () Int (remainder!6 a!11 b!0))
(define-fun t!14 () Int (times!8 b!0 t!12))
(assert (= t!14 (times!8 t!12 b!0)))
(assert (= a!11 (+ t!14 t!13)))
(assert (=> (> b!0 0) (and (<= 0 t!13) (< t!13 b!0))))
(define-fun t!15 () Int (times!8 t!12 b!0))
(define-fun t!16 () Int (times!8 t!5 b!0))
(assert (>= (+ b!0 (- 1)) 0))
(assert (= t!7 0))
(assert (not (and (= (+ m!3 (* (- 1) t!15) (* (- 1) t!13) (* (- 1) t!16) a!11) 0) (= (+ m!3 t!15 t!13 (* (- 1) t!16) (* (- 1) a!11)) 0) (>= t!13 0) (>= (+ (* (- 1) t!13) b!0 (- 1)) 0))))
(check-sat)
