; Lemma multiple-of-product, a law of the index algebra
;
; Claim: For b, c >= 1, a % (b*c) = 0 exactly when a % b = 0 and (a // b) % c = 0.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun r!0 () Int)
(declare-fun b!2 () Int)
(declare-fun m!6 () Int)
(declare-fun c!7 () Int)
(define-fun t!12 () Bool (= r!0 0))
(define-fun t!13 () Bool (= m!6 0))
(declare-fun times!14 (Int Int) Int)
(define-fun t!15 () Int (times!14 m!6 b!2))
(define-fun t!17 () Bool (= (+ r!0 t!15) 0))
(assert (=> (and (>= m!6 0) (< 0 b!2)) (<= (+ 0 m!6) t!15)))
(assert (=> (= 0 m!6) (= 0 t!15)))
(assert (and (>= r!0 0) (>= (+ (* (- 1) r!0) b!2 (- 1)) 0)))
(assert (and (>= (+ (* (- 1) m!6) c!7 (- 1)) 0) (>= m!6 0)))
(assert (not (or (and t!12 t!13 t!17) (and (not (and t!12 t!13)) (not t!17)))))
(check-sat)
