; Rule concat-drop-empty-operand
;
; for  x, z, y: Tensor; d: Axis
;      concat([x, z, y], d)  =  concat([x, y], d)
; when z.shape[d] == 0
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
(declare-fun every!15 () Bool)
(assert every!15)
(assert (not every!15))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun d!0 () Int)
(define-fun t!1 () Bool (>= d!0 0))
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) d!0) A!2 (- 1)) 0))
(declare-sort Vector!6 0)
(declare-fun z_shape!7 () Vector!6)
(declare-fun at!8 (Vector!6 Int) Int)
(define-fun t!9 () Int (at!8 z_shape!7 d!0))
(declare-fun witness_0!16 () Int)
(define-fun t!21 () Bool (= (+ d!0 (* (- 1) witness_0!16)) 0))
(declare-fun x_shape!22 () Vector!6)
(define-fun t!23 () Int (at!8 x_shape!22 d!0))
(declare-fun y_shape!24 () Vector!6)
(define-fun t!25 () Int (at!8 y_shape!24 d!0))
(define-fun t!27 () Int (at!8 x_shape!22 witness_0!16))
(declare-fun every!35 () Bool)
(assert t!1)
(assert t!4)
(assert (= t!9 0))
(assert (or (and (>= (+ (* (- 1) witness_0!16) A!2 (- 1)) 0) (>= witness_0!16 0) (not (= (+ (ite t!21 (+ t!23 t!25) t!27) (* (- 1) (ite t!21 (+ t!23 t!9 t!25) t!27))) 0))) every!35))
(assert (or (>= t!9 0) (not (and t!1 t!4))))
(assert (not every!35))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun d!0 () Int)
(define-fun t!1 () Bool (>= d!0 0))
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) d!0) A!2 (- 1)) 0))
(declare-sort Vector!6 0)
(declare-fun z_shape!7 () Vector!6)
(declare-fun at!8 (Vector!6 Int) Int)
(define-fun t!9 () Int (at!8 z_shape!7 d!0))
(declare-fun each!17 () Vector!6)
(declare-sort T!18 0)
(declare-fun y!19 (Vector!6) T!18)
(define-fun t!20 () T!18 (y!19 each!17))
(declare-fun each!21 () Vector!6)
(define-fun t!22 () T!18 (y!19 each!21))
(declare-fun every!24 () Bool)
(declare-fun witness_0!27 () Int)
(define-fun t!31 () Bool (= (+ d!0 (* (- 1) witness_0!27)) 0))
(declare-fun x_shape!32 () Vector!6)
(define-fun t!33 () Int (at!8 x_shape!32 d!0))
(declare-fun i_0!34 () Vector!6)
(define-fun t!35 () Int (at!8 i_0!34 d!0))
(define-fun t!37 () Int (at!8 i_0!34 witness_0!27))
(define-fun t!46 () Bool (or (and (>= (+ (* (- 1) witness_0!27) A!2 (- 1)) 0) (not (= (+ (ite t!31 (+ (* (- 1) t!33) t!35 (* (- 1) t!9)) t!37) (* (- 1) (ite t!31 (+ (* (- 1) t!33) t!35) t!37))) 0)) (>= witness_0!27 0)) every!24))
(define-fun t!90 () Bool (>= (+ t!33 (* (- 1) t!35) (- 1)) 0))
(declare-fun each!91 () Vector!6)
(declare-fun x!92 (Vector!6) T!18)
(define-fun t!93 () T!18 (x!92 each!91))
(declare-fun z!96 (Vector!6) T!18)
(assert t!1)
(assert t!4)
(assert (= t!9 0))
(assert (or (= t!20 t!22) (not every!24)))
(assert t!46)
(assert (or (>= t!9 0) (not (and t!1 t!4))))
(assert (not (= (ite t!90 t!93 (ite (>= (+ t!33 (* (- 1) t!35) t!9 (- 1)) 0) (z!96 each!21) t!20)) (ite t!90 t!93 t!22))))
(check-sat)
