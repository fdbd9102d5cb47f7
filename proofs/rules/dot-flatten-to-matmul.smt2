; Rule dot-flatten-to-matmul
;
; for  x: Tensor = tensor(B, M, K); y: Tensor = tensor(B, K, N)
; let  left, right = (reshape(x, [B, count(M), count(K)]), reshape(y, [B, count(K), count(N)]))
;      dot(x, y, K, B)  =  reshape(dot(left, right, count(K), B), [B, M, N])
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

; proof: same values
(set-logic ALL)
(declare-sort Vector!7 0)
(declare-fun K!8 () Vector!7)
(declare-fun count!9 (Vector!7) Int)
(declare-fun k_1!11 () Int)
(define-fun t!13 () Bool (>= (+ (count!9 K!8) (* (- 1) k_1!11) (- 1)) 0))
(declare-fun K!25 () Int)
(declare-fun at!28 (Vector!7 Int) Int)
(define-fun t!53 () Bool (>= k_1!11 0))
(declare-fun axis_0!54 () Int)
(define-fun t!55 () Bool (>= axis_0!54 0))
(define-fun t!57 () Bool (>= (+ K!25 (* (- 1) axis_0!54) (- 1)) 0))
(declare-fun every!58 () Bool)
(declare-fun unravel!59 () Vector!7)
(declare-fun ravel!60 (Vector!7 Vector!7) Int)
(define-fun t!107 () Int (at!28 unravel!59 axis_0!54))
(define-fun t!111 () Bool (and (>= (+ (at!28 K!8 axis_0!54) (* (- 1) t!107) (- 1)) 0) (>= t!107 0)))
(assert t!13)
(assert t!53)
(assert t!55)
(assert t!57)
(assert (or (and every!58 (= (+ (ravel!60 unravel!59 K!8) (* (- 1) k_1!11)) 0)) (not (and t!13 t!53))))
(assert (or (not every!58) t!111 (not (and t!55 t!57))))
(assert (not t!111))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun every!3 () Bool)
(declare-sort Vector!4 0)
(declare-fun M!5 () Vector!4)
(declare-fun count!6 (Vector!4) Int)
(define-fun t!8 () Bool (>= (count!6 M!5) 0))
(declare-sort Vector!47 0)
(declare-fun K!48 () Vector!47)
(declare-fun count!49 (Vector!47) Int)
(define-fun t!51 () Bool (>= (count!49 K!48) 0))
(declare-sort Vector!94 0)
(declare-fun N!95 () Vector!94)
(declare-fun count!128 (Vector!94) Int)
(define-fun t!147 () Bool (>= (count!128 N!95) 0))
(assert every!0)
(assert every!1)
(assert every!3)
(assert t!8)
(assert t!51)
(assert t!147)
(assert (not (and t!8 t!51 every!3 every!1 every!0 t!147)))
(check-sat)
