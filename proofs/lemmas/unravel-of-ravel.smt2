; Lemma unravel-of-ravel, a law of the index algebra
;
; Claim: The index at the position of an index that is in range is that index.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun i!1 () Int)
(declare-fun p!6 () Int)
(declare-fun times!7 (Int Int) Int)
(define-fun t!8 () Int (times!7 p!6 n!0))
(define-fun t!9 () Int (+ t!8 i!1))
(declare-fun quotient!10 (Int Int) Int)
(define-fun t!11 () Int (quotient!10 t!9 n!0))
(declare-fun remainder!12 (Int Int) Int)
(define-fun t!13 () Int (remainder!12 t!9 n!0))
(define-fun t!14 () Int (times!7 n!0 t!11))
(assert (= t!9 (+ t!14 t!13)))
(assert (=> (> n!0 0) (and (<= 0 t!13) (< t!13 n!0))))
(assert (=> (and (>= n!0 0) (< p!6 t!11)) (<= (+ t!8 n!0) t!14)))
(assert (=> (= p!6 t!11) (= t!8 t!14)))
(assert (=> (and (>= n!0 0) (< t!11 p!6)) (<= (+ t!14 n!0) t!8)))
(assert (and (>= (+ n!0 (* (- 1) i!1) (- 1)) 0) (>= i!1 0)))
(assert (not (and (= (+ p!6 (* (- 1) t!11)) 0) (= (+ i!1 (* (- 1) t!13)) 0))))
(check-sat)
