; Rule reduce-of-gathered-rows
;
; for  f: Reducer; e: Scalar; x: Tensor = tensor(n, W); i: Tensor = indices(G)
;      reduce(take(x, i), f, e, W)  =  take(reduce(x, f, e, W), i)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, f = f
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(assert (>= n!0 0))
(assert (>= (+ n!0 (- 1)) 0))
(assert every!4)
(assert every!5)
(assert (>= (* (- 1) n!0) 0))
(check-sat)
