; Rule dot-merge-batch-axes
;
; for  x: Tensor = tensor(B, M, K); y: Tensor = tensor(B, K, N)
; let  left, right = (reshape(x, [count(B), M, K]), reshape(y, [count(B), K, N]))
;      dot(x, y, K, B)  =  reshape(dot(left, right, K, count(B)), [B, M, N])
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
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(declare-fun every!3 () Bool)
(declare-sort Vector!46 0)
(declare-fun B!47 () Vector!46)
(declare-fun count!60 (Vector!46) Int)
(define-fun t!80 () Bool (>= (count!60 B!47) 0))
(assert every!0)
(assert every!1)
(assert every!2)
(assert every!3)
(assert t!80)
(assert (not (and every!2 every!3 every!1 every!0 t!80)))
(check-sat)
