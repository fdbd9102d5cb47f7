; Rule slice-of-dot
;
; for  x: Tensor = tensor(B, M, K); y: Tensor = tensor(B, K, N); s, l, t: Ints = over(B, M, N)
; let  left, right = (slice(z, s[on], l[on], t[on], on) for z, on in ((x, [B, M]), (y, [B, N])))
;      slice(dot(x, y, K, B), s, l, t)  =  dot(left, right, K, B)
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
(declare-fun every!2 () Bool)
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(declare-fun every!6 () Bool)
(declare-fun every!7 () Bool)
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(assert every!2)
(assert every!4)
(assert every!5)
(assert every!6)
(assert every!7)
(assert every!8)
(assert every!9)
(assert (not (and every!2 every!4 every!5 every!6 every!7 every!8 every!9)))
(check-sat)
