; Rule mul-by-mask-to-select
;
; for  p: Mask; x: Tensor
;      convert(p, x) * x  =  select(p, x, 0)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun p!4 (Vector!2) Bool)
(define-fun t!5 () Bool (p!4 i_0!3))
(declare-fun least_T!6 () Int)
(declare-fun greatest_T!7 () Int)
(assert (or (and (= least_T!6 (- 2147483648)) (= greatest_T!7 2147483647)) (and (= least_T!6 (- 128)) (= greatest_T!7 127)) (and (= least_T!6 (- 32768)) (= greatest_T!7 32767)) (and (= least_T!6 (- 9223372036854775808)) (= greatest_T!7 9223372036854775807)) (and (= least_T!6 0) (= greatest_T!7 4294967295)) (and (= least_T!6 0) (= greatest_T!7 255)) (and (= least_T!6 0) (= greatest_T!7 65535)) (and (= least_T!6 0) (= greatest_T!7 18446744073709551615))))
(declare-fun x!9 (Vector!2) Int)
(define-fun t!10 () Int (x!9 i_0!3))
(assert (and (<= least_T!6 t!10) (<= t!10 greatest_T!7)))
(define-fun t!12 () Int (ite t!5 1 0))
(declare-fun times!13 (Int Int) Int)
(define-fun t!14 () Int (times!13 t!12 t!10))
(declare-fun wrap!15 (Int) Int)
(define-fun t!16 () Int (wrap!15 t!14))
(assert (and (<= least_T!6 t!16) (<= t!16 greatest_T!7)))
(assert (=> (= 0 t!12) (= 0 t!14)))
(assert (=> (= (+ 0 1) t!12) (= (+ 0 t!10) t!14)))
(assert (not (= (ite t!5 t!10 0) (ite (and (<= least_T!6 t!14) (<= t!14 greatest_T!7)) t!14 t!16))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun p!4 (Vector!2) Bool)
(define-fun t!5 () Bool (p!4 i_0!3))
(declare-fun x!7 (Vector!2) Real)
(define-fun t!8 () Real (x!7 i_0!3))
(assert every!0)
(assert every!1)
(assert (not (= (* (ite t!5 1.0 0.0) t!8) (ite t!5 t!8 0.0))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun witness_0!1 () Int)
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) witness_0!1) A!2 (- 1)) 0))
(define-fun t!5 () Bool (>= witness_0!1 0))
(declare-sort Vector!6 0)
(declare-fun x_shape!7 () Vector!6)
(declare-fun at!8 (Vector!6 Int) Int)
(define-fun t!9 () Int (at!8 x_shape!7 witness_0!1))
(assert every!0)
(assert (or (and t!4 t!5 (>= (+ (* (- 1) t!9) (- 1)) 0)) every!0))
(assert (>= A!2 0))
(assert (or (>= t!9 0) (not (and t!4 t!5))))
(assert (not every!0))
(check-sat)
