; Rule copy-to-row-major-transpose
;
; for  L1, L2: Permutation; x: Tensor = tensor(A, layout='L1')
;      copy(x, L2)  =  bitcast(transpose(bitcast(x, A[L1]), inv(L1)[L2]), A, L2)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: bitcast: sizes must not be negative
(set-logic ALL)
(declare-fun A!1 () Int)
(declare-fun axis_0!2 () Int)
(define-fun t!4 () Bool (>= (+ A!1 (* (- 1) axis_0!2) (- 1)) 0))
(define-fun t!6 () Bool (>= axis_0!2 0))
(declare-sort Vector!7 0)
(declare-fun L1!9 () Vector!7)
(declare-fun at!10 (Vector!7 Int) Int)
(define-fun t!11 () Int (at!10 L1!9 axis_0!2))
(define-fun t!16 () Bool (>= (+ (* (- 1) t!11) A!1 (- 1)) 0))
(define-fun t!17 () Bool (>= t!11 0))
(define-fun t!20 () Bool (not (and t!16 t!17)))
(declare-fun A!25 () Vector!7)
(define-fun t!26 () Int (at!10 A!25 t!11))
(assert t!4)
(assert t!6)
(assert (or (and t!4 t!16 t!6 t!17) (and t!20 (not (and t!4 t!6)))))
(assert (or (>= t!26 0) t!20))
(assert (>= (+ (* (- 1) t!26) (- 1)) 0))
(check-sat)
