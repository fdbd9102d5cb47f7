; Rule gather-of-splat
;
; for  v: Scalar; k: Ints; C: Axes; d: Axes = INDEXED; i: Tensor = INDICES
; let  y = gather(splat(v, A), i, d, k, collapsed=C)
;      y  =  splat(v, y.shape)
; when count(A) > 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: broadcast: sizes must not be negative
(set-logic ALL)
(declare-sort Vector!6 0)
(declare-fun A!7 () Vector!6)
(declare-fun A!20 () Int)
(declare-fun at!23 (Vector!6 Int) Int)
(declare-fun axis_0!49 () Int)
(define-fun t!50 () Bool (>= axis_0!49 0))
(declare-fun rest_C_!51 () Int)
(define-fun t!53 () Bool (>= (+ rest_C_!51 (* (- 1) axis_0!49) (- 1)) 0))
(declare-sort Vector!56 0)
(declare-fun rest_C_!57 () Vector!56)
(declare-fun at!58 (Vector!56 Int) Int)
(define-fun t!59 () Int (at!58 rest_C_!57 axis_0!49))
(define-fun t!66 () Bool (and (>= t!59 0) (>= (+ A!20 (* (- 1) t!59) (- 1)) 0)))
(declare-fun k!85 () Vector!6)
(define-fun t!86 () Int (at!23 k!85 t!59))
(assert t!50)
(assert t!53)
(assert (or t!66 (not (and t!50 t!53))))
(assert (or (and (>= (+ (at!23 A!7 t!59) (* (- 1) t!86)) 0) (>= t!86 0)) (not t!66)))
(assert (>= (+ (* (- 1) t!86) (- 1)) 0))
(check-sat)
