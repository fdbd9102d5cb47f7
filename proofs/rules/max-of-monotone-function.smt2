; Rule max-of-monotone-function
;
; for  x, y: Tensor; g: Unary = one_of('tanh', 'erf', 'logistic', 'cbrt')
;      maximum(g(x), g(y))  =  g(maximum(x, y))
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; floats; real.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun y!4 (Vector!2) Real)
(define-fun t!5 () Real (y!4 i_0!3))
(declare-fun x!6 (Vector!2) Real)
(define-fun t!7 () Real (x!6 i_0!3))
(declare-fun tanh!9 (Real) Real)
(define-fun t!11 () Real (tanh!9 t!5))
(define-fun t!12 () Real (tanh!9 t!7))
(assert (and (= (< t!5 t!7) (< t!11 t!12)) (= (< t!7 t!5) (< t!12 t!11))))
(assert (not (= (tanh!9 (ite (< t!5 t!7) t!7 t!5)) (ite (< t!11 t!12) t!12 t!11))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun y!4 (Vector!2) Real)
(define-fun t!5 () Real (y!4 i_0!3))
(declare-fun erf!6 (Real) Real)
(define-fun t!7 () Real (erf!6 t!5))
(declare-fun x!8 (Vector!2) Real)
(define-fun t!9 () Real (x!8 i_0!3))
(define-fun t!10 () Real (erf!6 t!9))
(assert (and (= (< t!5 t!9) (< t!7 t!10)) (= (< t!9 t!5) (< t!10 t!7))))
(assert (not (= (ite (< t!7 t!10) t!10 t!7) (erf!6 (ite (< t!5 t!9) t!9 t!5)))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun y!4 (Vector!2) Real)
(define-fun t!5 () Real (y!4 i_0!3))
(declare-fun logistic!6 (Real) Real)
(define-fun t!7 () Real (logistic!6 t!5))
(declare-fun x!8 (Vector!2) Real)
(define-fun t!9 () Real (x!8 i_0!3))
(define-fun t!10 () Real (logistic!6 t!9))
(assert (and (= (< t!5 t!9) (< t!7 t!10)) (= (< t!9 t!5) (< t!10 t!7))))
(assert (not (= (ite (< t!7 t!10) t!10 t!7) (logistic!6 (ite (< t!5 t!9) t!9 t!5)))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun y!4 (Vector!2) Real)
(define-fun t!5 () Real (y!4 i_0!3))
(declare-fun cbrt!6 (Real) Real)
(define-fun t!7 () Real (cbrt!6 t!5))
(declare-fun x!8 (Vector!2) Real)
(define-fun t!9 () Real (x!8 i_0!3))
(define-fun t!10 () Real (cbrt!6 t!9))
(assert (and (= (< t!5 t!9) (< t!7 t!10)) (= (< t!9 t!5) (< t!10 t!7))))
(assert (not (= (ite (< t!7 t!10) t!10 t!7) (cbrt!6 (ite (< t!5 t!9) t!9 t!5)))))
(check-sat)
