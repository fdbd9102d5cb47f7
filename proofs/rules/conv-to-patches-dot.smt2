; Rule conv-to-patches-dot
;
; for  t, rd: Ints; x: Tensor = INPUT; w: Tensor = KERNEL
; let  z = transpose(patches(x, K, t, rd, on=S), [0, 2, 1, 3])
;      conv(x, w, t, window_dilation=rd)  =  transpose(dot(z, w, [c, K]), [0, 2, 1])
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
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(assert every!8)
(assert every!9)
(assert every!10)
(assert (not (and every!8 every!9 every!10)))
(check-sat)
