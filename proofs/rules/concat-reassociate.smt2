; Rule concat-reassociate
;
; for  x, y, z: Tensor; d: Axis
;      concat([x, concat([y, z], d)], d)  =  concat([concat([x, y], d), z], d)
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
(declare-fun d!0 () Int)
(define-fun t!1 () Bool (>= d!0 0))
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) d!0) A!2 (- 1)) 0))
(declare-sort Vector!12 0)
(declare-fun x_shape!13 () Vector!12)
(declare-fun at!14 (Vector!12 Int) Int)
(define-fun t!15 () Int (at!14 x_shape!13 d!0))
(declare-fun y_shape!20 () Vector!12)
(define-fun t!21 () Int (at!14 y_shape!20 d!0))
(declare-fun i_0!28 () Vector!12)
(define-fun t!29 () Int (at!14 i_0!28 d!0))
(define-fun t!36 () Bool (>= (+ t!15 (* (- 1) t!29) t!21 (- 1)) 0))
(define-fun t!38 () Bool (>= (+ t!15 (* (- 1) t!29) (- 1)) 0))
(declare-fun each!39 () Vector!12)
(declare-sort T!40 0)
(declare-fun x!41 (Vector!12) T!40)
(define-fun t!42 () T!40 (x!41 each!39))
(declare-fun each!43 () Vector!12)
(declare-fun y!44 (Vector!12) T!40)
(define-fun t!45 () T!40 (y!44 each!43))
(declare-fun each!47 () Vector!12)
(declare-fun z!48 (Vector!12) T!40)
(define-fun t!49 () T!40 (z!48 each!47))
(assert t!1)
(assert t!4)
(assert (or (>= t!21 0) (not (and t!1 t!4))))
(assert (not (= (ite t!36 (ite t!38 t!42 t!45) t!49) (ite t!38 t!42 (ite t!36 t!45 t!49)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-fun A!2 () Int)
(declare-fun every!10 () Bool)
(declare-sort Vector!17 0)
(declare-fun x_shape!18 () Vector!17)
(declare-fun at!19 (Vector!17 Int) Int)
(declare-fun y_shape!22 () Vector!17)
(declare-fun witness_1!30 () Int)
(define-fun t!32 () Bool (= (+ d!0 (* (- 1) witness_1!30)) 0))
(define-fun t!34 () Int (ite t!32 0 (at!19 x_shape!18 witness_1!30)))
(declare-fun z_shape!35 () Vector!17)
(define-fun t!37 () Int (ite t!32 0 (at!19 z_shape!35 witness_1!30)))
(define-fun t!41 () Bool (>= witness_1!30 0))
(define-fun t!43 () Bool (>= (+ A!2 (* (- 1) witness_1!30) (- 1)) 0))
(declare-fun every!45 () Bool)
(define-fun t!53 () Bool (not (and t!41 t!43)))
(define-fun t!69 () Int (ite t!32 0 (at!19 y_shape!22 witness_1!30)))
(assert every!10)
(assert (or (and (not (= (+ t!34 (* (- 1) t!37)) 0)) t!41 t!43) every!45))
(assert (or t!53 (= (+ t!69 (* (- 1) t!37)) 0)))
(assert (or t!53 (= (+ t!34 (* (- 1) t!69)) 0)))
(assert (not (and every!10 every!45)))
(check-sat)
