; Lemma bound-on-extremum, a law of the index algebra
;
; Claim: If a < k, then max(a, b) >= k exactly when b >= k; and likewise for min.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun k!0 () Int)
(declare-fun a!1 () Int)
(declare-fun b!2 () Int)
(define-fun t!3 () Int (ite (<= a!1 b!2) a!1 b!2))
(define-fun t!19 () Int (ite (>= a!1 b!2) a!1 b!2))
(define-fun t!31 () Bool (and (or (and (>= (+ k!0 (* (- 1) t!3)) 0) (>= (+ k!0 (* (- 1) b!2)) 0)) (and (>= (+ (* (- 1) k!0) b!2 (- 1)) 0) (>= (+ (* (- 1) k!0) t!3 (- 1)) 0)) (>= (+ k!0 (* (- 1) a!1)) 0)) (or (>= (+ (* (- 1) k!0) a!1) 0) (and (>= (+ (* (- 1) k!0) t!19) 0) (>= (+ (* (- 1) k!0) b!2) 0)) (and (>= (+ k!0 (* (- 1) t!19) (- 1)) 0) (>= (+ k!0 (* (- 1) b!2) (- 1)) 0)))))
(assert (not t!31))
(check-sat)
