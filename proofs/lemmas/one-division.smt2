; Lemma one-division, a law of the index algebra
;
; Claim: If a = b*q + r and 0 <= r < b, then a // b = q and a % b = r.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun q!0 () Int)
(declare-fun b!1 () Int)
(declare-fun times!2 (Int Int) Int)
(define-fun t!3 () Int (times!2 q!0 b!1))
(declare-fun r!4 () Int)
(declare-fun a!5 () Int)
(declare-fun quotient!12 (Int Int) Int)
(define-fun t!13 () Int (quotient!12 a!5 b!1))
(declare-fun remainder!14 (Int Int) Int)
(define-fun t!15 () Int (remainder!14 a!5 b!1))
(define-fun t!16 () Int (times!2 b!1 t!13))
(assert (= a!5 (+ t!16 t!15)))
(assert (=> (> b!1 0) (and (<= 0 t!15) (< t!15 b!1))))
(assert (=> (and (>= b!1 0) (< q!0 t!13)) (<= (+ t!3 b!1) t!16)))
(assert (=> (= q!0 t!13) (= t!3 t!16)))
(assert (=> (and (>= b!1 0) (< t!13 q!0)) (<= (+ t!16 b!1) t!3)))
(assert (and (= (+ t!3 r!4 (* (- 1) a!5)) 0) (>= r!4 0) (>= (+ (* (- 1) r!4) b!1 (- 1)) 0)))
(assert (not (and (= (+ t!15 (* (- 1) r!4)) 0) (= (+ q!0 (* (- 1) t!13)) 0))))
(check-sat)
