; Lemma one-block, a law of the index algebra
;
; Claim: If b*q <= a < b*(q + 1), then a // b = q and a % b = a - b*q.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun q!0 () Int)
(declare-fun b!1 () Int)
(declare-fun times!2 (Int Int) Int)
(define-fun t!3 () Int (times!2 q!0 b!1))
(declare-fun a!4 () Int)
(declare-fun quotient!10 (Int Int) Int)
(define-fun t!11 () Int (quotient!10 a!4 b!1))
(declare-fun remainder!12 (Int Int) Int)
(define-fun t!13 () Int (remainder!12 a!4 b!1))
(define-fun t!14 () Int (times!2 b!1 t!11))
(assert (= a!4 (+ t!14 t!13)))
(assert (=> (> b!1 0) (and (<= 0 t!13) (< t!13 b!1))))
(assert (=> (and (>= b!1 0) (< q!0 t!11)) (<= (+ t!3 b!1) t!14)))
(assert (=> (= q!0 t!11) (= t!3 t!14)))
(assert (=> (and (>= b!1 0) (< t!11 q!0)) (<= (+ t!14 b!1) t!3)))
(assert (and (>= (+ t!3 (* (- 1) a!4) b!1 (- 1)) 0) (>= (+ (* (- 1) t!3) a!4) 0)))
(assert (not (and (= (+ t!3 t!13 (* (- 1) a!4)) 0) (= (+ q!0 (* (- 1) t!11)) 0))))
(check-sat)
