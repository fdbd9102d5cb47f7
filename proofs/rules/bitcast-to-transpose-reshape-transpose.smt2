; Rule bitcast-to-transpose-reshape-transpose
;
; for  L1: Permutation; L2: Permutation = over(B); x: Tensor = tensor(A, layout='L1')
;      bitcast(x, B, L2)  =  transpose(reshape(transpose(x, L1), B[L2]), inv(L2))
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: reshape: sizes must not be negative
(set-logic ALL)
(declare-sort Vector!6 0)
(declare-fun B!7 () Vector!6)
(declare-fun at!62 (Vector!6 Int) Int)
(declare-fun B!66 () Int)
(declare-fun axis_0!90 () Int)
(define-fun t!91 () Bool (>= axis_0!90 0))
(define-fun t!93 () Bool (>= (+ B!66 (* (- 1) axis_0!90) (- 1)) 0))
(declare-fun L2!95 () Vector!6)
(define-fun t!96 () Int (at!62 L2!95 axis_0!90))
(define-fun t!103 () Bool (>= (+ B!66 (* (- 1) t!96) (- 1)) 0))
(define-fun t!104 () Bool (>= t!96 0))
(define-fun t!106 () Bool (not (and t!103 t!104)))
(define-fun t!126 () Int (at!62 B!7 t!96))
(assert t!91)
(assert t!93)
(assert (or (and (not (and t!91 t!93)) t!106) (and t!103 t!104 t!91 t!93)))
(assert (or (>= t!126 0) t!106))
(assert (>= (+ (* (- 1) t!126) (- 1)) 0))
(check-sat)
