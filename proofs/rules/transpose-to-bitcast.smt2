; Rule transpose-to-bitcast
;
; for  p, L1, L2: Permutation; x: Tensor = tensor(A, layout='L1')
;      laid_out(transpose(x, p), L2)  =  bitcast(x, A[p], L2)
; when p[L2] == L1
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
(declare-fun p!9 () Vector!7)
(declare-fun at!10 (Vector!7 Int) Int)
(define-fun t!11 () Int (at!10 p!9 axis_0!2))
(define-fun t!16 () Bool (>= (+ (* (- 1) t!11) A!1 (- 1)) 0))
(define-fun t!17 () Bool (>= t!11 0))
(define-fun t!20 () Bool (not (and t!16 t!17)))
(declare-fun A!25 () Vector!7)
(define-fun t!26 () Int (at!10 A!25 t!11))
(assert t!4)
(assert t!6)
(assert (or (and t!4 t!16 t!6 t!17) (and t!20 (not (and t!4 t!6)))))
(assert (or t!20 (>= t!26 0)))
(assert (>= (+ (* (- 1) t!26) (- 1)) 0))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun A!2 () Int)
(declare-fun witness_0!8 () Int)
(define-fun t!10 () Bool (>= (+ (* (- 1) witness_0!8) A!2 (- 1)) 0))
(define-fun t!11 () Bool (>= witness_0!8 0))
(declare-sort Vector!12 0)
(declare-fun i_0!13 () Vector!12)
(declare-fun L2!14 () Vector!12)
(declare-fun at!15 (Vector!12 Int) Int)
(define-fun t!16 () Int (at!15 L2!14 witness_0!8))
(define-fun t!17 () Int (at!15 i_0!13 t!16))
(declare-fun A!19 () Vector!12)
(declare-fun p!20 () Vector!12)
(define-fun t!25 () Bool (and (>= t!17 0) (>= (+ (at!15 A!19 (at!15 p!20 t!16)) (* (- 1) t!17) (- 1)) 0)))
(declare-fun every!28 () Bool)
(define-fun t!35 () Bool (>= (+ (* (- 1) t!16) A!2 (- 1)) 0))
(define-fun t!36 () Bool (>= t!16 0))
(define-fun t!39 () Bool (not (and t!35 t!36)))
(assert (or (and t!10 t!11 (not t!25)) every!28))
(assert (or (and t!10 t!35 t!36 t!11) (and t!39 (not (and t!10 t!11)))))
(assert (or t!39 t!25))
(assert (not every!28))
(check-sat)
