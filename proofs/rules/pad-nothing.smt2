; Rule pad-nothing
;
; for  x: Tensor; v: Scalar
;      pad(x, v, 0, 0)  =  x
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
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun witness_0!2 () Int)
(declare-fun A!3 () Int)
(define-fun t!5 () Bool (>= (+ (* (- 1) witness_0!2) A!3 (- 1)) 0))
(declare-sort Vector!6 0)
(declare-fun i_0!7 () Vector!6)
(declare-fun at!8 (Vector!6 Int) Int)
(define-fun t!9 () Int (at!8 i_0!7 witness_0!2))
(declare-fun x_shape!11 () Vector!6)
(define-fun t!12 () Int (at!8 x_shape!11 witness_0!2))
(define-fun t!15 () Bool (and (>= t!9 0) (>= (+ (* (- 1) t!9) t!12 (- 1)) 0)))
(define-fun t!17 () Bool (>= witness_0!2 0))
(define-fun t!23 () Bool (not (and t!5 t!17)))
(declare-sort T!26 0)
(declare-fun x!27 (Vector!6) T!26)
(define-fun t!28 () T!26 (x!27 i_0!7))
(declare-fun v!29 () T!26)
(assert every!0)
(assert every!1)
(assert (or (and t!5 (not t!15) t!17) every!1))
(assert (>= A!3 0))
(assert (or (>= t!12 0) t!23))
(assert (or t!15 t!23))
(assert (not (= (ite every!1 t!28 v!29) t!28)))
(check-sat)
