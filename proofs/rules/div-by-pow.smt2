; Rule div-by-pow
;
; for  x, y, z: Tensor
;      x / y ** z  =  x * y ** (-z)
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
(declare-fun x!31 (Vector!2) Real)
(define-fun t!32 () Real (x!31 i_0!3))
(declare-fun z!33 (Vector!2) Real)
(define-fun t!34 () Real (z!33 i_0!3))
(declare-fun power!35 (Real Real) Real)
(define-fun t!36 () Real (power!35 t!5 t!34))
(declare-fun log!38 (Real) Real)
(define-fun t!39 () Real (log!38 (ite (< t!5 0.0) (- t!5) t!5)))
(declare-fun exponential!40 (Real) Real)
(define-fun t!42 () Real (* t!34 t!39))
(define-fun t!43 () Real (exponential!40 t!42))
(assert (> t!43 0.0))
(assert (=> (> t!5 0.0) (= t!36 t!43)))
(declare-fun divide!45 (Real Real) Real)
(define-fun t!46 () Real (divide!45 t!32 t!36))
(assert (or (= t!36 0.0) (= (* t!46 t!36) t!32)))
(define-fun t!47 () Real (- t!34))
(define-fun t!48 () Real (power!35 t!5 t!47))
(define-fun t!49 () Real (* t!47 t!39))
(define-fun t!50 () Real (exponential!40 t!49))
(assert (> t!50 0.0))
(assert (=> (> t!5 0.0) (= t!48 t!50)))
(assert (=> (= t!42 (- t!49)) (= (* t!43 t!50) 1.0)))
(assert every!1)
(assert (or (< 0.0 t!5) (not every!1)))
(assert (not (= t!46 (* t!48 t!32))))
(check-sat)
