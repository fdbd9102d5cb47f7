; Rule rem-of-rem
;
; for  x, y: Tensor
;      x % y % y  =  x % y
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun x!7 (Vector!2) Int)
(define-fun t!8 () Int (x!7 i_0!3))
(declare-fun y!9 (Vector!2) Int)
(define-fun t!10 () Int (y!9 i_0!3))
(define-fun t!12 () Int (ite (< t!10 0) (- t!10) t!10))
(declare-fun quotient!13 (Int Int) Int)
(declare-fun remainder!15 (Int Int) Int)
(define-fun t!16 () Int (remainder!15 (ite (< t!8 0) (- t!8) t!8) t!12))
(declare-fun times!17 (Int Int) Int)
(assert (=> (> t!12 0) (and (<= 0 t!16) (< t!16 t!12))))
(define-fun t!19 () Int (ite (< t!8 0) (- t!16) t!16))
(define-fun t!20 () Int (ite (< t!19 0) (- t!19) t!19))
(define-fun t!21 () Int (quotient!13 t!20 t!12))
(define-fun t!22 () Int (remainder!15 t!20 t!12))
(define-fun t!23 () Int (times!17 t!12 t!21))
(assert (= t!20 (+ t!23 t!22)))
(assert (=> (> t!12 0) (and (<= 0 t!22) (< t!22 t!12))))
(assert (=> (= t!12 0) (and (= t!21 0) (= t!22 t!20))))
(assert (=> (and (>= t!12 0) (< 0 t!21)) (<= (+ 0 t!12) t!23)))
(assert (=> (= 0 t!21) (= 0 t!23)))
(assert (=> (and (>= t!12 0) (< t!21 0)) (<= (+ t!23 t!12) 0)))
(assert (=> (and (>= t!12 0) (< t!21 1)) (<= (+ t!23 t!12) t!12)))
(assert (=> (and (>= t!21 0) (< 0 t!12)) (<= (+ 0 t!21) t!23)))
(assert (=> (= 0 t!12) (= 0 t!23)))
(assert (=> (and (>= t!21 0) (< t!12 1)) (<= (+ t!23 t!21) t!21)))
(assert (not (= (ite (< t!19 0) (- t!22) t!22) t!19)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(define-fun rank.isNaN ((x Int)) Bool (= x 0))
(define-fun rank.isZero ((x Int)) Bool (or (= x 1) (= x (- 1))))
(define-fun rank.isNegative ((x Int)) Bool (< x 0))
(define-fun rank.neg ((x Int)) Int (- x))
(define-fun rank.abs ((x Int)) Int (ite (< x 0) (- x) x))
(define-fun rank.lt ((x Int) (y Int)) Bool (and (< x y) (distinct x 0) (distinct y 0) (or (< x (- 1)) (> y 1))))
(declare-fun inf!5 () Int)
(define-fun rank.isInfinite.inf!5 ((x Int)) Bool (= (rank.abs x) inf!5))
(declare-fun x!6 (Vector!2) Int)
(define-fun t!7 () Int (x!6 i_0!3))
(declare-fun y!8 (Vector!2) Int)
(define-fun t!11 () Int (rank.abs (y!8 i_0!3)))
(declare-fun remainder!12 (Int Int) Int)
(define-fun t!13 () Int (remainder!12 (rank.abs t!7) t!11))
(assert (not (rank.isNegative t!13)))
(assert (or (rank.isNaN t!13) (rank.lt t!13 t!11)))
(define-fun t!14 () Int (ite (rank.isNegative t!7) (rank.neg t!13) t!13))
(define-fun t!15 () Int (rank.abs t!14))
(define-fun t!16 () Int (remainder!12 t!15 t!11))
(assert (= (rank.isNaN t!16) (or (rank.isNaN t!15) (rank.isNaN t!11) (rank.isInfinite.inf!5 t!15) (rank.isZero t!11))))
(assert (not (rank.isNegative t!16)))
(assert (or (rank.isNaN t!16) (rank.lt t!16 t!11)))
(assert (=> (rank.lt t!15 t!11) (= t!16 t!15)))
(assert (not (= (ite (rank.isNegative t!14) (rank.neg t!16) t!16) t!14)))
(check-sat)
