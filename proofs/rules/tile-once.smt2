; Rule tile-once
;
; for  x: Tensor
;      repeat(x, 1)  =  x
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!2 () Bool)
(declare-sort Vector!4 0)
(declare-fun each!5 () Vector!4)
(declare-sort T!6 0)
(declare-fun x!7 (Vector!4) T!6)
(declare-fun i_0!9 () Vector!4)
(define-fun t!11 () Bool (= (x!7 each!5) (x!7 i_0!9)))
(declare-fun witness_0!13 () Int)
(declare-fun A!14 () Int)
(define-fun t!16 () Bool (>= (+ (* (- 1) witness_0!13) A!14 (- 1)) 0))
(define-fun t!17 () Bool (>= witness_0!13 0))
(declare-fun at!18 (Vector!4 Int) Int)
(define-fun t!19 () Int (at!18 i_0!9 witness_0!13))
(declare-fun x_shape!20 () Vector!4)
(define-fun t!21 () Int (at!18 x_shape!20 witness_0!13))
(declare-fun quotient!22 (Int Int) Int)
(define-fun t!23 () Int (quotient!22 t!19 t!21))
(declare-fun remainder!24 (Int Int) Int)
(define-fun t!25 () Int (remainder!24 t!19 t!21))
(declare-fun times!26 (Int Int) Int)
(define-fun t!27 () Int (times!26 t!21 t!23))
(assert (= t!19 (+ t!27 t!25)))
(assert (=> (> t!21 0) (and (<= 0 t!25) (< t!25 t!21))))
(define-fun t!36 () Bool (not (and t!16 t!17)))
(assert (=> (and (>= t!21 0) (< 0 t!23)) (<= (+ 0 t!21) t!27)))
(assert (=> (= 0 t!23) (= 0 t!27)))
(assert (=> (= (+ 0 1) t!23) (= (+ 0 t!21) t!27)))
(assert (=> (and (>= t!21 0) (< (+ 0 1) t!23)) (<= (+ 0 (* 2 t!21)) t!27)))
(assert (=> (and (>= t!21 0) (< t!23 0)) (<= (+ t!27 t!21) 0)))
(assert (=> (and (>= t!21 0) (< t!23 1)) (<= (+ t!27 t!21) t!21)))
(assert (or (not every!2) t!11))
(assert (or every!2 (and t!16 t!17 (not (= (+ t!19 (* (- 1) t!25)) 0)))))
(assert (or (>= t!21 0) t!36))
(assert (or (and (>= t!19 0) (>= (+ (* (- 1) t!19) t!21 (- 1)) 0)) t!36))
(assert (not t!11))
(check-sat)
