; Rule mul-of-exps
;
; for  x, y: Tensor
;      exp(x) * exp(y)  =  exp(x + y)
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
(define-fun t!8 () Real (+ t!5 t!7))
(declare-fun exponential!9 (Real) Real)
(define-fun t!10 () Real (exponential!9 t!8))
(define-fun t!11 () Real (exponential!9 t!5))
(define-fun t!12 () Real (exponential!9 t!7))
(assert (=> (= (+ t!5 t!7) t!8) (= (* t!11 t!12) t!10)))
(assert (not (= t!10 (* t!11 t!12))))
(check-sat)
