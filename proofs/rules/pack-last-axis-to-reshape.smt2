; Rule pack-last-axis-to-reshape
;
; for  v: Scalar; t: Int; x: Tensor = tensor(A, n)
;      pack(x, t, v, on=n)  =  reshape(x, [A, n // t, t])
; when n % t == 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: reshape: sizes must not be negative
(set-logic ALL)
(declare-fun t!0 () Int)
(declare-fun n_t!3 () Int)
(declare-fun times!4 (Int Int) Int)
(define-fun t!5 () Int (times!4 n_t!3 t!0))
(assert (=> (and (>= t!0 0) (< n_t!3 0)) (<= (+ t!5 t!0) 0)))
(assert (>= (+ t!0 (- 1)) 0))
(assert (>= t!5 0))
(assert (>= (+ (* (- 1) n_t!3) (- 1)) 0))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun t!0 () Int)
(declare-fun n_t!3 () Int)
(declare-fun times!4 (Int Int) Int)
(define-fun t!5 () Int (times!4 n_t!3 t!0))
(declare-fun quotient!8 (Int Int) Int)
(define-fun t!9 () Int (quotient!8 t!5 t!0))
(declare-fun remainder!10 (Int Int) Int)
(define-fun t!11 () Int (remainder!10 t!5 t!0))
(define-fun t!12 () Int (times!4 t!0 t!9))
(assert (= t!5 (+ t!12 t!11)))
(assert (=> (> t!0 0) (and (<= 0 t!11) (< t!11 t!0))))
(define-fun t!14 () Int (+ t!5 (- 1)))
(define-fun t!15 () Int (quotient!8 t!14 t!0))
(define-fun t!16 () Int (remainder!10 t!14 t!0))
(define-fun t!17 () Int (times!4 t!0 t!15))
(assert (= t!14 (+ t!17 t!16)))
(assert (=> (> t!0 0) (and (<= 0 t!16) (< t!16 t!0))))
(assert (=> (and (>= t!0 0) (< n_t!3 t!15)) (<= (+ t!5 t!0) t!17)))
(assert (=> (= n_t!3 t!15) (= t!5 t!17)))
(assert (=> (and (>= t!0 0) (< t!9 n_t!3)) (<= (+ t!12 t!0) t!5)))
(assert (=> (and (>= t!0 0) (< (+ t!15 1) t!9)) (<= (+ t!17 (* 2 t!0)) t!12)))
(assert (>= (+ t!0 (- 1)) 0))
(assert (= t!11 0))
(assert (not (= (+ t!9 (* (- 1) t!15) (- 1)) 0)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun t!0 () Int)
(declare-fun n_t!3 () Int)
(declare-fun times!4 (Int Int) Int)
(define-fun t!5 () Int (times!4 n_t!3 t!0))
(declare-fun i_1!14 () Int)
(declare-fun i_2!17 () Int)
(define-fun t!23 () Int (times!4 i_1!14 t!0))
(define-fun t!26 () Int (+ t!23 i_2!17))
(declare-sort Vector!29 0)
(declare-fun i_0!30 () Vector!29)
(declare-sort T!31 0)
(declare-fun x!32 (Vector!29 Int) T!31)
(define-fun t!33 () T!31 (x!32 i_0!30 t!26))
(declare-fun v!34 () T!31)
(assert (=> (and (>= t!0 0) (< i_1!14 n_t!3)) (<= (+ t!23 t!0) t!5)))
(assert (=> (and (>= i_1!14 0) (< 0 t!0)) (<= (+ 0 i_1!14) t!23)))
(assert (>= (+ t!0 (- 1)) 0))
(assert (>= (+ n_t!3 (* (- 1) i_1!14) (- 1)) 0))
(assert (>= (+ t!0 (* (- 1) i_2!17) (- 1)) 0))
(assert (>= i_1!14 0))
(assert (>= i_2!17 0))
(assert (not (= (ite (and (>= (+ t!5 (* (- 1) t!23) (* (- 1) i_2!17) (- 1)) 0) (>= t!26 0)) t!33 v!34) t!33)))
(check-sat)
