; Rule reduce-window-add-unit-axis
;
; for  x: Tensor; f: Reducer; e: Scalar; w, t, lo, hi: Ints
; let  windows = reduce_window(x, f, e, w, t, lo, hi)
;      windows
;   =  reshape(reduce_window(reshape(x, [x.shape, 1]), f, e, [w, 1], [t, 1], [lo, 0], [hi, 0]), windows.shape)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(declare-fun witness_0!3 () Int)
(declare-fun A!4 () Int)
(declare-sort Vector!7 0)
(declare-fun w!8 () Vector!7)
(declare-fun at!9 (Vector!7 Int) Int)
(declare-fun lo!11 () Vector!7)
(declare-fun hi!13 () Vector!7)
(declare-fun x_shape!15 () Vector!7)
(declare-fun t!18 () Vector!7)
(declare-fun quotient!20 (Int Int) Int)
(define-fun t!26 () Int (+ (quotient!20 (+ (* (- 1) (at!9 w!8 witness_0!3)) (at!9 lo!11 witness_0!3) (at!9 hi!13 witness_0!3) (at!9 x_shape!15 witness_0!3)) (at!9 t!18 witness_0!3)) 1))
(declare-fun every!32 () Bool)
(assert every!0)
(assert every!1)
(assert every!2)
(assert (or (and (>= (+ (* (- 1) witness_0!3) A!4 (- 1)) 0) (>= (+ (* (- 1) (ite (>= 0 t!26) 0 t!26)) (- 1)) 0) (>= witness_0!3 0)) every!32))
(assert (not (and every!32 every!0 every!1 every!2)))
(check-sat)
