; Rule pack-of-splat
;
; for  v, u: Scalar
;      pack(splat(v, A), T, u)  =  splat(v, [ceil_div(A, T), T])
; when same(u, v) | every(A % T == 0)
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

; proof: same values
(set-logic ALL)
(declare-fun every!3 () Bool)
(declare-sort T!4 0)
(declare-fun u!5 () T!4)
(declare-fun v!6 () T!4)
(declare-fun witness_0!11 () Int)
(declare-fun A!12 () Int)
(define-fun t!14 () Bool (>= (+ (* (- 1) witness_0!11) A!12 (- 1)) 0))
(define-fun t!15 () Bool (>= witness_0!11 0))
(declare-sort Vector!16 0)
(declare-fun i_1!17 () Vector!16)
(declare-fun at!18 (Vector!16 Int) Int)
(define-fun t!19 () Int (at!18 i_1!17 witness_0!11))
(declare-fun i_0!20 () Vector!16)
(define-fun t!21 () Int (at!18 i_0!20 witness_0!11))
(declare-fun T!22 () Vector!16)
(define-fun t!23 () Int (at!18 T!22 witness_0!11))
(declare-fun times!24 (Int Int) Int)
(define-fun t!25 () Int (times!24 t!21 t!23))
(declare-fun A!26 () Vector!16)
(define-fun t!27 () Int (at!18 A!26 witness_0!11))
(declare-fun every!31 () Bool)
(define-fun t!35 () Bool (not (and t!14 t!15)))
(declare-fun quotient!44 (Int Int) Int)
(define-fun t!45 () Int (quotient!44 t!27 t!23))
(declare-fun remainder!46 (Int Int) Int)
(define-fun t!47 () Int (remainder!46 t!27 t!23))
(define-fun t!48 () Int (times!24 t!23 t!45))
(assert (= t!27 (+ t!48 t!47)))
(assert (=> (> t!23 0) (and (<= 0 t!47) (< t!47 t!23))))
(assert (=> (and (>= t!23 0) (< t!21 t!45)) (<= (+ t!25 t!23) t!48)))
(assert (=> (= t!21 t!45) (= t!25 t!48)))
(assert (=> (and (>= t!23 0) (< t!45 t!21)) (<= (+ t!48 t!23) t!25)))
(assert (or every!3 (= u!5 v!6)))
(assert (or (and t!14 t!15 (>= (+ t!19 t!25 (* (- 1) t!27)) 0)) every!31))
(assert (or t!35 (>= t!23 0)))
(assert (or (>= (+ t!23 (- 1)) 0) t!35))
(assert (or (not every!3) (= t!47 0) t!35))
(assert (or (and (>= (+ (* (- 1) t!19) t!23 (- 1)) 0) (>= t!19 0)) t!35))
(assert (or (and (>= (+ (* (- 1) t!25) t!27 (- 1)) 0) (>= t!21 0)) t!35))
(assert (not (= v!6 (ite every!31 v!6 u!5))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-fun every!9 () Bool)
(declare-fun witness_0!10 () Int)
(declare-fun A!11 () Int)
(define-fun t!13 () Bool (>= (+ (* (- 1) witness_0!10) A!11 (- 1)) 0))
(declare-sort Vector!14 0)
(declare-fun A!15 () Vector!14)
(declare-fun at!16 (Vector!14 Int) Int)
(define-fun t!17 () Int (at!16 A!15 witness_0!10))
(define-fun t!18 () Int (+ t!17 (- 1)))
(declare-fun T!19 () Vector!14)
(define-fun t!20 () Int (at!16 T!19 witness_0!10))
(declare-fun quotient!21 (Int Int) Int)
(define-fun t!22 () Int (quotient!21 t!18 t!20))
(declare-fun remainder!23 (Int Int) Int)
(define-fun t!24 () Int (remainder!23 t!18 t!20))
(declare-fun times!25 (Int Int) Int)
(define-fun t!26 () Int (times!25 t!20 t!22))
(assert (= t!18 (+ t!26 t!24)))
(assert (=> (> t!20 0) (and (<= 0 t!24) (< t!24 t!20))))
(define-fun t!29 () Bool (>= witness_0!10 0))
(define-fun t!43 () Bool (not (and t!13 t!29)))
(assert (=> (and (>= t!20 0) (< (+ t!22 1) 0)) (<= (+ t!26 (* 2 t!20)) 0)))
(assert every!1)
(assert (or every!9 (and t!13 (>= (+ (* (- 1) t!22) (- 2)) 0) t!29)))
(assert (or t!43 (>= t!17 0)))
(assert (or t!43 (>= t!20 0)))
(assert (or (>= (+ t!20 (- 1)) 0) t!43))
(assert (not (and every!9 every!1)))
(check-sat)
