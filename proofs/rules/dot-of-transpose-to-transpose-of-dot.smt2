; Rule dot-of-transpose-to-transpose-of-dot
;
; for  x: Tensor; p: Permutation; y: Tensor = tensor(Y); k: Pairs = CONTRACTED; b: Pairs = BATCH
; let  folded, free = (dot(x, y, (p[k.lhs], k.rhs), (p[b.lhs], b.rhs)), p[rest(b.lhs, k.lhs)])
;      dot(transpose(x, p), y, k, b)  =  transpose(folded, [0, inv(argsort(free)), 2])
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
(declare-fun A!6 () Int)
(declare-fun axis_0!7 () Int)
(declare-sort Vector!14 0)
(declare-fun inverse_k_lhs_!15 () Vector!14)
(declare-fun inverse_p_!16 () Vector!14)
(declare-fun at!17 (Vector!14 Int) Int)
(define-fun t!18 () Int (at!17 inverse_p_!16 axis_0!7))
(define-fun t!19 () Int (at!17 inverse_k_lhs_!15 t!18))
(define-fun t!27 () Bool (and (>= t!18 0) (>= (+ (* (- 1) t!18) A!6 (- 1)) 0)))
(declare-fun K!28 () Int)
(define-fun t!30 () Bool (>= (+ (* (- 1) t!19) K!28 (- 1)) 0))
(define-fun t!31 () Bool (>= t!19 0))
(declare-fun inverse_b_lhs_!50 () Vector!14)
(define-fun t!51 () Int (at!17 inverse_b_lhs_!50 t!18))
(declare-fun B!56 () Int)
(define-fun t!112 () Bool (and t!30 t!31 (>= (+ (* (- 1) t!51) B!56 (- 1)) 0) (>= t!51 0)))
(assert (or t!27 (not (and t!30 t!31))))
(assert (or (not t!112) (not t!27)))
(assert t!112)
(check-sat)
