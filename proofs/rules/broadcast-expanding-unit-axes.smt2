; Rule broadcast-expanding-unit-axes
;
; for  x: Tensor = tensor(A, U)
;      repeat(x, [1, V])  =  broadcast(reshape(x, A), [A, V])
; when U == 1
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

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(assert every!0)
(assert every!1)
(assert (not (and every!1 every!0)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!4 () Bool)
(declare-sort Vector!6 0)
(declare-fun each!7 () Vector!6)
(declare-sort Vector!8 0)
(declare-fun each!9 () Vector!8)
(declare-sort T!10 0)
(declare-fun x!11 (Vector!6 Vector!8) T!10)
(declare-fun i_0!13 () Vector!6)
(define-fun t!15 () Bool (= (x!11 each!7 each!9) (x!11 i_0!13 each!9)))
(declare-fun witness_0!17 () Int)
(declare-fun A!18 () Int)
(define-fun t!20 () Bool (>= (+ (* (- 1) witness_0!17) A!18 (- 1)) 0))
(define-fun t!21 () Bool (>= witness_0!17 0))
(declare-fun at!22 (Vector!6 Int) Int)
(define-fun t!23 () Int (at!22 i_0!13 witness_0!17))
(declare-fun A!24 () Vector!6)
(define-fun t!25 () Int (at!22 A!24 witness_0!17))
(declare-fun quotient!26 (Int Int) Int)
(define-fun t!27 () Int (quotient!26 t!23 t!25))
(declare-fun remainder!28 (Int Int) Int)
(define-fun t!29 () Int (remainder!28 t!23 t!25))
(declare-fun times!30 (Int Int) Int)
(define-fun t!31 () Int (times!30 t!25 t!27))
(assert (= t!23 (+ t!31 t!29)))
(assert (=> (> t!25 0) (and (<= 0 t!29) (< t!29 t!25))))
(define-fun t!39 () Bool (not (and t!20 t!21)))
(assert (=> (and (>= t!25 0) (< 0 t!27)) (<= (+ 0 t!25) t!31)))
(assert (=> (= 0 t!27) (= 0 t!31)))
(assert (=> (and (>= t!25 0) (< t!27 0)) (<= (+ t!31 t!25) 0)))
(assert (=> (and (>= t!25 0) (< t!27 1)) (<= (+ t!31 t!25) t!25)))
(assert (or (not every!4) t!15))
(assert (or (and t!20 t!21 (not (= (+ t!23 (* (- 1) t!29)) 0))) every!4))
(assert (or t!39 (>= t!25 0)))
(assert (or (and (>= (+ (* (- 1) t!23) t!25 (- 1)) 0) (>= t!23 0)) t!39))
(assert (not t!15))
(check-sat)
