; Rule concat-flatten
;
; for  x, y, z: Tensor; d: Axis
;      concat([x, concat([y, z], d)], d)  =  concat([x, y, z], d)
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
