; Rule log-of-exp
;
; for  x: Tensor
;      log(exp(x))  =  x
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
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun x!4 (Vector!2) Real)
(define-fun t!5 () Real (x!4 i_0!3))
(declare-fun exponential!6 (Real) Real)
(define-fun t!7 () Real (exponential!6 t!5))
(assert (> t!7 0.0))
(declare-fun log!8 (Real) Real)
(define-fun t!9 () Real (log!8 t!7))
(define-fun t!10 () Real (exponential!6 t!9))
(assert (=> (> t!7 0.0) (= t!10 t!7)))
(assert (and (= (< t!5 t!9) (< t!7 t!10)) (= (< t!9 t!5) (< t!10 t!7))))
(assert (not (= t!9 t!5)))
(check-sat)
