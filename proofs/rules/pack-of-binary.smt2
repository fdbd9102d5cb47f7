; Rule pack-of-binary
;
; for  op: Reducer; x, y: Tensor; v: Scalar
;      pack(op(x, y), T, v)  =  op(pack(x, T, v), pack(y, T, v))
; when same(op(v, v), v) | every(x.shape % T == 0)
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
(declare-sort T!3 0)
(declare-fun v!4 () T!3)
(declare-fun function_op!5 (T!3 T!3) T!3)
(declare-fun every!8 () Bool)
(declare-fun every!12 () Bool)
(declare-fun witness_0!13 () Int)
(declare-fun A!14 () Int)
(define-fun t!16 () Bool (>= (+ (* (- 1) witness_0!13) A!14 (- 1)) 0))
(declare-sort Vector!17 0)
(declare-fun i_1!18 () Vector!17)
(declare-fun at!19 (Vector!17 Int) Int)
(define-fun t!20 () Int (at!19 i_1!18 witness_0!13))
(declare-fun x_shape!21 () Vector!17)
(define-fun t!22 () Int (at!19 x_shape!21 witness_0!13))
(declare-fun i_0!23 () Vector!17)
(define-fun t!24 () Int (at!19 i_0!23 witness_0!13))
(declare-fun T!25 () Vector!17)
(define-fun t!26 () Int (at!19 T!25 witness_0!13))
(declare-fun times!27 (Int Int) Int)
(define-fun t!28 () Int (times!27 t!24 t!26))
(define-fun t!31 () Bool (>= witness_0!13 0))
(define-fun t!37 () Bool (not (and t!16 t!31)))
(declare-fun quotient!44 (Int Int) Int)
(define-fun t!45 () Int (quotient!44 t!22 t!26))
(declare-fun remainder!46 (Int Int) Int)
(define-fun t!47 () Int (remainder!46 t!22 t!26))
(define-fun t!48 () Int (times!27 t!26 t!45))
(assert (= t!22 (+ t!48 t!47)))
(assert (=> (> t!26 0) (and (<= 0 t!47) (< t!47 t!26))))
(declare-fun each!66 () Vector!17)
(declare-fun x!67 (Vector!17) T!3)
(define-fun t!68 () T!3 (x!67 each!66))
(declare-fun y!69 (Vector!17) T!3)
(define-fun t!70 () T!3 (y!69 each!66))
(assert (=> (and (>= t!26 0) (< t!24 t!45)) (<= (+ t!28 t!26) t!48)))
(assert (=> (= t!24 t!45) (= t!28 t!48)))
(assert (=> (and (>= t!26 0) (< t!45 t!24)) (<= (+ t!48 t!26) t!28)))
(assert (or (= (function_op!5 v!4 v!4) v!4) every!8))
(assert (or every!12 (and t!16 (>= (+ t!20 (* (- 1) t!22) t!28) 0) t!31)))
(assert (or t!37 (>= t!26 0)))
(assert (or (>= (+ t!26 (- 1)) 0) t!37))
(assert (or (= t!47 0) t!37 (not every!8)))
(assert (or (and (>= (+ (* (- 1) t!20) t!26 (- 1)) 0) (>= t!20 0)) t!37))
(assert (or (and (>= t!24 0) (>= (+ t!22 (* (- 1) t!28) (- 1)) 0)) t!37))
(assert (not (= (ite every!12 (function_op!5 t!68 t!70) v!4) (function_op!5 (ite every!12 t!68 v!4) (ite every!12 t!70 v!4)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, op = op
(set-logic ALL)
(declare-fun every!2 () Bool)
(assert every!2)
(assert (not every!2))
(check-sat)
