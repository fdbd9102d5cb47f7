; Rule div-by-sqrt
;
; for  x, y: Tensor
;      x / sqrt(y)  =  x * rsqrt(y)
; when y > 0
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
(declare-fun y!4 (Vector!2) Real)
(define-fun t!5 () Real (y!4 i_0!3))
(declare-fun sqrt!32 (Real) Real)
(define-fun t!33 () Real (sqrt!32 t!5))
(assert (=> (>= t!5 0.0) (and (>= t!33 0.0) (= (* t!33 t!33) t!5))))
(declare-fun divide!34 (Real Real) Real)
(define-fun t!35 () Real (divide!34 1.0 t!33))
(assert (or (= t!33 0.0) (= (* t!35 t!33) 1.0)))
(declare-fun x!36 (Vector!2) Real)
(define-fun t!37 () Real (x!36 i_0!3))
(define-fun t!39 () Real (divide!34 t!37 t!33))
(assert (or (= t!33 0.0) (= (* t!39 t!33) t!37)))
(assert every!1)
(assert (or (< 0.0 t!5) (not every!1)))
(assert (not (= (* t!35 t!37) t!39)))
(check-sat)
