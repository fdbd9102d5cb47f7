; Rule dot-move-reverse
;
; for  x: Tensor = tensor(B, M, K); y: Tensor = tensor(B, K, N); D: Axes = axes(into=K)
;      dot(reverse(x, D), y, K, B)  =  dot(x, reverse(y, D), K, B)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun axis_0!8 () Int)
(define-fun t!9 () Bool (>= axis_0!8 0))
(declare-fun K!10 () Int)
(define-fun t!12 () Bool (>= (+ K!10 (* (- 1) axis_0!8) (- 1)) 0))
(declare-sort Vector!16 0)
(declare-fun inverse_D_!17 () Vector!16)
(declare-fun at!18 (Vector!16 Int) Int)
(define-fun t!19 () Int (at!18 inverse_D_!17 axis_0!8))
(declare-fun D!26 () Int)
(declare-fun K!36 () Vector!16)
(define-fun t!37 () Int (at!18 K!36 axis_0!8))
(declare-fun k_0!40 () Vector!16)
(define-fun t!41 () Int (at!18 k_0!40 axis_0!8))
(define-fun t!43 () Int (+ t!37 (* (- 1) t!41) (- 1)))
(assert t!9)
(assert t!12)
(assert (or (and (>= t!41 0) (>= t!43 0)) (not (and t!9 t!12))))
(assert (>= (+ (* (- 1) t!37) (ite (and (>= t!19 0) (>= (+ D!26 (* (- 1) t!19) (- 1)) 0)) t!43 t!41)) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun axis_0!8 () Int)
(define-fun t!9 () Bool (>= axis_0!8 0))
(declare-fun K!10 () Int)
(define-fun t!12 () Bool (>= (+ K!10 (* (- 1) axis_0!8) (- 1)) 0))
(declare-sort Vector!16 0)
(declare-fun inverse_D_!17 () Vector!16)
(declare-fun at!18 (Vector!16 Int) Int)
(define-fun t!19 () Int (at!18 inverse_D_!17 axis_0!8))
(declare-fun D!26 () Int)
(declare-fun K!36 () Vector!16)
(define-fun t!37 () Int (at!18 K!36 axis_0!8))
(declare-fun k_1!40 () Vector!16)
(define-fun t!41 () Int (at!18 k_1!40 axis_0!8))
(define-fun t!42 () Int (+ t!37 (* (- 1) t!41) (- 1)))
(assert t!9)
(assert t!12)
(assert (or (not (and t!9 t!12)) (and (>= t!42 0) (>= t!41 0))))
(assert (>= (+ (* (- 1) t!37) (ite (and (>= t!19 0) (>= (+ D!26 (* (- 1) t!19) (- 1)) 0)) t!42 t!41)) 0))
(check-sat)
