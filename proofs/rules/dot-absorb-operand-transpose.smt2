; Rule dot-absorb-operand-transpose
;
; for  x: Tensor; p: Permutation; b: Axes = axes(of=B); k: Axes = axes(of=K); y: Tensor = tensor(Y); yb: Axes =
;      axes(of=B, into=Y); yk: Axes = axes(of=K, into=Y)
;      dot(transpose(x, p), y, contract=(k, yk), batch=(b, yb))
;   =  dot(x, y, contract=(p[k], yk), batch=(p[b], yb))
; when increasing(p[rest(b, k)])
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
(declare-fun inverse_k_!16 () Vector!15)
(declare-fun inverse_p_!17 () Vector!15)
(declare-fun at!18 (Vector!15 Int) Int)
(define-fun t!19 () Int (at!18 inverse_p_!17 axis_0!8))
(define-fun t!20 () Int (at!18 inverse_k_!16 t!19))
(define-fun t!28 () Bool (and (>= t!19 0) (>= (+ (* (- 1) t!19) A!7 (- 1)) 0)))
(declare-fun K!29 () Int)
(define-fun t!31 () Bool (>= (+ (* (- 1) t!20) K!29 (- 1)) 0))
(define-fun t!32 () Bool (>= t!20 0))
(declare-fun inverse_b_!51 () Vector!15)
(define-fun t!52 () Int (at!18 inverse_b_!51 t!19))
(declare-fun B!58 () Int)
(define-fun t!113 () Bool (and t!31 (>= t!52 0) t!32 (>= (+ B!58 (* (- 1) t!52) (- 1)) 0)))
(assert (or t!28 (not (and t!31 t!32))))
(assert (or (not t!28) (not t!113)))
(assert t!113)
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!6 () Bool)
(declare-fun witness_0!7 () Int)
(define-fun t!8 () Bool (>= witness_0!7 0))
(declare-fun rest_k_b_!9 () Int)
(define-fun t!11 () Bool (>= (+ (* (- 1) witness_0!7) rest_k_b_!9 (- 1)) 0))
(declare-sort Vector!12 0)
(declare-fun x_shape!13 () Vector!12)
(declare-fun p!14 () Vector!12)
(declare-sort Vector!15 0)
(declare-fun rest_k_b_!16 () Vector!15)
(declare-fun at!17 (Vector!15 Int) Int)
(declare-fun at!19 (Vector!12 Int) Int)
(declare-fun argsort_p_rest_k_b_!22 () Vector!15)
(define-fun t!23 () Int (at!17 argsort_p_rest_k_b_!22 witness_0!7))
(declare-fun every!31 () Bool)
(declare-fun every!98 () Bool)
(assert every!6)
(assert (or (and t!8 t!11 (not (= (+ (at!19 x_shape!13 (at!19 p!14 (at!17 rest_k_b_!16 witness_0!7))) (* (- 1) (at!19 x_shape!13 (at!19 p!14 (at!17 rest_k_b_!16 t!23))))) 0))) every!31))
(assert (or (not every!6) every!98))
(assert (or (not (and t!8 t!11)) (not every!98) (= (+ t!23 (* (- 1) witness_0!7)) 0)))
(assert (not every!31))
(check-sat)
