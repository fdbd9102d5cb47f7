; Rule reshape-of-broadcast-operand-axes
;
; for  x: Tensor = tensor(A)
;      reshape(broadcast(x, [B, A, C]), [B, D, C])  =  broadcast(reshape(x, D), [B, D, C])
; when count(A) == count(D)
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
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(declare-fun every!3 () Bool)
(declare-sort Vector!4 0)
(declare-fun D!5 () Vector!4)
(declare-fun count!6 (Vector!4) Int)
(declare-sort Vector!8 0)
(declare-fun A!9 () Vector!8)
(declare-fun count!10 (Vector!8) Int)
(define-fun t!13 () Bool (= (+ (count!6 D!5) (* (- 1) (count!10 A!9))) 0))
(assert every!1)
(assert every!2)
(assert every!3)
(assert t!13)
(assert (not (and every!3 every!1 t!13 every!2)))
(check-sat)
