; Lemma nested-quotients, a law of the index algebra
;
; Claim: For b, c >= 1, (a // c + k) // b = (a + k*c) // (b*c).
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun r!0 () Int)
(declare-fun c!1 () Int)
(declare-fun m!6 () Int)
(declare-fun b!7 () Int)
(declare-fun times!12 (Int Int) Int)
(define-fun t!13 () Int (times!12 c!1 b!7))
(define-fun t!14 () Int (times!12 m!6 c!1))
(assert (=> (and (>= c!1 0) (< m!6 b!7)) (<= (+ t!14 c!1) t!13)))
(assert (=> (and (>= m!6 0) (< 0 c!1)) (<= (+ 0 m!6) t!14)))
(assert (and (>= (+ (* (- 1) r!0) c!1 (- 1)) 0) (>= r!0 0)))
(assert (and (>= (+ (* (- 1) m!6) b!7 (- 1)) 0) (>= m!6 0)))
(assert (not (and (>= (+ t!13 (* (- 1) r!0) (* (- 1) t!14) (- 1)) 0) (>= (+ r!0 t!14) 0))))
(check-sat)
