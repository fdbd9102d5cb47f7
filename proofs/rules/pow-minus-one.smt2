; Rule pow-minus-one
;
; for  x: Tensor
;      x ** (-1)  =  1 / x
; when x != 0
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
(declare-fun x!4 (Vector!2) Real)
(define-fun t!5 () Real (x!4 i_0!3))
(define-fun t!34 () Real (- 1.0))
(declare-fun power!35 (Real Real) Real)
(define-fun t!36 () Real (power!35 t!5 t!34))
(assert (=> (and (= t!34 (- 1.0)) (distinct t!5 0.0)) (= (* t!36 t!5) 1.0)))
(define-fun t!37 () Real (ite (< t!5 0.0) (- t!5) t!5))
(declare-fun log!38 (Real) Real)
(define-fun t!39 () Real (log!38 t!37))
(declare-fun exponential!40 (Real) Real)
(define-fun t!41 () Real (exponential!40 t!39))
(assert (=> (> t!37 0.0) (= t!41 t!37)))
(define-fun t!42 () Real (* t!34 t!39))
(define-fun t!43 () Real (exponential!40 t!42))
(assert (> t!43 0.0))
(assert (=> (> t!5 0.0) (= t!36 t!43)))
(assert (=> (and (< t!5 0.0) (= t!34 (to_real (to_int t!34)))) (= (ite (< t!36 0.0) (- t!36) t!36) t!43)))
(declare-fun divide!45 (Real Real) Real)
(define-fun t!46 () Real (divide!45 1.0 t!5))
(assert (or (= t!5 0.0) (= (* t!46 t!5) 1.0)))
(assert (=> (= t!39 (- t!42)) (= (* t!41 t!43) 1.0)))
(assert every!1)
(assert (or (not (= t!5 0.0)) (not every!1)))
(assert (not (= t!36 t!46)))
(check-sat)
