; Rule div-of-exps
;
; for  x, y: Tensor
;      exp(x) / exp(y)  =  exp(x - y)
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
(declare-fun exponential!6 (Real) Real)
(define-fun t!7 () Real (exponential!6 t!5))
(assert (> t!7 0.0))
(declare-fun y!8 (Vector!2) Real)
(define-fun t!9 () Real (y!8 i_0!3))
(define-fun t!10 () Real (exponential!6 t!9))
(assert (> t!10 0.0))
(declare-fun divide!11 (Real Real) Real)
(define-fun t!12 () Real (divide!11 t!7 t!10))
(assert (or (= t!10 0.0) (= (* t!12 t!10) t!7)))
(define-fun t!14 () Real (+ (- t!9) t!5))
(define-fun t!15 () Real (exponential!6 t!14))
(assert (=> (= (+ t!9 t!14) t!5) (= (* t!10 t!15) t!7)))
(assert (not (= t!12 t!15)))
(check-sat)
