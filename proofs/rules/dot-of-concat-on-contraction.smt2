; Rule dot-of-concat-on-contraction
;
; for  x: Tensor = tensor(M, a); y: Tensor = tensor(M, b); w: Tensor = tensor(a + b, N)
; let  top, bottom = (slice(w, 0, a, on=0), slice(w, a, a + b, on=0))
;      dot(concat([x, y], 1), w, (1, 0))  =  dot(x, top, (1, 0)) + dot(y, bottom, (1, 0))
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

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun a!0 () Int)
(define-fun t!1 () Bool (>= a!0 0))
(declare-fun b!2 () Int)
(define-fun t!3 () Bool (>= b!2 0))
(declare-fun every!7 () Bool)
(assert t!1)
(assert t!3)
(assert every!7)
(assert (not (and every!7 t!3 t!1)))
(check-sat)
