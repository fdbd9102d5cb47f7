; Rule scatter-flatten-index-axes
;
; for  x: Tensor; f: Reducer; d: Axes = INDEXED; i: Tensor = INDICES; u: Tensor = UPDATES
;      scatter(x, i, u, f, d)  =  scatter(x, reshape(i, [count(G), length(M)]), reshape(u, [count(G), K]), f, d)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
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
(declare-fun k_1!7 () Int)
(define-fun t!8 () Bool (>= k_1!7 0))
(declare-sort Vector!9 0)
(declare-fun G!10 () Vector!9)
(declare-fun count!11 (Vector!9) Int)
(define-fun t!14 () Bool (>= (+ (count!11 G!10) (* (- 1) k_1!7) (- 1)) 0))
(declare-fun at!27 (Vector!9 Int) Int)
(declare-fun G!31 () Int)
(declare-fun axis_0!56 () Int)
(define-fun t!58 () Bool (>= (+ G!31 (* (- 1) axis_0!56) (- 1)) 0))
(define-fun t!59 () Bool (>= axis_0!56 0))
(declare-fun every!60 () Bool)
(declare-fun unravel!61 () Vector!9)
(declare-fun ravel!62 (Vector!9 Vector!9) Int)
(define-fun t!109 () Int (at!27 unravel!61 axis_0!56))
(define-fun t!113 () Bool (and (>= (+ (* (- 1) t!109) (at!27 G!10 axis_0!56) (- 1)) 0) (>= t!109 0)))
(assert t!8)
(assert t!14)
(assert t!58)
(assert t!59)
(assert (or (and every!60 (= (+ (ravel!62 unravel!61 G!10) (* (- 1) k_1!7)) 0)) (not (and t!8 t!14))))
(assert (or t!113 (not every!60) (not (and t!58 t!59))))
(assert (not t!113))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!14 0)
(declare-fun G!15 () Vector!14)
(declare-fun k_0!18 () Vector!14)
(declare-fun ravel!19 (Vector!14 Vector!14) Int)
(define-fun t!20 () Int (ravel!19 k_0!18 G!15))
(declare-fun k_2!80 () Vector!14)
(define-fun t!81 () Int (ravel!19 k_2!80 G!15))
(assert (not (and (or (>= (+ t!20 (* (- 1) t!81)) 0) (>= (+ (* (- 1) t!20) t!81 (- 1)) 0)) (or (>= (+ (* (- 1) t!20) t!81) 0) (>= (+ t!20 (* (- 1) t!81) (- 1)) 0)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, f = f
(set-logic ALL)
(declare-fun M!0 () Int)
(define-fun t!1 () Bool (>= M!0 0))
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(declare-sort Vector!20 0)
(declare-fun G!21 () Vector!20)
(declare-fun count!22 (Vector!20) Int)
(define-fun t!24 () Bool (>= (count!22 G!21) 0))
(assert t!1)
(assert every!4)
(assert every!5)
(assert t!24)
(assert (not (and every!4 t!1 t!24 every!5)))
(check-sat)
