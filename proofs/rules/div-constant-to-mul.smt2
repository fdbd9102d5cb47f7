; Rule div-constant-to-mul
;
; for  x: Tensor; c: Constant
;      x / c  =  x * (1 / c)
; when c != 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; floats; real.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {f32, f16, bf16, f64}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun witness_0!1 () Int)
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) witness_0!1) A!2 (- 1)) 0))
(define-fun t!5 () Bool (>= witness_0!1 0))
(declare-sort Vector!6 0)
(declare-fun x_shape!7 () Vector!6)
(declare-fun at!8 (Vector!6 Int) Int)
(define-fun t!9 () Int (at!8 x_shape!7 witness_0!1))
(assert every!0)
(assert (or (and t!4 t!5 (>= (+ (* (- 1) t!9) (- 1)) 0)) every!0))
(assert (>= A!2 0))
(assert (or (>= t!9 0) (not (and t!4 t!5))))
(assert (not every!0))
(check-sat)
(reset)

; direct: same values, for T in {f32, f16, bf16, f64}
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun c!4 (Vector!2) Real)
(define-fun t!5 () Real (c!4 i_0!3))
(declare-fun divide!34 (Real Real) Real)
(define-fun t!35 () Real (divide!34 1.0 t!5))
(assert (or (= t!5 0.0) (= (* t!35 t!5) 1.0)))
(declare-fun x!36 (Vector!2) Real)
(define-fun t!37 () Real (x!36 i_0!3))
(define-fun t!39 () Real (divide!34 t!37 t!5))
(assert (or (= t!5 0.0) (= (* t!39 t!5) t!37)))
(assert every!1)
(assert (or (not (= t!5 0.0)) (not every!1)))
(assert (not (= (* t!35 t!37) t!39)))
(check-sat)
