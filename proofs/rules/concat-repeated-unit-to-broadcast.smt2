; Rule concat-repeated-unit-to-broadcast
;
; for  x: Tensor = tensor(A, 1)
;      repeat(x, [1, m])  =  broadcast(reshape(x, A), [A, m])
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
(declare-fun m!0 () Int)
(define-fun t!1 () Bool (>= m!0 0))
(declare-fun every!2 () Bool)
(declare-fun witness_0!3 () Int)
(declare-fun A!4 () Int)
(define-fun t!6 () Bool (>= (+ (* (- 1) witness_0!3) A!4 (- 1)) 0))
(define-fun t!7 () Bool (>= witness_0!3 0))
(declare-sort Vector!8 0)
(declare-fun A!9 () Vector!8)
(declare-fun at!10 (Vector!8 Int) Int)
(define-fun t!11 () Int (at!10 A!9 witness_0!3))
(assert t!1)
(assert every!2)
(assert (or every!2 (and t!6 t!7 (>= (+ (* (- 1) t!11) (- 1)) 0))))
(assert (>= A!4 0))
(assert (or (not (and t!6 t!7)) (>= t!11 0)))
(assert (not (and every!2 t!1)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-sort Vector!8 0)
(declare-fun each!9 () Vector!8)
(declare-sort T!10 0)
(declare-fun x!11 (Vector!8 Int) T!10)
(declare-fun i_0!13 () Vector!8)
(define-fun t!15 () Bool (= (x!11 each!9 0) (x!11 i_0!13 0)))
(declare-fun every!16 () Bool)
(declare-fun witness_0!19 () Int)
(declare-fun A!20 () Int)
(define-fun t!22 () Bool (>= (+ (* (- 1) witness_0!19) A!20 (- 1)) 0))
(define-fun t!23 () Bool (>= witness_0!19 0))
(declare-fun at!24 (Vector!8 Int) Int)
(define-fun t!25 () Int (at!24 i_0!13 witness_0!19))
(declare-fun A!26 () Vector!8)
(define-fun t!27 () Int (at!24 A!26 witness_0!19))
(declare-fun quotient!28 (Int Int) Int)
(define-fun t!29 () Int (quotient!28 t!25 t!27))
(declare-fun remainder!30 (Int Int) Int)
(define-fun t!31 () Int (remainder!30 t!25 t!27))
(declare-fun times!32 (Int Int) Int)
(define-fun t!33 () Int (times!32 t!27 t!29))
(assert (= t!25 (+ t!33 t!31)))
(assert (=> (> t!27 0) (and (<= 0 t!31) (< t!31 t!27))))
(define-fun t!41 () Bool (not (and t!22 t!23)))
(assert (=> (and (>= t!27 0) (< 0 t!29)) (<= (+ 0 t!27) t!33)))
(assert (=> (= 0 t!29) (= 0 t!33)))
(assert (=> (= (+ 0 1) t!29) (= (+ 0 t!27) t!33)))
(assert (=> (and (>= t!27 0) (< (+ 0 1) t!29)) (<= (+ 0 (* 2 t!27)) t!33)))
(assert (=> (and (>= t!27 0) (< t!29 0)) (<= (+ t!33 t!27) 0)))
(assert (=> (and (>= t!27 0) (< t!29 1)) (<= (+ t!33 t!27) t!27)))
(assert (or t!15 (not every!16)))
(assert (or (and t!22 t!23 (not (= (+ t!25 (* (- 1) t!31)) 0))) every!16))
(assert (or t!41 (>= t!27 0)))
(assert (or (and (>= (+ (* (- 1) t!25) t!27 (- 1)) 0) (>= t!25 0)) t!41))
(assert (not t!15))
(check-sat)
