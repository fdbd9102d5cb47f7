; Rule div-by-exp
;
; for  x, y: Tensor
;      x / exp(y)  =  x * exp(-y)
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
(declare-fun x!4 (Vector!2) Real)
(define-fun t!5 () Real (x!4 i_0!3))
(declare-fun y!6 (Vector!2) Real)
(define-fun t!7 () Real (y!6 i_0!3))
(declare-fun exponential!8 (Real) Real)
(define-fun t!9 () Real (exponential!8 t!7))
(assert (> t!9 0.0))
(declare-fun divide!10 (Real Real) Real)
(define-fun t!11 () Real (divide!10 t!5 t!9))
(assert (or (= t!9 0.0) (= (* t!11 t!9) t!5)))
(define-fun t!12 () Real (- t!7))
(define-fun t!13 () Real (exponential!8 t!12))
(assert (=> (= t!7 (- t!12)) (= (* t!9 t!13) 1.0)))
(assert (not (= t!11 (* t!13 t!5))))
(check-sat)
