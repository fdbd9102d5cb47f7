; Rule pow-half
;
; for  x: Tensor
;      x ** 0.5  =  sqrt(x)
; when x >= 0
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
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Real)
(define-fun t!6 () Real (x!5 i_0!4))
(declare-fun sqrt!31 (Real) Real)
(define-fun t!32 () Real (sqrt!31 t!6))
(assert (=> (>= t!6 0.0) (and (>= t!32 0.0) (= (* t!32 t!32) t!6))))
(define-fun t!33 () Real (/ 1.0 2.0))
(declare-fun power!34 (Real Real) Real)
(define-fun t!35 () Real (power!34 t!6 t!33))
(assert (=> (and (= t!33 0.5) (>= t!6 0.0)) (and (>= t!35 0.0) (= (* t!35 t!35) t!6))))
(assert (=> (and (= t!6 0.0) (> t!33 0.0)) (= t!35 0.0)))
(declare-fun log!37 (Real) Real)
(declare-fun exponential!39 (Real) Real)
(define-fun t!42 () Real (exponential!39 (* t!33 (log!37 (ite (< t!6 0.0) (- t!6) t!6)))))
(assert (> t!42 0.0))
(assert (=> (> t!6 0.0) (= t!35 t!42)))
(assert every!1)
(assert (or (not every!1) (or (< 0.0 t!6) (= 0.0 t!6))))
(assert (not (= t!32 t!35)))
(check-sat)
