; Rule slice-undoes-pad
;
; for  x: Tensor; v: Scalar; lo, hi, gap: Ints
;      window(pad(x, v, lo, hi, gap), lo, x.shape, gap + 1)  =  x
; when lo >= 0
; and  hi >= 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same shape
(set-logic ALL)
(declare-sort Vector!0 0)
(declare-fun x_shape!1 () Vector!0)
(declare-fun axis_0!2 () Int)
(declare-fun at!3 (Vector!0 Int) Int)
(define-fun t!4 () Int (at!3 x_shape!1 axis_0!2))
(declare-fun gap!6 () Vector!0)
(define-fun t!7 () Int (at!3 gap!6 axis_0!2))
(define-fun t!11 () Int (+ t!4 (- 1)))
(define-fun t!12 () Int (ite (>= 0 t!11) 0 t!11))
(declare-fun times!13 (Int Int) Int)
(define-fun t!14 () Int (times!13 t!7 t!12))
(define-fun t!23 () Int (+ (* (- 1) t!12) t!4 (- 1)))
(define-fun t!24 () Int (+ t!7 1))
(declare-fun quotient!25 (Int Int) Int)
(define-fun t!26 () Int (quotient!25 t!23 t!24))
(declare-fun remainder!27 (Int Int) Int)
(define-fun t!28 () Int (remainder!27 t!23 t!24))
(define-fun t!29 () Int (times!13 t!24 t!26))
(assert (= t!23 (+ t!29 t!28)))
(assert (=> (> t!24 0) (and (<= 0 t!28) (< t!28 t!24))))
(assert (=> (= 0 t!12) (= 0 t!14)))
(assert (=> (and (>= t!7 0) (< t!12 1)) (<= (+ t!14 t!7) t!7)))
(assert (=> (and (>= t!24 0) (< 0 t!26)) (<= (+ 0 t!24) t!29)))
(assert (=> (= 0 t!26) (= 0 t!29)))
(assert (=> (and (>= t!24 0) (< t!26 0)) (<= (+ t!29 t!24) 0)))
(assert (=> (and (>= t!24 0) (< (+ t!26 1) 0)) (<= (+ t!29 (* 2 t!24)) 0)))
(assert (=> (and (>= t!26 0) (< 0 t!24)) (<= (+ 0 t!26) t!29)))
(assert (>= t!4 0))
(assert (>= t!7 0))
(assert (not (= (+ t!12 (* (- 1) t!4) t!26 1) 0)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!5 () Bool)
(declare-fun witness_0!6 () Int)
(declare-fun A!7 () Int)
(define-fun t!9 () Bool (>= (+ (* (- 1) witness_0!6) A!7 (- 1)) 0))
(declare-sort Vector!10 0)
(declare-fun i_0!11 () Vector!10)
(declare-fun at!12 (Vector!10 Int) Int)
(define-fun t!13 () Int (at!12 i_0!11 witness_0!6))
(declare-fun x_shape!14 () Vector!10)
(define-fun t!15 () Int (at!12 x_shape!14 witness_0!6))
(define-fun t!18 () Bool (>= witness_0!6 0))
(define-fun t!24 () Bool (not (and t!9 t!18)))
(declare-fun gap!26 () Vector!10)
(define-fun t!27 () Int (at!12 gap!26 witness_0!6))
(define-fun t!39 () Int (+ t!15 (- 1)))
(define-fun t!40 () Int (ite (>= t!39 0) t!39 0))
(declare-fun times!41 (Int Int) Int)
(define-fun t!42 () Int (times!41 t!40 t!27))
(define-fun t!43 () Int (times!41 t!13 t!27))
(declare-sort T!52 0)
(declare-fun x!53 (Vector!10) T!52)
(define-fun t!54 () T!52 (x!53 i_0!11))
(declare-fun v!55 () T!52)
(assert (=> (and (>= t!40 0) (< t!27 1)) (<= (+ t!42 t!40) t!40)))
(assert (=> (and (>= t!27 0) (< t!40 1)) (<= (+ t!42 t!27) t!27)))
(assert (=> (and (>= t!27 0) (< t!40 t!13)) (<= (+ t!42 t!27) t!43)))
(assert (=> (= t!13 t!40) (= t!43 t!42)))
(assert (=> (and (>= t!13 0) (< 0 t!27)) (<= (+ 0 t!13) t!43)))
(assert (=> (= 0 t!27) (= 0 t!43)))
(assert (or every!5 (and t!9 (>= (+ t!13 (* (- 1) t!15)) 0) t!18)))
(assert (or (>= t!27 0) t!24))
(assert (or (and (>= t!13 0) (>= (+ (* (- 1) t!13) t!42 t!15 (* (- 1) t!43) (- 1)) 0)) t!24))
(assert (not (= (ite every!5 t!54 v!55) t!54)))
(check-sat)
