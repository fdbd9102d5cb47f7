; Rule select-greater-pred-to-or
;
; for  p, q: Tensor; cmp: Binary = one_of('GT', 'GE')
;      select(cmp(p, q), p, q)  =  p | q
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; pred; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun q!4 (Vector!2) Bool)
(define-fun t!5 () Bool (q!4 i_0!3))
(declare-fun p!6 (Vector!2) Bool)
(define-fun t!7 () Bool (p!6 i_0!3))
(assert every!0)
(assert every!1)
(assert (not (= (or t!5 t!7) (ite (and (not t!5) t!7) t!7 t!5))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun p!4 (Vector!2) Bool)
(define-fun t!5 () Bool (p!4 i_0!3))
(declare-fun q!6 (Vector!2) Bool)
(define-fun t!7 () Bool (q!6 i_0!3))
(assert every!0)
(assert every!1)
(assert (not (= (ite (and (not t!5) t!7) t!7 t!5) (or t!7 t!5))))
(check-sat)
