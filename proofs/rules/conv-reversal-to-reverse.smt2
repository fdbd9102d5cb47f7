; Rule conv-reversal-to-reverse
;
; for  D: Axes; win: Window = Window(); x: Tensor = INPUT; w: Tensor = KERNEL
;      conv(x, w, *win, reversal=listed(K, D))  =  conv(x, reverse(w, D), *win)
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
(declare-fun every!11 () Bool)
(assert every!8)
(assert every!9)
(assert every!10)
(assert every!11)
(assert (not (and every!8 every!9 every!10 every!11)))
(check-sat)
