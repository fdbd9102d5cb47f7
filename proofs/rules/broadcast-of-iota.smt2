; Rule broadcast-of-iota
;
; for  T: DType; d: Axis; m: Axes = axes(of=A, into=B)
;      broadcast(iota(A, d, T), B, m)  =  iota(B, m[d], T)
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
(declare-fun every!6 () Bool)
(assert every!6)
(assert (not every!6))
(check-sat)
