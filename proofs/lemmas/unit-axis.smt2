; Lemma unit-axis, a law of the index algebra
;
; Claim: An axis of size 1 changes neither the count nor any position, so it may be added, dropped or moved.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun i!3 () Int)
(declare-fun k!8 () Int)
(declare-fun quotient!9 (Int Int) Int)
(define-fun t!10 () Int (quotient!9 k!8 n!0))
(declare-fun remainder!11 (Int Int) Int)
(define-fun t!12 () Int (remainder!11 k!8 n!0))
(declare-fun times!13 (Int Int) Int)
(define-fun t!14 () Int (times!13 n!0 t!10))
(assert (= k!8 (+ t!14 t!12)))
(assert (=> (> n!0 0) (and (<= 0 t!12) (< t!12 n!0))))
(declare-fun p!16 () Int)
(define-fun t!17 () Int (times!13 p!16 n!0))
(declare-fun c!20 () Int)
(define-fun t!21 () Int (times!13 n!0 c!20))
(assert (=> (= n!0 1) (= t!14 t!10)))
(assert (=> (= n!0 1) (= t!17 p!16)))
(assert (=> (= n!0 1) (= t!21 c!20)))
(assert (= (+ n!0 (- 1)) 0))
(assert (and (>= (+ n!0 (* (- 1) i!3) (- 1)) 0) (>= i!3 0)))
(assert (not (and (= t!12 0) (= (+ p!16 (* (- 1) t!17) (* (- 1) i!3)) 0) (= (+ t!21 (* (- 1) c!20)) 0) (= (+ k!8 (* (- 1) t!10)) 0))))
(check-sat)
