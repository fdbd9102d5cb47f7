; Rule rsqrt-of-reciprocal
;
; for  x: Tensor
;      rsqrt(1 / x)  =  sqrt(x)
; when x > 0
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

; direct: same values, for T in {f32, f16, bf16, f64}
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun x!4 (Vector!2) Real)
(define-fun t!5 () Real (x!4 i_0!3))
(declare-fun sqrt!32 (Real) Real)
(define-fun t!33 () Real (sqrt!32 t!5))
(assert (=> (>= t!5 0.0) (and (>= t!33 0.0) (= (* t!33 t!33) t!5))))
(declare-fun divide!34 (Real Real) Real)
(define-fun t!35 () Real (divide!34 1.0 t!5))
(assert (or (= t!5 0.0) (= (* t!35 t!5) 1.0)))
(define-fun t!36 () Real (sqrt!32 t!35))
(assert (=> (>= t!35 0.0) (and (>= t!36 0.0) (= (* t!36 t!36) t!35))))
(define-fun t!37 () Real (divide!34 1.0 t!36))
(assert (or (= t!36 0.0) (= (* t!37 t!36) 1.0)))
(assert every!1)
(assert (or (< 0.0 t!5) (not every!1)))
(assert (not (= t!33 t!37)))
(check-sat)
