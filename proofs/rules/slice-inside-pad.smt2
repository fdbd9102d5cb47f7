; Rule slice-inside-pad
;
; for  x: Tensor; v: Scalar; lo, hi, s, l, t: Ints
;      slice(pad(x, v, lo, hi), s, l, t)  =  slice(x, s - lo, l - lo, t)
; when s >= lo
; and  l <= lo + x.shape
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
(declare-fun every!1 () Bool)
(declare-fun every!6 () Bool)
(declare-fun witness_0!7 () Int)
(declare-fun A!8 () Int)
(define-fun t!10 () Bool (>= (+ (* (- 1) witness_0!7) A!8 (- 1)) 0))
(declare-sort Vector!11 0)
(declare-fun lo!12 () Vector!11)
(declare-fun at!13 (Vector!11 Int) Int)
(define-fun t!14 () Int (at!13 lo!12 witness_0!7))
(declare-fun x_shape!15 () Vector!11)
(define-fun t!16 () Int (at!13 x_shape!15 witness_0!7))
(declare-fun l!17 () Vector!11)
(define-fun t!18 () Int (at!13 l!17 witness_0!7))
(define-fun t!20 () Bool (>= (+ t!14 t!16 (* (- 1) t!18)) 0))
(declare-fun s!21 () Vector!11)
(define-fun t!22 () Int (at!13 s!21 witness_0!7))
(define-fun t!24 () Bool (>= (+ (* (- 1) t!22) t!18) 0))
(define-fun t!26 () Bool (>= (+ t!22 (* (- 1) t!14)) 0))
(define-fun t!29 () Bool (>= witness_0!7 0))
(define-fun t!45 () Bool (not (and t!10 t!29)))
(declare-fun hi!65 () Vector!11)
(assert every!1)
(assert (or every!6 (and t!10 (not (and t!20 t!24 t!26)) t!29)))
(assert (or t!26 t!45))
(assert (or t!20 t!45))
(assert (or (and (>= (+ t!14 (at!13 hi!65 witness_0!7) t!16 (* (- 1) t!18)) 0) (>= t!22 0) t!24) t!45))
(assert (not (and every!6 every!1)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun witness_0!8 () Int)
(declare-fun A!9 () Int)
(define-fun t!11 () Bool (>= (+ (* (- 1) witness_0!8) A!9 (- 1)) 0))
(define-fun t!12 () Bool (>= witness_0!8 0))
(declare-sort Vector!13 0)
(declare-fun s!14 () Vector!13)
(declare-fun at!15 (Vector!13 Int) Int)
(define-fun t!16 () Int (at!15 s!14 witness_0!8))
(declare-fun lo!17 () Vector!13)
(define-fun t!18 () Int (at!15 lo!17 witness_0!8))
(declare-fun i_0!19 () Vector!13)
(define-fun t!20 () Int (at!15 i_0!19 witness_0!8))
(declare-fun t!21 () Vector!13)
(define-fun t!22 () Int (at!15 t!21 witness_0!8))
(declare-fun times!23 (Int Int) Int)
(define-fun t!24 () Int (times!23 t!20 t!22))
(declare-fun x_shape!27 () Vector!13)
(define-fun t!28 () Int (at!15 x_shape!27 witness_0!8))
(declare-fun every!34 () Bool)
(define-fun t!39 () Bool (not (and t!11 t!12)))
(declare-fun l!52 () Vector!13)
(define-fun t!53 () Int (at!15 l!52 witness_0!8))
(define-fun t!64 () Bool (>= t!20 0))
(declare-fun quotient!66 (Int Int) Int)
(declare-fun each!81 () Vector!13)
(declare-sort T!82 0)
(declare-fun x!83 (Vector!13) T!82)
(define-fun t!84 () T!82 (x!83 each!81))
(declare-fun v!85 () T!82)
(assert (=> (and (>= t!20 0) (< 0 t!22)) (<= (+ 0 t!20) t!24)))
(assert (or (and t!11 t!12 (not (and (>= (+ t!16 (* (- 1) t!18) t!24) 0) (>= (+ (* (- 1) t!16) t!18 t!28 (* (- 1) t!24) (- 1)) 0)))) every!34))
(assert (or (>= (+ t!22 (- 1)) 0) t!39))
(assert (or (>= (+ t!16 (* (- 1) t!18)) 0) t!39))
(assert (or (>= (+ t!18 t!28 (* (- 1) t!53)) 0) t!39))
(assert (or (and t!64 (>= (+ (* (- 1) t!20) (quotient!66 (+ (* (- 1) t!16) t!53 (- 1)) t!22)) 0)) t!39))
(assert (or (and t!64 (>= (+ (* (- 1) t!16) (* (- 1) t!24) t!53 (- 1)) 0)) t!39))
(assert (not (= t!84 (ite every!34 t!84 v!85))))
(check-sat)
