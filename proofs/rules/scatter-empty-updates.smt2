; Rule scatter-empty-updates
;
; for  x: Tensor; f: Reducer; d: Axes = INDEXED; i: Tensor = INDICES; u: Tensor = UPDATES
;      scatter(x, i, u, f, d)  =  x
; when some(u.shape == 0)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun M!0 () Int)
(declare-fun every!6 () Bool)
(declare-fun every!8 () Bool)
(declare-fun witness_0!11 () Int)
(declare-fun A!12 () Int)
(define-fun t!14 () Bool (>= (+ (* (- 1) witness_0!11) A!12 (- 1)) 0))
(define-fun t!15 () Bool (>= witness_0!11 0))
(declare-sort Vector!16 0)
(declare-fun K!17 () Vector!16)
(declare-fun at!18 (Vector!16 Int) Int)
(define-fun t!19 () Int (at!18 K!17 witness_0!11))
(declare-sort Vector!24 0)
(declare-fun G!25 () Vector!24)
(declare-fun witness_1!26 () Int)
(declare-fun at!27 (Vector!24 Int) Int)
(define-fun t!28 () Int (at!27 G!25 witness_1!26))
(define-fun t!30 () Bool (>= witness_1!26 0))
(declare-fun G!31 () Int)
(define-fun t!33 () Bool (>= (+ G!31 (* (- 1) witness_1!26) (- 1)) 0))
(declare-fun i_0!57 () Vector!16)
(define-fun t!58 () Int (at!18 i_0!57 witness_0!11))
(declare-fun k_0!64 () Vector!24)
(define-fun t!65 () Int (at!27 k_0!64 witness_1!26))
(declare-fun inverse_d_!71 () Vector!16)
(define-fun t!72 () Int (at!18 inverse_d_!71 witness_0!11))
(declare-fun i!80 (Vector!24 Int) Int)
(define-fun t!82 () Int (ite (and (>= (+ (* (- 1) t!72) M!0 (- 1)) 0) (>= t!72 0)) (i!80 k_0!64 t!72) 0))
(assert (or (not every!6) (not every!8)))
(assert (or every!6 (and t!14 t!15 (= t!19 0))))
(assert (or (and (= t!28 0) t!30 t!33) every!8))
(assert (or (not (and t!30 t!33)) (and (>= t!65 0) (>= (+ t!28 (* (- 1) t!65) (- 1)) 0))))
(assert (or (not (and t!14 t!15)) (and (>= (+ (* (- 1) t!58) t!82 t!19 (- 1)) 0) (>= (+ t!58 (* (- 1) t!82)) 0))))
(check-sat)
