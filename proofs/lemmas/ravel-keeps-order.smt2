; Lemma ravel-keeps-order, a law of the index algebra
;
; Claim: Positions are in the order of their indices.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun i!1 () Int)
(declare-fun k!6 () Int)
(declare-fun p!11 () Int)
(declare-fun times!12 (Int Int) Int)
(define-fun t!13 () Int (times!12 p!11 n!0))
(declare-fun q!14 () Int)
(define-fun t!15 () Int (times!12 n!0 q!14))
(define-fun t!25 () Bool (or (and (= (+ p!11 (* (- 1) q!14)) 0) (>= (+ k!6 (* (- 1) i!1) (- 1)) 0)) (>= (+ (* (- 1) p!11) q!14 (- 1)) 0)))
(assert (=> (and (>= n!0 0) (< p!11 q!14)) (<= (+ t!13 n!0) t!15)))
(assert (=> (= p!11 q!14) (= t!13 t!15)))
(assert (=> (and (>= n!0 0) (< q!14 p!11)) (<= (+ t!15 n!0) t!13)))
(assert (and (>= (+ n!0 (* (- 1) i!1) (- 1)) 0) (>= i!1 0)))
(assert (and (>= (+ n!0 (* (- 1) k!6) (- 1)) 0) (>= k!6 0)))
(assert (not (or (and (>= (+ t!13 (* (- 1) k!6) i!1 (* (- 1) t!15)) 0) (not t!25)) (and t!25 (>= (+ (* (- 1) t!13) k!6 (* (- 1) i!1) t!15 (- 1)) 0)))))
(check-sat)
