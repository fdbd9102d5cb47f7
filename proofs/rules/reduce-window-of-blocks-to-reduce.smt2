; Rule reduce-window-of-blocks-to-reduce
;
; for  f: Monoid; x: Tensor = tensor(A, a * b)
; let  e = f.identity(x)
;      reduce_window(x, f, e, [1, b], [1, b])  =  reduce(reshape(x, [A, a, b]), f, e, b)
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
(declare-fun a!0 () Int)
(define-fun t!1 () Bool (>= a!0 0))
(declare-fun b!2 () Int)
(define-fun t!3 () Bool (>= b!2 0))
(declare-fun every!9 () Bool)
(assert t!1)
(assert t!3)
(assert every!9)
(assert (not (and every!9 t!3 t!1)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun a!0 () Int)
(declare-fun b!2 () Int)
(declare-fun times!6 (Int Int) Int)
(define-fun t!7 () Int (times!6 a!0 b!2))
(declare-fun witness_0!10 () Int)
(declare-fun A!11 () Int)
(define-fun t!13 () Bool (>= (+ (* (- 1) witness_0!10) A!11 (- 1)) 0))
(define-fun t!14 () Bool (>= witness_0!10 0))
(declare-sort Vector!15 0)
(declare-fun A!16 () Vector!15)
(declare-fun at!17 (Vector!15 Int) Int)
(define-fun t!18 () Int (at!17 A!16 witness_0!10))
(declare-fun every!24 () Bool)
(define-fun t!31 () Int (+ t!7 (* (- 1) b!2)))
(declare-fun quotient!32 (Int Int) Int)
(define-fun t!33 () Int (quotient!32 t!31 b!2))
(declare-fun remainder!34 (Int Int) Int)
(define-fun t!35 () Int (remainder!34 t!31 b!2))
(define-fun t!36 () Int (times!6 b!2 t!33))
(assert (= t!31 (+ t!36 t!35)))
(assert (=> (> b!2 0) (and (<= 0 t!35) (< t!35 b!2))))
(define-fun t!37 () Int (+ t!33 1))
(assert (=> (and (>= b!2 0) (< a!0 t!33)) (<= (+ t!7 b!2) t!36)))
(assert (=> (= a!0 t!33) (= t!7 t!36)))
(assert (=> (and (>= b!2 0) (< (+ t!33 1) a!0)) (<= (+ t!36 (* 2 b!2)) t!7)))
(assert (>= a!0 0))
(assert (>= b!2 0))
(assert (>= (+ b!2 (- 1)) 0))
(assert (or (and t!13 t!14 (not (= (+ (ite (>= 0 t!18) 0 t!18) (* (- 1) t!18)) 0))) every!24))
(assert (or (not (and t!13 t!14)) (>= t!18 0)))
(assert (not (and (= (+ (ite (>= t!37 0) t!37 0) (* (- 1) a!0)) 0) every!24)))
(check-sat)
