; Lemma unravel-is-in-range, a law of the index algebra
;
; Claim: The index at a position below the group's count is in range.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun k!0 () Int)
(declare-fun n!2 () Int)
(declare-fun c!3 () Int)
(declare-fun times!4 (Int Int) Int)
(define-fun t!5 () Int (times!4 n!2 c!3))
(declare-fun quotient!11 (Int Int) Int)
(define-fun t!12 () Int (quotient!11 k!0 n!2))
(declare-fun remainder!13 (Int Int) Int)
(define-fun t!14 () Int (remainder!13 k!0 n!2))
(define-fun t!15 () Int (times!4 n!2 t!12))
(assert (= k!0 (+ t!15 t!14)))
(assert (=> (> n!2 0) (and (<= 0 t!14) (< t!14 n!2))))
(assert (=> (and (>= n!2 0) (< c!3 t!12)) (<= (+ t!5 n!2) t!15)))
(assert (=> (= c!3 t!12) (= t!5 t!15)))
(assert (=> (and (>= n!2 0) (< t!12 0)) (<= (+ t!15 n!2) 0)))
(assert (=> (and (>= c!3 0) (< n!2 1)) (<= (+ t!5 c!3) c!3)))
(assert (and (>= k!0 0) (>= (+ (* (- 1) k!0) t!5 (- 1)) 0)))
(assert (>= c!3 0))
(assert (>= n!2 0))
(assert (not (and (>= t!12 0) (>= (+ n!2 (* (- 1) t!14) (- 1)) 0) (>= (+ (* (- 1) t!12) c!3 (- 1)) 0) (>= t!14 0))))
(check-sat)
