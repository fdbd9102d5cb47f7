; Rule pow-zero
;
; for  x: Tensor
;      x ** 0  =  splat(1, x.shape, like=x)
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
(reset)

; direct: same values, for T in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-sort Vector!5 0)
(declare-fun i_0!6 () Vector!5)
(declare-fun x!7 (Vector!5) Int)
(define-fun t!8 () Int (x!7 i_0!6))
(declare-fun power!9 (Int Int) Int)
(define-fun t!10 () Int (power!9 t!8 0))
(assert (=> (or (= 0 0) (= t!8 1)) (= t!10 1)))
(assert (not (= 1 t!10)))
(check-sat)
(reset)

; direct: same values, for T in {f32, f16, bf16, f64}
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(define-fun rank.isZero ((x Int)) Bool (or (= x 1) (= x (- 1))))
(declare-fun one!4 () Int)
(declare-fun x!6 (Vector!2) Int)
(define-fun t!7 () Int (x!6 i_0!3))
(declare-fun power!8 (Int Int) Int)
(define-fun t!9 () Int (power!8 t!7 1))
(assert (=> (or (rank.isZero 1) (= t!7 one!4)) (= t!9 one!4)))
(assert (not (= t!9 one!4)))
(check-sat)
