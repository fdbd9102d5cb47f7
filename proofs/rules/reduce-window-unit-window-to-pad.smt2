; Rule reduce-window-unit-window-to-pad
;
; for  x: Tensor; e: Scalar; lo, hi: Ints; f: Reducer = one_of('add', 'minimum', 'maximum')
;      reduce_window(x, f, e, 1, 1, lo, hi)  =  pad(f(x, e), e, lo, hi)
; when same(f(e, e), e)
; and  lo + x.shape + hi >= 0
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = add
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(assert every!0)
(assert every!1)
(assert (not (and every!1 every!0)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}, f = add
(set-logic ALL)
(declare-fun every!7 () Bool)
(declare-fun witness_0!8 () Int)
(declare-fun A!9 () Int)
(define-fun t!11 () Bool (>= (+ (* (- 1) witness_0!8) A!9 (- 1)) 0))
(define-fun t!12 () Bool (>= witness_0!8 0))
(declare-sort Vector!13 0)
(declare-fun lo!14 () Vector!13)
(declare-fun at!15 (Vector!13 Int) Int)
(define-fun t!16 () Int (at!15 lo!14 witness_0!8))
(declare-fun hi!17 () Vector!13)
(define-fun t!18 () Int (at!15 hi!17 witness_0!8))
(declare-fun x_shape!19 () Vector!13)
(define-fun t!20 () Int (at!15 x_shape!19 witness_0!8))
(define-fun t!21 () Int (+ t!16 t!18 t!20))
(assert (or every!7 (and t!11 t!12 (not (= (+ t!16 t!18 t!20 (* (- 1) (ite (>= t!21 0) t!21 0))) 0)))))
(assert (or (>= t!21 0) (not (and t!11 t!12))))
(assert (not every!7))
(check-sat)
