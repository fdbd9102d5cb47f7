; Rule mul-of-negations
;
; for  x, y: Tensor
;      -x * -y  =  x * y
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

; direct: same values, for T in {f32, f16, bf16, f64}
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(define-fun rank.isNaN ((x Int)) Bool (= x 0))
(define-fun rank.isNegative ((x Int)) Bool (< x 0))
(define-fun rank.neg ((x Int)) Int (- x))
(define-fun rank.abs ((x Int)) Int (ite (< x 0) (- x) x))
(declare-fun inf!5 () Int)
(declare-fun y!6 (Vector!2) Int)
(define-fun t!7 () Int (y!6 i_0!3))
(declare-fun x!8 (Vector!2) Int)
(define-fun t!9 () Int (x!8 i_0!3))
(define-fun t!10 () Int (rank.abs t!7))
(define-fun t!11 () Int (rank.abs t!9))
(declare-fun multiply!12 (Int Int) Int)
(define-fun t!13 () Int (multiply!12 t!10 t!11))
(assert (= t!13 (multiply!12 t!11 t!10)))
(assert (= (rank.isNaN t!13) (or (rank.isNaN t!10) (rank.isNaN t!11) (and (= t!10 1) (= t!11 inf!5)) (and (= t!10 inf!5) (= t!11 1)))))
(assert (not (rank.isNegative t!13)))
(define-fun t!15 () Int (rank.neg t!9))
(define-fun t!16 () Int (rank.neg t!7))
(define-fun t!17 () Int (rank.abs t!15))
(define-fun t!18 () Int (rank.abs t!16))
(define-fun t!19 () Int (multiply!12 t!17 t!18))
(assert (= t!19 (multiply!12 t!18 t!17)))
(assert (= (rank.isNaN t!19) (or (rank.isNaN t!17) (rank.isNaN t!18) (and (= t!17 1) (= t!18 inf!5)) (and (= t!17 inf!5) (= t!18 1)))))
(assert (not (rank.isNegative t!19)))
(assert (not (= (ite (xor (rank.isNegative t!7) (rank.isNegative t!9)) (rank.neg t!13) t!13) (ite (xor (rank.isNegative t!15) (rank.isNegative t!16)) (rank.neg t!19) t!19))))
(check-sat)
