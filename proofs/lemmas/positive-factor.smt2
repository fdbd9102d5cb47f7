; Lemma positive-factor, a law of the index algebra
;
; Claim: If 0 <= r < b, then b*a + r >= 0 exactly when a >= 0.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun r!0 () Int)
(declare-fun b!2 () Int)
(declare-fun a!6 () Int)
(declare-fun times!7 (Int Int) Int)
(define-fun t!8 () Int (times!7 a!6 b!2))
(assert (=> (and (>= a!6 0) (< 0 b!2)) (<= (+ 0 a!6) t!8)))
(assert (=> (and (>= b!2 0) (< a!6 0)) (<= (+ t!8 b!2) 0)))
(assert (and (>= r!0 0) (>= (+ (* (- 1) r!0) b!2 (- 1)) 0)))
(assert (not (or (and (>= (+ (* (- 1) t!8) (* (- 1) r!0) (- 1)) 0) (>= (+ (* (- 1) a!6) (- 1)) 0)) (and (>= (+ t!8 r!0) 0) (>= a!6 0)))))
(check-sat)
