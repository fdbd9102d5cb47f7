; Lemma digits-rejoin, a law of the index algebra
;
; Claim: b*(a // b) + a % b = a.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun a!0 () Int)
(declare-fun b!1 () Int)
(declare-fun quotient!2 (Int Int) Int)
(define-fun t!3 () Int (quotient!2 a!0 b!1))
(declare-fun remainder!4 (Int Int) Int)
(define-fun t!5 () Int (remainder!4 a!0 b!1))
(declare-fun times!6 (Int Int) Int)
(define-fun t!7 () Int (times!6 b!1 t!3))
(assert (= t!7 (times!6 t!3 b!1)))
(assert (= a!0 (+ t!7 t!5)))
(assert (not (= (+ (times!6 t!3 b!1) t!5 (* (- 1) a!0)) 0)))
(check-sat)
