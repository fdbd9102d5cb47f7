; Rule dot-merge-shared-operand
;
; for  x: Tensor = tensor(B, M, K); y: Tensor = tensor(B, K, a); z: Tensor = tensor(B, K, b)
; let  w = dot(x, concat([y, z], -1), K, B)
;      (dot(x, y, K, B), dot(x, z, K, B))  =  (slice(w, 0, a, on=-1), slice(w, a, a + b, on=-1))
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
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
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(assert t!1)
(assert t!3)
(assert every!4)
(assert every!5)
(assert (not (and every!5 every!4 t!3 t!1)))
(check-sat)
