; Rule dot-pad-to-aligned-sizes
;
; for  pm, pk, pn: Int; x: Tensor = tensor(B, m, k); y: Tensor = tensor(B, k, n)
; let  padded = dot(pad(x, 0, 0, [0, pm, pk]), pad(y, 0, 0, [0, pk, pn]), k + pk, B)
;      dot(x, y, k, B)  =  slice(padded, 0, [B, m, n])
; when pm >= 0
; and  pk >= 0
; and  pn >= 0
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
(declare-fun m!0 () Int)
(define-fun t!1 () Bool (>= m!0 0))
(declare-fun k!2 () Int)
(declare-fun n!4 () Int)
(define-fun t!5 () Bool (>= n!4 0))
(declare-fun pm!6 () Int)
(define-fun t!7 () Bool (>= pm!6 0))
(declare-fun pk!8 () Int)
(declare-fun pn!10 () Int)
(define-fun t!11 () Bool (>= pn!10 0))
(declare-fun every!12 () Bool)
(assert t!1)
(assert (>= k!2 0))
(assert t!5)
(assert t!7)
(assert (>= pk!8 0))
(assert t!11)
(assert every!12)
(assert (not (and t!11 (>= (+ pn!10 n!4) 0) (>= (+ pk!8 k!2) 0) every!12 (>= (+ m!0 pm!6) 0) t!7 t!1 t!5)))
(check-sat)
