; Rule dot-absorb-operand-transpose
;
; for  x: Tensor; p: Permutation; y: Tensor = tensor(Y); k: Pairs = CONTRACTED; b: Pairs = BATCH
;      dot(transpose(x, p), y, k, b)  =  dot(x, y, (p[k.lhs], k.rhs), (p[b.lhs], b.rhs))
; when increasing(p[rest(b.lhs, k.lhs)])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: dot: dimensions must be different axes
(set-logic ALL)
(declare-fun A!7 () Int)
(declare-fun axis_0!8 () Int)
(declare-sort Vector!15 0)
(declare-fun inverse_k_lhs_!16 () Vector!15)
(declare-fun inverse_p_!17 () Vector!15)
(declare-fun at!18 (Vector!15 Int) Int)
(define-fun t!19 () Int (at!18 inverse_p_!17 axis_0!8))
(define-fun t!20 () Int (at!18 inverse_k_lhs_!16 t!19))
(define-fun t!28 () Bool (and (>= t!19 0) (>= (+ (* (- 1) t!19) A!7 (- 1)) 0)))
(declare-fun K!29 () Int)
(declare-fun inverse_b_lhs_!51 () Vector!15)
(define-fun t!52 () Int (at!18 inverse_b_lhs_!51 t!19))
(declare-fun B!57 () Int)
(define-fun t!59 () Bool (>= (+ (* (- 1) t!52) B!57 (- 1)) 0))
(define-fun t!60 () Bool (>= t!52 0))
(define-fun t!113 () Bool (and (>= (+ (* (- 1) t!20) K!29 (- 1)) 0) (>= t!20 0) t!59 t!60))
(assert (or t!28 (not (and t!59 t!60))))
(assert (or (not t!113) (not t!28)))
(assert t!113)
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!6 () Bool)
(declare-fun witness_0!7 () Int)
(declare-fun rest_b_lhs_k_lhs_!8 () Int)
(define-fun t!10 () Bool (>= (+ (* (- 1) witness_0!7) rest_b_lhs_k_lhs_!8 (- 1)) 0))
(declare-sort Vector!11 0)
(declare-fun x_shape!12 () Vector!11)
(declare-fun p!13 () Vector!11)
(declare-sort Vector!14 0)
(declare-fun rest_b_lhs_k_lhs_!15 () Vector!14)
(declare-fun argsort_p_rest_b_lhs_k_lhs_!16 () Vector!14)
(declare-fun at!17 (Vector!14 Int) Int)
(define-fun t!18 () Int (at!17 argsort_p_rest_b_lhs_k_lhs_!16 witness_0!7))
(declare-fun at!20 (Vector!11 Int) Int)
(define-fun t!29 () Bool (>= witness_0!7 0))
(declare-fun every!31 () Bool)
(declare-fun every!73 () Bool)
(assert every!6)
(assert (or (and t!10 (not (= (+ (at!20 x_shape!12 (at!20 p!13 (at!17 rest_b_lhs_k_lhs_!15 t!18))) (* (- 1) (at!20 x_shape!12 (at!20 p!13 (at!17 rest_b_lhs_k_lhs_!15 witness_0!7))))) 0)) t!29) every!31))
(assert (or every!73 (not every!6)))
(assert (or (not every!73) (not (and t!10 t!29)) (= (+ t!18 (* (- 1) witness_0!7)) 0)))
(assert (not every!31))
(check-sat)
