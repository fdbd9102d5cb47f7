; Rule sort-trivial-axis
;
; for  x: Tensor; d: Axis; less: Comparator
;      sort(x, d, less)  =  x
; when (x.shape[d] <= 1) | some(x.shape == 0)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun d!0 () Int)
(define-fun t!1 () Bool (>= d!0 0))
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) d!0) A!2 (- 1)) 0))
(declare-sort Vector!7 0)
(declare-fun x_shape!8 () Vector!7)
(declare-fun at!9 (Vector!7 Int) Int)
(define-fun t!10 () Int (at!9 x_shape!8 d!0))
(declare-fun every!13 () Bool)
(declare-fun witness_0!16 () Int)
(define-fun t!18 () Bool (>= (+ (* (- 1) witness_0!16) A!2 (- 1)) 0))
(define-fun t!19 () Int (at!9 x_shape!8 witness_0!16))
(define-fun t!21 () Bool (>= witness_0!16 0))
(declare-fun every!25 () Bool)
(declare-fun each!27 () Vector!7)
(declare-sort T!28 0)
(declare-fun x!29 (Vector!7) T!28)
(declare-fun i_0!31 () Vector!7)
(define-fun t!33 () Bool (= (x!29 each!27) (x!29 i_0!31)))
(declare-fun witness_1!35 () Int)
(define-fun t!36 () Bool (>= witness_1!35 0))
(define-fun t!38 () Bool (>= (+ A!2 (* (- 1) witness_1!35) (- 1)) 0))
(define-fun t!39 () Int (at!9 i_0!31 witness_1!35))
(declare-fun sorted_source!42 () Int)
(define-fun t!69 () Int (at!9 i_0!31 d!0))
(define-fun t!75 () Int (at!9 i_0!31 witness_0!16))
(assert t!1)
(assert t!4)
(assert (or (>= (+ (* (- 1) t!10) 1) 0) (not every!13)))
(assert (or every!13 (and t!18 (= t!19 0) t!21)))
(assert (or (not every!25) t!33))
(assert (or every!25 (and t!36 t!38 (not (= (+ t!39 (* (- 1) (ite (= (+ d!0 (* (- 1) witness_1!35)) 0) sorted_source!42 t!39))) 0)))))
(assert (or (>= (* (- 1) t!10) 0) (and (>= (+ t!10 (* (- 1) sorted_source!42) (- 1)) 0) (>= sorted_source!42 0))))
(assert (or (and (>= t!69 0) (>= (+ t!10 (* (- 1) t!69) (- 1)) 0)) (not (and t!1 t!4))))
(assert (or (and (>= t!75 0) (>= (+ (* (- 1) t!75) t!19 (- 1)) 0)) (not (and t!18 t!21))))
(assert (or (not (and t!36 t!38)) (and (>= (+ (* (- 1) t!39) (at!9 x_shape!8 witness_1!35) (- 1)) 0) (>= t!39 0))))
(assert (not t!33))
(check-sat)
