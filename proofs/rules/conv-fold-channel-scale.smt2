; Rule conv-fold-channel-scale
;
; for  win: Window = Window(); x: Tensor = INPUT; w: Tensor = KERNEL; z: Tensor = tensor(b, o, A); s: Tensor =
;      tensor(o)
; let  scale = broadcast(s, z.shape)
;      (conv(x, w, *win) + z) * scale  =  conv(x, w * broadcast(s, w.shape), *win) + z * scale
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun c!2 () Int)
(define-fun t!3 () Bool (>= c!2 0))
(declare-fun o!4 () Int)
(define-fun t!5 () Bool (>= o!4 0))
(declare-fun every!7 () Bool)
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(assert t!3)
(assert t!5)
(assert every!7)
(assert every!8)
(assert every!9)
(assert every!10)
(assert every!11)
(assert (not (and every!7 every!8 every!9 t!3 every!10 t!5 every!11)))
(check-sat)
