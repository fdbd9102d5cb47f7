; Lemma common-factor, a law of the index algebra
;
; Claim: If 0 <= r < g and b >= 1, then (g*p + r) // (g*b) = p // b, with the remainder g*(p % b) + r.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun g!0 () Int)
(declare-fun r!1 () Int)
(declare-fun m!6 () Int)
(declare-fun b!7 () Int)
(declare-fun p!11 () Int)
(declare-fun q!12 () Int)
(declare-fun times!13 (Int Int) Int)
(define-fun t!18 () Int (times!13 m!6 g!0))
(define-fun t!19 () Int (times!13 g!0 b!7))
(assert (=> (and (>= m!6 0) (< 0 g!0)) (<= (+ 0 m!6) t!18)))
(assert (=> (and (>= g!0 0) (< m!6 b!7)) (<= (+ t!18 g!0) t!19)))
(assert (and (>= (+ g!0 (* (- 1) r!1) (- 1)) 0) (>= r!1 0)))
(assert (and (>= (+ (* (- 1) m!6) b!7 (- 1)) 0) (>= m!6 0) (= (+ m!6 (* (- 1) p!11) (times!13 q!12 b!7)) 0)))
(assert (not (and (>= (+ (* (- 1) t!18) t!19 (* (- 1) r!1) (- 1)) 0) (>= (+ t!18 r!1) 0))))
(check-sat)
