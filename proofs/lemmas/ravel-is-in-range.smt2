; Lemma ravel-is-in-range, a law of the index algebra
;
; Claim: The position of an index that is in range is below the group's count.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun p!0 () Int)
(declare-fun c!1 () Int)
(declare-fun n!6 () Int)
(declare-fun i!7 () Int)
(declare-fun times!12 (Int Int) Int)
(define-fun t!13 () Int (times!12 p!0 n!6))
(define-fun t!14 () Int (times!12 n!6 c!1))
(assert (=> (and (>= p!0 0) (< 0 n!6)) (<= (+ 0 p!0) t!13)))
(assert (=> (and (>= n!6 0) (< p!0 c!1)) (<= (+ t!13 n!6) t!14)))
(assert (and (>= (+ (* (- 1) p!0) c!1 (- 1)) 0) (>= p!0 0)))
(assert (and (>= (+ n!6 (* (- 1) i!7) (- 1)) 0) (>= i!7 0)))
(assert (not (and (>= (+ (* (- 1) t!13) (* (- 1) i!7) t!14 (- 1)) 0) (>= (+ t!13 i!7) 0))))
(check-sat)
