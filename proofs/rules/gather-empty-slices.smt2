; Rule gather-empty-slices
;
; for  x: Tensor; k: Ints; C: Axes; d: Axes = INDEXED; i: Tensor = INDICES
;      gather(x, i, d, k, collapsed=C)  =  0
; when some(k[rest(C)] == 0)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; indices:
; integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: broadcast: sizes must not be negative
(set-logic ALL)
(declare-sort Vector!7 0)
(declare-fun k!8 () Vector!7)
(declare-sort Vector!9 0)
(declare-fun rest_C_!10 () Vector!9)
(declare-fun at!12 (Vector!9 Int) Int)
(declare-fun at!14 (Vector!7 Int) Int)
(declare-fun rest_C_!18 () Int)
(declare-fun A!27 () Int)
(declare-fun axis_0!41 () Int)
(define-fun t!42 () Bool (>= axis_0!41 0))
(define-fun t!44 () Bool (>= (+ rest_C_!18 (* (- 1) axis_0!41) (- 1)) 0))
(define-fun t!45 () Int (at!12 rest_C_!10 axis_0!41))
(define-fun t!52 () Bool (and (>= t!45 0) (>= (+ A!27 (* (- 1) t!45) (- 1)) 0)))
(declare-fun x_shape!57 () Vector!7)
(define-fun t!86 () Int (at!14 k!8 t!45))
(assert t!42)
(assert t!44)
(assert (or t!52 (not (and t!42 t!44))))
(assert (or (and (>= (+ (* (- 1) t!86) (at!14 x_shape!57 t!45)) 0) (>= t!86 0)) (not t!52)))
(assert (>= (+ (* (- 1) t!86) (- 1)) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!5 () Bool)
(declare-sort Vector!7 0)
(declare-fun k!8 () Vector!7)
(declare-sort Vector!9 0)
(declare-fun rest_C_!10 () Vector!9)
(declare-fun witness_0!11 () Int)
(declare-fun at!12 (Vector!9 Int) Int)
(declare-fun at!14 (Vector!7 Int) Int)
(define-fun t!15 () Int (at!14 k!8 (at!12 rest_C_!10 witness_0!11)))
(define-fun t!17 () Bool (>= witness_0!11 0))
(declare-fun rest_C_!18 () Int)
(define-fun t!20 () Bool (>= (+ rest_C_!18 (* (- 1) witness_0!11) (- 1)) 0))
(declare-fun i_1!77 () Vector!9)
(define-fun t!78 () Int (at!12 i_1!77 witness_0!11))
(assert (not every!5))
(assert (or every!5 (and (= t!15 0) t!17 t!20)))
(assert (or (not (and t!17 t!20)) (and (>= (+ (* (- 1) t!78) t!15 (- 1)) 0) (>= t!78 0))))
(check-sat)
