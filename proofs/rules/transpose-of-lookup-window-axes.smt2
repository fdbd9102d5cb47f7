; Rule transpose-of-lookup-window-axes
;
; for  x: Tensor = TABLE; i: Tensor = INDICES; p: Permutation = over(W)
;      transpose(lookup(x, i), [G, p])  =  lookup(transpose(x, [M, p]), i)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: gather: the window must fit in the operand
(set-logic ALL)
(declare-fun W!6 () Int)
(declare-fun axis_0!7 () Int)
(define-fun t!9 () Bool (>= (+ W!6 (* (- 1) axis_0!7) (- 1)) 0))
(define-fun t!11 () Bool (>= axis_0!7 0))
(declare-sort Vector!12 0)
(declare-fun p!14 () Vector!12)
(declare-fun at!15 (Vector!12 Int) Int)
(define-fun t!16 () Int (at!15 p!14 axis_0!7))
(define-fun t!21 () Bool (>= (+ W!6 (* (- 1) t!16) (- 1)) 0))
(define-fun t!22 () Bool (>= t!16 0))
(define-fun t!27 () Bool (not (and t!21 t!22)))
(declare-fun W!30 () Vector!12)
(define-fun t!31 () Int (at!15 W!30 t!16))
(assert t!9)
(assert t!11)
(assert (or (and t!21 t!9 t!11 t!22) (and (not (and t!9 t!11)) t!27)))
(assert (or (>= t!31 0) t!27))
(assert (>= (+ (* (- 1) t!31) (- 1)) 0))
(check-sat)
