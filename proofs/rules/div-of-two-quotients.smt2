; Rule div-of-two-quotients
;
; for  x, y, z, w: Tensor
;      x / y / (z / w)  =  x * w / (y * z)
; when y != 0
; and  z != 0
; and  w != 0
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
(declare-fun w!36 (Vector!2) Real)
(define-fun t!37 () Real (w!36 i_0!3))
(declare-fun x!48 (Vector!2) Real)
(define-fun t!49 () Real (x!48 i_0!3))
(declare-fun divide!50 (Real Real) Real)
(define-fun t!51 () Real (divide!50 t!49 t!5))
(assert (or (= t!5 0.0) (= (* t!51 t!5) t!49)))
(define-fun t!52 () Real (divide!50 t!30 t!37))
(assert (or (= t!37 0.0) (= (* t!52 t!37) t!30)))
(define-fun t!53 () Real (divide!50 t!51 t!52))
(assert (or (= t!52 0.0) (= (* t!53 t!52) t!51)))
(define-fun t!54 () Real (* t!37 t!49))
(define-fun t!55 () Real (* t!5 t!30))
(define-fun t!56 () Real (divide!50 t!54 t!55))
(assert (or (= t!55 0.0) (= (* t!56 t!55) t!54)))
(assert every!1)
(assert (or (not (= t!5 0.0)) t!7))
(assert (or (not (= t!30 0.0)) t!7))
(assert (or (not (= t!37 0.0)) t!7))
(assert (or (not (= 0.0 t!37)) t!7))
(assert (not (= t!53 t!56)))
(check-sat)
