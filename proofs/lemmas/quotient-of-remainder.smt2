; Lemma quotient-of-remainder, a law of the index algebra
;
; Claim: For b, c >= 1, (a % (b*c)) // b = (a // b) % c.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun r!0 () Int)
(define-fun t!1 () Bool (>= r!0 0))
(declare-fun b!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) r!0) b!2 (- 1)) 0))
(declare-fun m!6 () Int)
(declare-fun c!7 () Int)
(declare-fun times!12 (Int Int) Int)
(define-fun t!13 () Int (times!12 c!7 b!2))
(define-fun t!14 () Int (times!12 m!6 b!2))
(assert (=> (and (>= b!2 0) (< m!6 c!7)) (<= (+ t!14 b!2) t!13)))
(assert (=> (and (>= m!6 0) (< 0 b!2)) (<= (+ 0 m!6) t!14)))
(assert (and t!1 t!4))
(assert (and (>= (+ (* (- 1) m!6) c!7 (- 1)) 0) (>= m!6 0)))
(assert (not (and (>= (+ t!13 (* (- 1) r!0) (* (- 1) t!14) (- 1)) 0) t!1 (>= (+ r!0 t!14) 0) t!4)))
(check-sat)
