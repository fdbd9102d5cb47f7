; Rule div-by-quotient
;
; for  x, y, z: Tensor
;      x / (y / z)  =  x * z / y
; when y != 0
; and  z != 0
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
(define-fun t!7 () Bool (not every!1))
(declare-fun z!29 (Vector!2) Real)
(define-fun t!30 () Real (z!29 i_0!3))
(declare-fun x!41 (Vector!2) Real)
(define-fun t!42 () Real (x!41 i_0!3))
(define-fun t!43 () Real (* t!30 t!42))
(declare-fun divide!44 (Real Real) Real)
(define-fun t!45 () Real (divide!44 t!43 t!5))
(assert (or (= t!5 0.0) (= (* t!45 t!5) t!43)))
(define-fun t!46 () Real (divide!44 t!5 t!30))
(assert (or (= t!30 0.0) (= (* t!46 t!30) t!5)))
(define-fun t!47 () Real (divide!44 t!42 t!46))
(assert (or (= t!46 0.0) (= (* t!47 t!46) t!42)))
(assert every!1)
(assert (or (not (= t!5 0.0)) t!7))
(assert (or (not (= t!30 0.0)) t!7))
(assert (not (= t!45 t!47)))
(check-sat)
