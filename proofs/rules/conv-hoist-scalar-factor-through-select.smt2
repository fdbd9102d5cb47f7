; Rule conv-hoist-scalar-factor-through-select
;
; for  v: Scalar; win: Window = Window(); p: Mask = INPUT; x, y: Tensor = INPUT; w: Tensor = KERNEL
;      conv(select(p, x * v, y), w, *win)  =  conv(select(p, x, y), w, *win) * v
; when y == 0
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
(declare-fun b!0 () Int)
(define-fun t!1 () Bool (>= b!0 0))
(declare-fun o!4 () Int)
(define-fun t!5 () Bool (>= o!4 0))
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(declare-fun A!13 () Int)
(declare-sort Vector!16 0)
(declare-fun win_base_dilation!17 () Vector!16)
(declare-fun at!18 (Vector!16 Int) Int)
(declare-fun K!26 () Vector!16)
(declare-fun every!36 () Bool)
(declare-fun win_window_dilation!37 () Vector!16)
(declare-fun witness_2!38 () Int)
(define-fun t!39 () Int (at!18 win_window_dilation!37 witness_2!38))
(declare-fun S!40 () Vector!16)
(define-fun t!41 () Int (at!18 S!40 witness_2!38))
(define-fun t!42 () Int (+ t!41 (- 1)))
(define-fun t!43 () Int (ite (>= 0 t!42) 0 t!42))
(declare-fun times!45 (Int Int) Int)
(declare-fun win_low!49 () Vector!16)
(declare-fun win_high!51 () Vector!16)
(define-fun t!53 () Int (+ t!39 t!41 (* (- 1) t!43) (* (- 1) (times!45 t!39 (at!18 K!26 witness_2!38))) (times!45 (at!18 win_base_dilation!17 witness_2!38) t!43) (at!18 win_low!49 witness_2!38) (at!18 win_high!51 witness_2!38) (- 1)))
(declare-fun win_stride!54 () Vector!16)
(declare-fun quotient!56 (Int Int) Int)
(define-fun t!61 () Int (+ (quotient!56 t!53 (at!18 win_stride!54 witness_2!38)) 1))
(assert t!1)
(assert t!5)
(assert every!8)
(assert every!9)
(assert every!10)
(assert every!11)
(assert (or every!36 (and (>= (+ (* (- 1) (ite (>= 0 t!61) 0 t!61)) (- 1)) 0) (>= witness_2!38 0) (>= (+ A!13 (* (- 1) witness_2!38) (- 1)) 0))))
(assert (not (and every!8 every!9 every!36 t!1 every!10 t!5 every!11)))
(check-sat)
