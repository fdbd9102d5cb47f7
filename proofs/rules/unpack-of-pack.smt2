; Rule unpack-of-pack
;
; for  x: Tensor; v: Scalar
;      unpack(pack(x, T, v), x.shape)  =  x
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
(declare-fun witness_0!4 () Int)
(declare-fun A!5 () Int)
(define-fun t!7 () Bool (>= (+ (* (- 1) witness_0!4) A!5 (- 1)) 0))
(declare-sort Vector!8 0)
(declare-fun i_0!9 () Vector!8)
(declare-fun at!10 (Vector!8 Int) Int)
(define-fun t!11 () Int (at!10 i_0!9 witness_0!4))
(declare-fun T!12 () Vector!8)
(define-fun t!13 () Int (at!10 T!12 witness_0!4))
(declare-fun quotient!14 (Int Int) Int)
(define-fun t!15 () Int (quotient!14 t!11 t!13))
(declare-fun remainder!16 (Int Int) Int)
(define-fun t!17 () Int (remainder!16 t!11 t!13))
(declare-fun times!18 (Int Int) Int)
(define-fun t!19 () Int (times!18 t!13 t!15))
(assert (= t!19 (times!18 t!15 t!13)))
(assert (= t!11 (+ t!19 t!17)))
(define-fun t!20 () Int (times!18 t!15 t!13))
(declare-fun x_shape!23 () Vector!8)
(define-fun t!24 () Int (at!10 x_shape!23 witness_0!4))
(define-fun t!29 () Bool (>= witness_0!4 0))
(declare-fun every!31 () Bool)
(declare-fun each!34 () Vector!8)
(declare-sort T!35 0)
(declare-fun x!36 (Vector!8) T!35)
(define-fun t!37 () T!35 (x!36 each!34))
(define-fun t!38 () T!35 (x!36 i_0!9))
(declare-fun every!40 () Bool)
(declare-fun witness_1!43 () Int)
(define-fun t!44 () Int (at!10 i_0!9 witness_1!43))
(define-fun t!45 () Int (at!10 T!12 witness_1!43))
(define-fun t!47 () Int (remainder!16 t!44 t!45))
(define-fun t!48 () Int (times!18 t!45 (quotient!14 t!44 t!45)))
(assert (= t!44 (+ t!48 t!47)))
(declare-fun v!94 () T!35)
(assert (or (and t!7 (not (and (>= (+ t!17 t!20) 0) (>= (+ (* (- 1) t!17) (* (- 1) t!20) t!24 (- 1)) 0))) t!29) every!31))
(assert (or (= t!37 t!38) (not every!40)))
(assert (or (and (not (= (+ t!44 (* (- 1) t!48) (* (- 1) t!47)) 0)) (>= witness_1!43 0) (>= (+ A!5 (* (- 1) witness_1!43) (- 1)) 0)) every!40))
(assert (or (and (>= t!11 0) (>= (+ (* (- 1) t!11) t!24 (- 1)) 0)) (not (and t!7 t!29))))
(assert (not (= (ite every!31 t!37 v!94) t!38)))
(check-sat)
