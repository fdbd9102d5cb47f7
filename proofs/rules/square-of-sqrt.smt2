; Rule square-of-sqrt
;
; for  x: Tensor
;      sqrt(x) * sqrt(x)  =  x
; when x >= 0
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
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Real)
(define-fun t!6 () Real (x!5 i_0!4))
(declare-fun sqrt!31 (Real) Real)
(define-fun t!32 () Real (sqrt!31 t!6))
(assert (=> (>= t!6 0.0) (and (>= t!32 0.0) (= (* t!32 t!32) t!6))))
(assert every!1)
(assert (or (not every!1) (or (< 0.0 t!6) (= 0.0 t!6))))
(assert (not (= (* t!32 t!32) t!6)))
(check-sat)
