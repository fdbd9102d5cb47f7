; Rule slice-of-splat
;
; for  v: Scalar; s, l, t: Ints
;      slice(splat(v, A), s, l, t)  =  splat(v, ceil_div(l - s, t))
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
(declare-fun witness_0!3 () Int)
(declare-fun A!4 () Int)
(define-fun t!6 () Bool (>= (+ (* (- 1) witness_0!3) A!4 (- 1)) 0))
(declare-sort Vector!7 0)
(declare-fun s!8 () Vector!7)
(declare-fun at!9 (Vector!7 Int) Int)
(define-fun t!10 () Int (at!9 s!8 witness_0!3))
(declare-fun l!11 () Vector!7)
(define-fun t!12 () Int (at!9 l!11 witness_0!3))
(define-fun t!13 () Int (+ (* (- 1) t!10) t!12 (- 1)))
(declare-fun t!14 () Vector!7)
(define-fun t!15 () Int (at!9 t!14 witness_0!3))
(declare-fun quotient!16 (Int Int) Int)
(define-fun t!17 () Int (quotient!16 t!13 t!15))
(declare-fun remainder!18 (Int Int) Int)
(define-fun t!19 () Int (remainder!18 t!13 t!15))
(declare-fun times!20 (Int Int) Int)
(define-fun t!21 () Int (times!20 t!15 t!17))
(assert (= t!13 (+ t!21 t!19)))
(assert (=> (> t!15 0) (and (<= 0 t!19) (< t!19 t!15))))
(define-fun t!24 () Bool (>= witness_0!3 0))
(declare-fun every!26 () Bool)
(define-fun t!30 () Bool (not (and t!6 t!24)))
(declare-fun A!31 () Vector!7)
(assert (=> (and (>= t!15 0) (< (+ t!17 1) 0)) (<= (+ t!21 (* 2 t!15)) 0)))
(assert (or (and t!6 (>= (+ (* (- 1) t!17) (- 2)) 0) t!24) every!26))
(assert (or (>= (+ t!15 (- 1)) 0) t!30))
(assert (or (and (>= (+ (at!9 A!31 witness_0!3) (* (- 1) t!12)) 0) (>= t!10 0) (>= (+ (* (- 1) t!10) t!12) 0)) t!30))
(assert (not every!26))
(check-sat)
