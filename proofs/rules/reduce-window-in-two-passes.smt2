; Rule reduce-window-in-two-passes
;
; for  f: Monoid; x: Tensor = tensor(A, R); v: Ints = over(A); w: Ints = over(R)
; let  e = f.identity(x)
;      reduce_window(x, f, e, [v, w])  =  reduce_window(reduce_window(x, f, e, [v, 1]), f, e, [1, w])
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!2 () Bool)
(declare-fun every!3 () Bool)
(assert every!2)
(assert every!3)
(assert (not (and every!2 every!3)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!4 () Bool)
(declare-fun witness_0!5 () Int)
(declare-fun R!6 () Int)
(define-fun t!8 () Bool (>= (+ (* (- 1) witness_0!5) R!6 (- 1)) 0))
(define-fun t!9 () Bool (>= witness_0!5 0))
(declare-sort Vector!10 0)
(declare-fun w!11 () Vector!10)
(declare-fun at!12 (Vector!10 Int) Int)
(define-fun t!13 () Int (at!12 w!11 witness_0!5))
(declare-fun R!14 () Vector!10)
(define-fun t!15 () Int (at!12 R!14 witness_0!5))
(define-fun t!17 () Int (+ (* (- 1) t!13) (ite (>= 0 t!15) 0 t!15) 1))
(define-fun t!19 () Int (+ (* (- 1) t!13) t!15 1))
(declare-sort Vector!27 0)
(declare-fun A!28 () Vector!27)
(declare-fun witness_1!29 () Int)
(declare-fun at!30 (Vector!27 Int) Int)
(declare-fun v!32 () Vector!27)
(define-fun t!34 () Int (+ (at!30 A!28 witness_1!29) (* (- 1) (at!30 v!32 witness_1!29)) 1))
(define-fun t!35 () Int (ite (>= 0 t!34) 0 t!34))
(declare-fun A!41 () Int)
(declare-fun every!45 () Bool)
(assert (or every!4 (and t!8 t!9 (not (= (+ (ite (>= 0 t!17) 0 t!17) (* (- 1) (ite (>= t!19 0) t!19 0))) 0)))))
(assert (or (and (not (= (+ t!35 (* (- 1) (ite (>= t!35 0) t!35 0))) 0)) (>= witness_1!29 0) (>= (+ A!41 (* (- 1) witness_1!29) (- 1)) 0)) every!45))
(assert (or (>= t!15 0) (not (and t!8 t!9))))
(assert (not (and every!4 every!45)))
(check-sat)
