; Rule pow-of-exp
;
; for  x, y: Tensor
;      exp(x) ** y  =  exp(x * y)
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
(declare-fun y!4 (Vector!2) Real)
(define-fun t!5 () Real (y!4 i_0!3))
(declare-fun x!6 (Vector!2) Real)
(define-fun t!7 () Real (x!6 i_0!3))
(define-fun t!8 () Real (* t!5 t!7))
(declare-fun exponential!9 (Real) Real)
(define-fun t!10 () Real (exponential!9 t!8))
(define-fun t!11 () Real (exponential!9 t!7))
(assert (> t!11 0.0))
(declare-fun power!12 (Real Real) Real)
(define-fun t!13 () Real (power!12 t!11 t!5))
(define-fun t!14 () Real (ite (< t!11 0.0) (- t!11) t!11))
(declare-fun log!15 (Real) Real)
(define-fun t!16 () Real (log!15 t!14))
(define-fun t!17 () Real (exponential!9 t!16))
(assert (=> (> t!14 0.0) (= t!17 t!14)))
(define-fun t!18 () Real (* t!5 t!16))
(define-fun t!19 () Real (exponential!9 t!18))
(assert (=> (> t!11 0.0) (= t!13 t!19)))
(assert (and (= (< t!8 t!18) (< t!10 t!19)) (= (< t!18 t!8) (< t!19 t!10))))
(assert (and (= (< t!7 t!16) (< t!11 t!17)) (= (< t!16 t!7) (< t!17 t!11))))
(assert (not (= t!10 t!13)))
(check-sat)
