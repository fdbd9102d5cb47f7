; Lemma ravel-of-unravel, a law of the index algebra
;
; Claim: The position of the index at a position is that position.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun k!3 () Int)
(declare-fun quotient!4 (Int Int) Int)
(declare-fun remainder!6 (Int Int) Int)
(define-fun t!7 () Int (remainder!6 k!3 n!0))
(declare-fun times!8 (Int Int) Int)
(define-fun t!9 () Int (times!8 n!0 (quotient!4 k!3 n!0)))
(assert (= k!3 (+ t!9 t!7)))
(assert (not (= (+ k!3 (* (- 1) t!7) (* (- 1) t!9)) 0)))
(check-sat)
