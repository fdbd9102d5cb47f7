; Rule pack-of-merged-axes
;
; for  v: Scalar; t: Int; x: Tensor = tensor(a, b)
;      pack(reshape(x, a * b), t, v)  =  reshape(pack(x, t, v, on=b), [a * b // t, t])
; when b % t == 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: reshape: sizes must not be negative
(set-logic ALL)
(declare-fun a!0 () Int)
(declare-fun b_t!2 () Int)
(declare-fun t!3 () Int)
(declare-fun times!4 (Int Int) Int)
(define-fun t!5 () Int (times!4 b_t!2 t!3))
(define-fun t!18 () Int (times!4 b_t!2 a!0))
(assert (=> (and (>= t!3 0) (< b_t!2 0)) (<= (+ t!5 t!3) 0)))
(assert (=> (and (>= a!0 0) (< 0 b_t!2)) (<= (+ 0 a!0) t!18)))
(assert (=> (= 0 b_t!2) (= 0 t!18)))
(assert (>= a!0 0))
(assert (>= t!5 0))
(assert (>= (+ t!3 (- 1)) 0))
(assert (>= (+ (* (- 1) t!18) (- 1)) 0))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun t!0 () Int)
(declare-fun b_t!3 () Int)
(declare-fun times!4 (Int Int) Int)
(define-fun t!5 () Int (times!4 b_t!3 t!0))
(declare-fun a!7 () Int)
(declare-fun i_0!20 () Int)
(define-fun t!21 () Int (times!4 b_t!3 a!7))
(assert (=> (and (>= t!0 0) (< (+ 0 1) b_t!3)) (<= (+ 0 (* 2 t!0)) t!5)))
(assert (=> (= 1 b_t!3) (= t!0 t!5)))
(assert (=> (and (>= a!7 0) (< b_t!3 1)) (<= (+ t!21 a!7) a!7)))
(assert (>= (+ t!0 (- 1)) 0))
(assert (>= t!5 0))
(assert (>= (+ (* (- 1) i_0!20) t!21 (- 1)) 0))
(assert (>= a!7 0))
(assert (>= i_0!20 0))
(assert (>= (* (- 1) t!5) 0))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun b_t!0 () Int)
(declare-fun times!2 (Int Int) Int)
(declare-fun a!5 () Int)
(declare-fun i_0!15 () Int)
(define-fun t!16 () Int (times!2 b_t!0 a!5))
(assert (=> (and (>= a!5 0) (< b_t!0 1)) (<= (+ t!16 a!5) a!5)))
(assert (>= (+ (* (- 1) i_0!15) t!16 (- 1)) 0))
(assert (>= a!5 0))
(assert (>= i_0!15 0))
(assert (>= (* (- 1) b_t!0) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun a!0 () Int)
(declare-fun t!2 () Int)
(declare-fun b_t!5 () Int)
(declare-fun times!6 (Int Int) Int)
(define-fun t!7 () Int (times!6 b_t!5 t!2))
(declare-fun i_0!12 () Int)
(declare-fun i_1!14 () Int)
(define-fun t!18 () Int (times!6 b_t!5 a!0))
(declare-fun quotient!21 (Int Int) Int)
(declare-fun remainder!23 (Int Int) Int)
(define-fun t!24 () Int (remainder!23 i_0!12 b_t!5))
(assert (=> (> b_t!5 0) (and (<= 0 t!24) (< t!24 b_t!5))))
(define-fun t!26 () Int (times!6 t!24 t!2))
(define-fun t!27 () Int (+ i_1!14 t!26))
(declare-sort T!28 0)
(declare-fun x!29 (Int Int) T!28)
(define-fun t!30 () T!28 (x!29 (quotient!21 i_0!12 b_t!5) t!27))
(declare-fun v!35 () T!28)
(assert (=> (and (>= t!2 0) (< t!24 b_t!5)) (<= (+ t!26 t!2) t!7)))
(assert (=> (and (>= a!0 0) (< b_t!5 1)) (<= (+ t!18 a!0) a!0)))
(assert (=> (and (>= t!24 0) (< 0 t!2)) (<= (+ 0 t!24) t!26)))
(assert (>= a!0 0))
(assert (>= (+ t!2 (- 1)) 0))
(assert (>= i_0!12 0))
(assert (>= (+ (* (- 1) i_1!14) t!2 (- 1)) 0))
(assert (>= i_1!14 0))
(assert (>= (+ (* (- 1) i_0!12) t!18 (- 1)) 0))
(assert (not (= t!30 (ite (and (>= (+ (* (- 1) i_1!14) t!7 (* (- 1) t!26) (- 1)) 0) (>= t!27 0)) t!30 v!35))))
(check-sat)
