; Rule conv-pad-output-features
;
; for  p: Int; win: Window = Window(); x: Tensor = INPUT; w: Tensor = KERNEL
; let  wider = conv(x, pad(w, 0, 0, p, on=o), *win)
;      conv(x, w, *win)  =  slice(wider, 0, o, on=1)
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
(define-fun t!3 () Bool (>= c!2 0))
(declare-fun o!4 () Int)
(define-fun t!5 () Bool (>= o!4 0))
(declare-fun p!6 () Int)
(define-fun t!7 () Bool (>= p!6 0))
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(declare-fun every!12 () Bool)
(declare-fun every!13 () Bool)
(declare-fun A!15 () Int)
(declare-sort Vector!18 0)
(declare-fun K!19 () Vector!18)
(declare-fun at!20 (Vector!18 Int) Int)
(declare-fun win_base_dilation!32 () Vector!18)
(declare-fun every!47 () Bool)
(declare-fun witness_3!48 () Int)
(declare-fun win_high!52 () Vector!18)
(declare-fun win_window_dilation!54 () Vector!18)
(define-fun t!55 () Int (at!20 win_window_dilation!54 witness_3!48))
(declare-fun times!57 (Int Int) Int)
(declare-fun S!59 () Vector!18)
(define-fun t!60 () Int (at!20 S!59 witness_3!48))
(define-fun t!61 () Int (+ t!60 (- 1)))
(define-fun t!62 () Int (ite (>= t!61 0) t!61 0))
(declare-fun win_low!65 () Vector!18)
(define-fun t!67 () Int (+ (at!20 win_high!52 witness_3!48) (* (- 1) (times!57 t!55 (at!20 K!19 witness_3!48))) (* (- 1) t!62) t!60 (times!57 t!62 (at!20 win_base_dilation!32 witness_3!48)) (at!20 win_low!65 witness_3!48) t!55 (- 1)))
(declare-fun win_stride!68 () Vector!18)
(declare-fun quotient!70 (Int Int) Int)
(define-fun t!75 () Int (+ (quotient!70 t!67 (at!20 win_stride!68 witness_3!48)) 1))
(assert t!1)
(assert t!3)
(assert t!5)
(assert t!7)
(assert every!9)
(assert every!10)
(assert every!11)
(assert every!12)
(assert every!13)
(assert (or every!47 (and (>= (+ (* (- 1) witness_3!48) A!15 (- 1)) 0) (>= witness_3!48 0) (>= (+ (* (- 1) (ite (>= t!75 0) t!75 0)) (- 1)) 0))))
(assert (not (and every!9 every!10 every!11 every!47 t!1 t!3 (>= (+ p!6 o!4) 0) every!12 t!5 every!13 t!7)))
(check-sat)
