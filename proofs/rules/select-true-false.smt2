; Rule select-true-false
;
; for  p: Tensor
;      select(p, literal(True, pred), False)  =  p
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; pred; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: same values, for T = pred
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun p!4 (Vector!2) Bool)
(define-fun t!5 () Bool (p!4 i_0!3))
(assert every!0)
(assert every!1)
(assert (not (= (ite t!5 true false) t!5)))
(check-sat)
