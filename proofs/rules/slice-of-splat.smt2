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
(define-fun t!7 () Bool (>= witness_0!3 0))
(declare-sort Vector!8 0)
(declare-fun t!9 () Vector!8)
(declare-fun at!10 (Vector!8 Int) Int)
(define-fun t!11 () Int (at!10 t!9 witness_0!3))
(define-fun t!13 () Bool (>= (+ t!11 (- 1)) 0))
(declare-fun s!14 () Vector!8)
(define-fun t!15 () Int (at!10 s!14 witness_0!3))
(declare-fun l!16 () Vector!8)
(define-fun t!17 () Int (at!10 l!16 witness_0!3))
(define-fun t!18 () Int (+ (* (- 1) t!15) t!17 (- 1)))
(declare-fun quotient!19 (Int Int) Int)
(define-fun t!20 () Int (quotient!19 t!18 t!11))
(declare-fun remainder!21 (Int Int) Int)
(define-fun t!22 () Int (remainder!21 t!18 t!11))
(declare-fun times!23 (Int Int) Int)
(define-fun t!24 () Int (times!23 t!11 t!20))
(assert (= t!18 (+ t!24 t!22)))
(assert (=> (> t!11 0) (and (<= 0 t!22) (< t!22 t!11))))
(declare-fun every!35 () Bool)
(define-fun t!39 () Bool (not (and t!6 t!7)))
(declare-fun A!40 () Vector!8)
(assert (=> (and (>= t!11 0) (< (+ t!20 1) 0)) (<= (+ t!24 (* 2 t!11)) 0)))
(assert (or (and t!6 t!7 (>= (+ (* (- 1) (ite t!13 (+ t!20 1) (* (- 1) (quotient!19 (+ t!15 (* (- 1) t!17)) t!11)))) (- 1)) 0)) every!35))
(assert (or t!13 t!39))
(assert (or (and (>= (+ (at!10 A!40 witness_0!3) (* (- 1) t!17)) 0) (>= t!15 0) (>= (+ (* (- 1) t!15) t!17) 0)) t!39))
(assert (not every!35))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!3 () Bool)
(declare-fun witness_0!4 () Int)
(declare-fun A!5 () Int)
(define-fun t!7 () Bool (>= (+ (* (- 1) witness_0!4) A!5 (- 1)) 0))
(define-fun t!8 () Bool (>= witness_0!4 0))
(declare-sort Vector!9 0)
(declare-fun t!10 () Vector!9)
(declare-fun at!11 (Vector!9 Int) Int)
(define-fun t!12 () Int (at!11 t!10 witness_0!4))
(define-fun t!14 () Bool (>= (+ t!12 (- 1)) 0))
(declare-fun s!15 () Vector!9)
(define-fun t!16 () Int (at!11 s!15 witness_0!4))
(declare-fun l!17 () Vector!9)
(define-fun t!18 () Int (at!11 l!17 witness_0!4))
(declare-fun quotient!20 (Int Int) Int)
(define-fun t!21 () Int (quotient!20 (+ (* (- 1) t!16) t!18 (- 1)) t!12))
(assert (or every!3 (and t!7 t!8 (not (= (+ (ite t!14 (+ t!21 1) (* (- 1) (quotient!20 (+ t!16 (* (- 1) t!18)) t!12))) (* (- 1) t!21) (- 1)) 0)))))
(assert (or t!14 (not (and t!7 t!8))))
(assert (not every!3))
(check-sat)
