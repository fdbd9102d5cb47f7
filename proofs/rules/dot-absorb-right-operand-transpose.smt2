; Rule dot-absorb-right-operand-transpose
;
; for  x: Tensor; y: Tensor = tensor(Y); p: Permutation = over(Y); k: Pairs = CONTRACTED; b: Pairs = BATCH
;      dot(x, transpose(y, p), k, b)  =  dot(x, y, (k.lhs, p[k.rhs]), (b.lhs, p[b.rhs]))
; when increasing(p[rest(b.rhs, k.rhs)])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: dot: dimensions must be different axes
(set-logic ALL)
(declare-fun Y!7 () Int)
(declare-fun axis_0!8 () Int)
(declare-sort Vector!15 0)
(declare-fun inverse_k_rhs_!16 () Vector!15)
(declare-fun inverse_p_!17 () Vector!15)
(declare-fun at!18 (Vector!15 Int) Int)
(define-fun t!19 () Int (at!18 inverse_p_!17 axis_0!8))
(define-fun t!20 () Int (at!18 inverse_k_rhs_!16 t!19))
(define-fun t!28 () Bool (and (>= t!19 0) (>= (+ Y!7 (* (- 1) t!19) (- 1)) 0)))
(define-fun t!29 () Bool (>= t!20 0))
(declare-fun K!30 () Int)
(define-fun t!32 () Bool (>= (+ K!30 (* (- 1) t!20) (- 1)) 0))
(declare-fun B!49 () Int)
(declare-fun inverse_b_rhs_!53 () Vector!15)
(define-fun t!54 () Int (at!18 inverse_b_rhs_!53 t!19))
(define-fun t!113 () Bool (and t!29 (>= (+ B!49 (* (- 1) t!54) (- 1)) 0) t!32 (>= t!54 0)))
(assert (or t!28 (not (and t!29 t!32))))
(assert (or (not t!28) (not t!113)))
(assert t!113)
(check-sat)
