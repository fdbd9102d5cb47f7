; Rule reshape-of-iota-other-axes
;
; for  T: DType
;      reshape(iota([A, n, B], n, T), [C, n, D])  =  iota([C, n, D], n, T)
; when count(A) == count(C)
; and  count(B) == count(D)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T = s32
(set-logic ALL)
(declare-fun n!0 () Int)
(define-fun t!1 () Bool (>= n!0 0))
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(assert t!1)
(assert every!4)
(assert every!5)
(assert (not (and every!5 every!4 t!1)))
(check-sat)
