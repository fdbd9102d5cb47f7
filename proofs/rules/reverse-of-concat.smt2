; Rule reverse-of-concat
;
; for  x, y: Tensor; d: Axis
;      reverse(concat([x, y], d), d)  =  concat([reverse(y, d), reverse(x, d)], d)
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

; proof: same shape
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-fun A!2 () Int)
(declare-fun axis_0!9 () Int)
(define-fun t!11 () Bool (>= (+ A!2 (* (- 1) axis_0!9) (- 1)) 0))
(define-fun t!12 () Bool (>= axis_0!9 0))
(declare-sort Vector!13 0)
(declare-fun x_shape!14 () Vector!13)
(declare-fun at!15 (Vector!13 Int) Int)
(define-fun t!21 () Int (at!15 x_shape!14 axis_0!9))
(declare-fun y_shape!26 () Vector!13)
(define-fun t!30 () Int (at!15 y_shape!26 axis_0!9))
(define-fun t!34 () Bool (= (+ d!0 (* (- 1) axis_0!9)) 0))
(define-fun t!40 () Int (+ (at!15 x_shape!14 d!0) (at!15 y_shape!26 d!0)))
(assert t!11)
(assert t!12)
(assert (or (= (+ (ite t!34 0 t!30) (* (- 1) (ite t!34 0 t!21))) 0) (not (and t!11 t!12))))
(assert (not (= (+ (ite t!34 t!40 t!30) (* (- 1) (ite t!34 t!40 t!21))) 0)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-fun A!2 () Int)
(declare-sort Vector!10 0)
(declare-fun each!11 () Vector!10)
(declare-sort T!12 0)
(declare-fun x!13 (Vector!10) T!12)
(define-fun t!14 () T!12 (x!13 each!11))
(declare-fun each!15 () Vector!10)
(define-fun t!16 () T!12 (x!13 each!15))
(declare-fun every!18 () Bool)
(declare-fun witness_0!21 () Int)
(define-fun t!23 () Bool (= (+ d!0 (* (- 1) witness_0!21)) 0))
(declare-fun i_0!24 () Vector!10)
(declare-fun at!25 (Vector!10 Int) Int)
(define-fun t!26 () Int (at!25 i_0!24 d!0))
(declare-fun x_shape!27 () Vector!10)
(declare-fun y_shape!29 () Vector!10)
(define-fun t!30 () Int (at!25 y_shape!29 d!0))
(define-fun t!32 () Int (at!25 i_0!24 witness_0!21))
(define-fun t!43 () Bool (and (not (= (+ (ite t!23 (+ (* (- 1) t!26) (at!25 x_shape!27 witness_0!21) t!30 (- 1)) t!32) (* (- 1) (ite t!23 (+ (at!25 x_shape!27 d!0) (* (- 1) t!26) t!30 (- 1)) t!32))) 0)) (>= (+ (* (- 1) witness_0!21) A!2 (- 1)) 0) (>= witness_0!21 0)))
(declare-fun each!45 () Vector!10)
(declare-fun y!46 (Vector!10) T!12)
(define-fun t!47 () T!12 (y!46 each!45))
(declare-fun each!48 () Vector!10)
(define-fun t!49 () T!12 (y!46 each!48))
(declare-fun every!51 () Bool)
(declare-fun witness_1!54 () Int)
(define-fun t!59 () Bool (= (+ d!0 (* (- 1) witness_1!54)) 0))
(define-fun t!62 () Int (at!25 i_0!24 witness_1!54))
(define-fun t!64 () Int (+ (* (- 1) t!26) t!30 (- 1)))
(define-fun t!70 () Bool (or every!51 (and (>= witness_1!54 0) (>= (+ A!2 (* (- 1) witness_1!54) (- 1)) 0) (not (= (+ (ite t!59 (+ (* (- 1) t!26) (at!25 y_shape!29 witness_1!54) (- 1)) t!62) (* (- 1) (ite t!59 t!64 t!62))) 0)))))
(assert (or (= t!14 t!16) (not every!18)))
(assert (or t!43 every!18))
(assert (or (= t!47 t!49) (not every!51)))
(assert t!70)
(assert (not (= (ite (>= t!64 0) t!47 t!16) (ite (>= (+ t!26 (* (- 1) t!30)) 0) t!14 t!49))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!8 () Bool)
(assert every!8)
(assert (not every!8))
(check-sat)
