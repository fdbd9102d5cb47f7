; Rule slice-of-same-insert
;
; for  x, u: Tensor; s, t: Ints
;      window(insert(x, u, s, t), s, u.shape, t)  =  u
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
(declare-fun u_shape!1 () Vector!0)
(declare-fun axis_0!2 () Int)
(declare-fun at!3 (Vector!0 Int) Int)
(define-fun t!4 () Int (at!3 u_shape!1 axis_0!2))
(declare-fun t!6 () Vector!0)
(define-fun t!7 () Int (at!3 t!6 axis_0!2))
(define-fun t!12 () Int (+ t!4 (- 1)))
(define-fun t!13 () Int (ite (>= t!12 0) t!12 0))
(declare-fun times!16 (Int Int) Int)
(define-fun t!17 () Int (times!16 t!13 t!7))
(define-fun t!24 () Int (+ (* (- 1) t!13) t!4 (- 1)))
(declare-fun quotient!25 (Int Int) Int)
(define-fun t!26 () Int (quotient!25 t!24 t!7))
(declare-fun remainder!27 (Int Int) Int)
(define-fun t!28 () Int (remainder!27 t!24 t!7))
(define-fun t!29 () Int (times!16 t!7 t!26))
(assert (= t!24 (+ t!29 t!28)))
(assert (=> (> t!7 0) (and (<= 0 t!28) (< t!28 t!7))))
(assert (=> (and (>= t!13 0) (< 0 t!7)) (<= (+ 0 t!13) t!17)))
(assert (=> (and (>= t!7 0) (< t!13 1)) (<= (+ t!17 t!7) t!7)))
(assert (=> (and (>= t!7 0) (< t!26 0)) (<= (+ t!29 t!7) 0)))
(assert (=> (and (>= t!7 0) (< (+ t!26 1) 0)) (<= (+ t!29 (* 2 t!7)) 0)))
(assert (=> (and (>= t!26 0) (< 0 t!7)) (<= (+ 0 t!26) t!29)))
(assert (>= t!4 0))
(assert (>= (+ t!7 (- 1)) 0))
(assert (not (= (+ t!26 t!13 (* (- 1) t!4) 1) 0)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!6 0)
(declare-fun i_0!7 () Vector!6)
(declare-fun witness_0!8 () Int)
(declare-fun at!9 (Vector!6 Int) Int)
(define-fun t!10 () Int (at!9 i_0!7 witness_0!8))
(declare-fun u_shape!11 () Vector!6)
(define-fun t!12 () Int (at!9 u_shape!11 witness_0!8))
(declare-fun A!15 () Int)
(define-fun t!17 () Bool (>= (+ (* (- 1) witness_0!8) A!15 (- 1)) 0))
(define-fun t!18 () Bool (>= witness_0!8 0))
(declare-fun every!20 () Bool)
(define-fun t!27 () Bool (not (and t!17 t!18)))
(declare-fun t!31 () Vector!6)
(define-fun t!32 () Int (at!9 t!31 witness_0!8))
(define-fun t!39 () Int (+ t!12 (- 1)))
(define-fun t!40 () Int (ite (>= t!39 0) t!39 0))
(declare-fun times!41 (Int Int) Int)
(define-fun t!42 () Int (times!41 t!40 t!32))
(define-fun t!51 () Int (times!41 t!10 t!32))
(declare-sort T!60 0)
(declare-fun u!61 (Vector!6) T!60)
(define-fun t!62 () T!60 (u!61 i_0!7))
(declare-fun each!63 () Vector!6)
(declare-fun x!64 (Vector!6) T!60)
(assert (=> (= 1 t!32) (= t!40 t!42)))
(assert (=> (= (+ 1 1) t!32) (= (+ t!40 t!40) t!42)))
(assert (=> (= 0 t!40) (= 0 t!42)))
(assert (=> (and (>= t!32 0) (< t!40 1)) (<= (+ t!42 t!32) t!32)))
(assert (=> (and (>= t!32 0) (< t!40 t!10)) (<= (+ t!42 t!32) t!51)))
(assert (=> (and (>= t!10 0) (< 0 t!32)) (<= (+ 0 t!10) t!51)))
(assert (=> (and (>= t!10 0) (< (+ 0 1) t!32)) (<= (+ 0 (* 2 t!10)) t!51)))
(assert (or (and (>= (+ t!10 (* (- 1) t!12)) 0) t!17 t!18) every!20))
(assert (or (>= (+ t!32 (- 1)) 0) t!27))
(assert (or t!27 (and (>= t!10 0) (>= (+ t!12 (* (- 1) t!51) (* (- 1) t!40) t!42 (- 1)) 0))))
(assert (not (= t!62 (ite every!20 t!62 (x!64 each!63)))))
(check-sat)
