; Rule conv-pad-input-features
;
; for  p: Int; win: Window = Window(); x: Tensor = INPUT; w: Tensor = KERNEL
;      conv(x, w, *win)  =  conv(pad(x, 0, 0, p, on=c), pad(w, 0, 0, p, on=c), *win)
; when p >= 0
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
(declare-fun b!0 () Int)
(define-fun t!1 () Bool (>= b!0 0))
(declare-fun c!2 () Int)
(declare-fun o!4 () Int)
(define-fun t!5 () Bool (>= o!4 0))
(declare-fun p!6 () Int)
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(declare-fun every!12 () Bool)
(declare-fun every!13 () Bool)
(assert t!1)
(assert (>= c!2 0))
(assert t!5)
(assert (>= p!6 0))
(assert every!8)
(assert every!9)
(assert every!10)
(assert every!11)
(assert every!12)
(assert every!13)
(assert (not (and every!9 every!10 every!11 every!8 t!1 every!12 t!5 (>= (+ p!6 c!2) 0) every!13)))
(check-sat)
