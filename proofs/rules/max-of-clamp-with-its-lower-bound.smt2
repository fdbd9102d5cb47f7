; Rule max-of-clamp-with-its-lower-bound
;
; for  lo, x, hi: Tensor
;      maximum(lo, clamp(lo, x, hi))  =  clamp(lo, x, hi)
; when same(minimum(lo, hi), lo)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun lo!8 (Vector!3) Int)
(define-fun t!9 () Int (lo!8 i_0!4))
(declare-fun hi!10 (Vector!3) Int)
(define-fun t!11 () Int (hi!10 i_0!4))
(declare-fun x!37 (Vector!3) Int)
(define-fun t!38 () Int (x!37 i_0!4))
(define-fun t!39 () Int (ite (< t!9 t!38) t!38 t!9))
(define-fun t!40 () Int (ite (< t!39 t!11) t!39 t!11))
(assert every!1)
(assert (or (not every!1) (= (ite (< t!9 t!11) t!9 t!11) t!9)))
(assert (not (= (ite (< t!9 t!40) t!40 t!9) t!40)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(define-fun rank.isNaN ((x Int)) Bool (= x 0))
(define-fun rank.isNegative ((x Int)) Bool (< x 0))
(define-fun rank.isPositive ((x Int)) Bool (> x 0))
(define-fun rank.lt ((x Int) (y Int)) Bool (and (< x y) (distinct x 0) (distinct y 0) (or (< x (- 1)) (> y 1))))
(declare-fun lo!7 (Vector!3) Int)
(define-fun t!8 () Int (lo!7 i_0!4))
(declare-fun hi!9 (Vector!3) Int)
(define-fun t!10 () Int (hi!9 i_0!4))
(declare-fun x!36 (Vector!3) Int)
(define-fun t!37 () Int (x!36 i_0!4))
(define-fun t!38 () Int (ite (or (rank.isNaN t!8) (or (rank.lt t!37 t!8) (and (rank.isNegative t!37) (rank.isPositive t!8)))) t!8 t!37))
(define-fun t!39 () Int (ite (or (rank.isNaN t!38) (or (rank.lt t!38 t!10) (and (rank.isNegative t!38) (rank.isPositive t!10)))) t!38 t!10))
(assert every!1)
(assert (or (not every!1) (= (ite (or (rank.isNaN t!8) (or (rank.lt t!8 t!10) (and (rank.isNegative t!8) (rank.isPositive t!10)))) t!8 t!10) t!8)))
(assert (not (= (ite (or (rank.isNaN t!8) (or (rank.lt t!39 t!8) (and (rank.isNegative t!39) (rank.isPositive t!8)))) t!8 t!39) t!39)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun lo!5 (Vector!3) Bool)
(define-fun t!6 () Bool (lo!5 i_0!4))
(declare-fun hi!7 (Vector!3) Bool)
(define-fun t!8 () Bool (hi!7 i_0!4))
(declare-fun witness_0!12 () Int)
(declare-fun A!13 () Int)
(define-fun t!15 () Bool (>= (+ (* (- 1) witness_0!12) A!13 (- 1)) 0))
(declare-fun at!16 (Vector!3 Int) Int)
(define-fun t!17 () Int (at!16 i_0!4 witness_0!12))
(declare-fun lo_shape!18 () Vector!3)
(define-fun t!19 () Int (at!16 lo_shape!18 witness_0!12))
(define-fun t!23 () Bool (and (>= (+ (* (- 1) t!17) t!19 (- 1)) 0) (>= t!17 0)))
(define-fun t!25 () Bool (>= witness_0!12 0))
(define-fun t!31 () Bool (not (and t!15 t!25)))
(declare-fun x!34 (Vector!3) Bool)
(define-fun t!37 () Bool (and (or t!6 (x!34 i_0!4)) t!8))
(assert every!0)
(assert every!1)
(assert (or (not every!1) (= (and t!6 t!8) t!6)))
(assert (or (and t!15 (not t!23) t!25) every!1))
(assert (>= A!13 0))
(assert (or (>= t!19 0) t!31))
(assert (or t!31 t!23))
(assert (not (= t!37 (or t!37 t!6))))
(check-sat)
