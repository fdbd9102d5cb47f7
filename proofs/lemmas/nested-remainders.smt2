; Lemma nested-remainders, a law of the index algebra
;
; Claim: If k*m = b*g and b >= 1, then (k*(a % m) + p) % b = (k*a + p) % b.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun m!0 () Int)
(declare-fun k!1 () Int)
(declare-fun g!3 () Int)
(declare-fun b!4 () Int)
(declare-fun i!8 () Int)
(define-fun t!10 () Bool (>= (+ (* (- 1) i!8) b!4 (- 1)) 0))
(define-fun t!11 () Bool (>= i!8 0))
(declare-fun p!12 () Int)
(declare-fun q!13 () Int)
(define-fun t!14 () Int (* q!13 b!4))
(declare-fun r!15 () Int)
(define-fun t!16 () Int (* k!1 r!15))
(declare-fun c!20 () Int)
(assert (= (+ (* m!0 k!1) (* (- 1) (* g!3 b!4))) 0))
(assert (and t!10 t!11 (= (+ p!12 (* (- 1) t!14) (* (- 1) i!8) t!16) 0)))
(assert (not (and (= (+ p!12 (* (- 1) t!14) (* m!0 k!1 c!20) (* (- 1) i!8) (* (- 1) (* g!3 c!20 b!4)) t!16) 0) t!10 t!11)))
(check-sat)
