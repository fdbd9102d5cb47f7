; Lemma count-is-positive, a law of the index algebra
;
; Claim: A group has elements exactly when each of its sizes is at least 1.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun c!0 () Int)
(declare-fun m!2 () Int)
(declare-fun n!3 () Int)
(define-fun t!8 () Bool (>= (+ c!0 (- 1)) 0))
(declare-fun times!9 (Int Int) Int)
(define-fun t!10 () Int (times!9 m!2 c!0))
(define-fun t!14 () Bool (>= (+ n!3 (- 1)) 0))
(assert (=> (= 0 c!0) (= 0 t!10)))
(assert (=> (and (>= m!2 0) (< c!0 1)) (<= (+ t!10 m!2) m!2)))
(assert (=> (= c!0 1) (= t!10 m!2)))
(assert (=> (and (>= c!0 0) (< 0 m!2)) (<= (+ 0 c!0) t!10)))
(assert (=> (= 0 m!2) (= 0 t!10)))
(assert (=> (and (>= c!0 0) (< m!2 1)) (<= (+ t!10 c!0) c!0)))
(assert (>= c!0 0))
(assert (= (+ m!2 (* (- 1) (ite (>= n!3 0) n!3 0))) 0))
(assert (not (and (or (and t!8 (>= (+ t!10 (- 1)) 0) t!14) (and (not (and t!8 t!14)) (>= (* (- 1) t!10) 0))) (>= t!10 0))))
(check-sat)
