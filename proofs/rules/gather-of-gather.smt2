; Rule gather-of-gather
;
; for  x: Tensor = tensor(n, W); i: Tensor = indices(m); j: Tensor = indices(G)
;      take(take(x, i), j)  =  take(x, take(i, j))
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun m!2 () Int)
(define-fun t!5 () Bool (>= (+ n!0 (- 1)) 0))
(define-fun t!7 () Bool (>= (+ m!2 (- 1)) 0))
(declare-fun every!8 () Bool)
(assert t!5)
(assert t!7)
(assert every!8)
(assert (not (and every!8 t!7 t!5)))
(check-sat)
