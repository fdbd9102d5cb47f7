; Rule div-one
;
; for  x: Tensor
;      x / 1  =  x
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: same values, for T in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun least_T!4 () Int)
(declare-fun greatest_T!5 () Int)
(define-fun t!6 () Int (+ (- greatest_T!5 least_T!4) 1))
(declare-fun x!7 (Vector!2) Int)
(define-fun t!8 () Int (x!7 i_0!3))
(assert (and (<= least_T!4 t!8) (<= t!8 greatest_T!5)))
(define-fun t!9 () Int (ite (< t!8 0) (- t!8) t!8))
(define-fun t!10 () Int (ite (< 1 0) (- 1) 1))
(declare-fun quotient!11 (Int Int) Int)
(define-fun t!12 () Int (quotient!11 t!9 t!10))
(declare-fun remainder!13 (Int Int) Int)
(define-fun t!14 () Int (remainder!13 t!9 t!10))
(declare-fun times!15 (Int Int) Int)
(define-fun t!16 () Int (times!15 t!10 t!12))
(assert (= t!9 (+ t!16 t!14)))
(assert (=> (> t!10 0) (and (<= 0 t!14) (< t!14 t!10))))
(define-fun t!17 () Int (ite (xor (< t!8 0) (< 1 0)) (- t!12) t!12))
(define-fun t!19 () Int (ite (= 1 0) (ite (= greatest_T!5 18446744073709551615) 18446744073709551615 (ite (= greatest_T!5 65535) 65535 (ite (= greatest_T!5 255) 255 (ite (= greatest_T!5 4294967295) 4294967295 (- 1))))) (ite (< t!17 least_T!4) (+ t!17 t!6) (ite (> t!17 greatest_T!5) (- t!17 t!6) t!17))))
(assert (=> (= (+ 0 1) t!10) (= (+ 0 t!12) t!16)))
(assert (not (= t!19 t!8)))
(check-sat)
(reset)

; direct: same values, for T in {f32, f16, bf16, f64}
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(define-fun rank.isNegative ((x Int)) Bool (< x 0))
(define-fun rank.neg ((x Int)) Int (- x))
(define-fun rank.abs ((x Int)) Int (ite (< x 0) (- x) x))
(declare-fun one!4 () Int)
(declare-fun inf!5 () Int)
(assert (< 1 one!4 inf!5))
(declare-fun x!6 (Vector!2) Int)
(define-fun t!7 () Int (x!6 i_0!3))
(define-fun t!8 () Int (rank.abs t!7))
(define-fun t!9 () Int (rank.abs one!4))
(declare-fun divide!10 (Int Int) Int)
(define-fun t!11 () Int (divide!10 t!8 t!9))
(assert (=> (= t!9 one!4) (= t!11 t!8)))
(assert (not (= (ite (xor (rank.isNegative t!7) (rank.isNegative one!4)) (rank.neg t!11) t!11) t!7)))
(check-sat)
