; Rule prefix-of-sort-to-top-k
;
; for  k: Int; x: Tensor = tensor(A, n)
; let  greater = Elementwise('GT', total_order=x.dtype.is_float)
;      slice(sort(x, n, greater), 0, k, on=n)  =  top_k(x, k)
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
(declare-fun k!2 () Int)
(define-fun t!3 () Bool (>= k!2 0))
(define-fun t!5 () Bool (>= (+ n!0 (* (- 1) k!2)) 0))
(declare-fun every!6 () Bool)
(assert (>= n!0 0))
(assert t!3)
(assert t!5)
(assert every!6)
(assert (not (and t!3 t!5)))
(check-sat)
