; Rule reshape-of-iota-split-axis
;
; for  T: DType
; let  split = [A, a, b, B]
;      reshape(iota([A, a * b, B], 1, T), split)  =  iota(split, a, T) * b + iota(split, b, T)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T = s32
(set-logic ALL)
(declare-fun a!0 () Int)
(define-fun t!1 () Bool (>= a!0 0))
(declare-fun b!2 () Int)
(define-fun t!3 () Bool (>= b!2 0))
(declare-fun every!7 () Bool)
(declare-fun every!8 () Bool)
(assert t!1)
(assert t!3)
(assert every!7)
(assert every!8)
(assert (not (and every!7 every!8 t!3 t!1)))
(check-sat)
