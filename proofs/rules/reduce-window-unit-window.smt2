; Rule reduce-window-unit-window
;
; for  x: Tensor; e: Scalar; lo, hi: Ints; f: Reducer = one_of('add', 'minimum', 'maximum')
;      reduce_window(x, f, e, 1, 1, lo, hi)  =  f(x, e)
; when (lo == 0) & (hi == 0)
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
(declare-fun witness_0!2 () Int)
(declare-fun A!3 () Int)
(define-fun t!5 () Bool (>= (+ (* (- 1) witness_0!2) A!3 (- 1)) 0))
(define-fun t!6 () Bool (>= witness_0!2 0))
(declare-sort Vector!7 0)
(declare-fun x_shape!8 () Vector!7)
(declare-fun at!9 (Vector!7 Int) Int)
(define-fun t!10 () Int (at!9 x_shape!8 witness_0!2))
(define-fun t!18 () Bool (not (and t!5 t!6)))
(declare-fun lo!20 () Vector!7)
(declare-fun hi!23 () Vector!7)
(assert every!0)
(assert every!1)
(assert (or (and t!5 t!6 (>= (+ (* (- 1) t!10) (- 1)) 0)) every!0))
(assert (>= A!3 0))
(assert (or (>= t!10 0) t!18))
(assert (or (and (= (at!9 lo!20 witness_0!2) 0) (= (at!9 hi!23 witness_0!2) 0)) t!18))
(assert (not every!0))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}, f = add
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(declare-fun witness_0!3 () Int)
(declare-fun A!4 () Int)
(define-fun t!6 () Bool (>= (+ (* (- 1) witness_0!3) A!4 (- 1)) 0))
(declare-sort Vector!7 0)
(declare-fun x_shape!8 () Vector!7)
(declare-fun at!9 (Vector!7 Int) Int)
(define-fun t!10 () Int (at!9 x_shape!8 witness_0!3))
(declare-fun lo!11 () Vector!7)
(define-fun t!12 () Int (at!9 lo!11 witness_0!3))
(declare-fun hi!13 () Vector!7)
(define-fun t!14 () Int (at!9 hi!13 witness_0!3))
(define-fun t!15 () Int (+ t!12 t!14 t!10))
(define-fun t!20 () Bool (>= witness_0!3 0))
(define-fun t!26 () Bool (not (and t!6 t!20)))
(assert every!0)
(assert every!1)
(assert (or every!2 (and t!6 (not (= (+ t!10 (* (- 1) (ite (>= t!15 0) t!15 0))) 0)) t!20)))
(assert (>= A!4 0))
(assert (or (>= t!10 0) t!26))
(assert (or (and (= t!12 0) (= t!14 0)) t!26))
(assert (not every!2))
(check-sat)
