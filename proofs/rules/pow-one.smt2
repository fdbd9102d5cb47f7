; Rule pow-one
;
; for  x: Tensor
;      x ** 1  =  x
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
(declare-fun x!7 (Vector!2) Int)
(define-fun t!8 () Int (x!7 i_0!3))
(declare-fun power!9 (Int Int) Int)
(define-fun t!10 () Int (power!9 t!8 1))
(assert (=> (= 1 1) (= t!10 t!8)))
(assert (not (= t!10 t!8)))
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
(declare-fun x!6 (Vector!2) Int)
(define-fun t!7 () Int (x!6 i_0!3))
(define-fun t!8 () Int (rank.abs t!7))
(declare-fun power!9 (Int Int) Int)
(define-fun t!10 () Int (power!9 t!8 one!4))
(assert (=> (= one!4 one!4) (= t!10 t!8)))
(assert (not (= (ite (rank.isNegative t!7) (rank.neg t!10) t!10) t!7)))
(check-sat)
