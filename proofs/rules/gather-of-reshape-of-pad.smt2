; Rule gather-of-reshape-of-pad
;
; for  v: Scalar; lo, hi, gap: Ints; x: Tensor = tensor(H, A); i: Tensor = indices(G)
; let  padded = pad(x, v, lo, hi, gap, on=A)
;      take(reshape(padded, [count(H), padded.shape[1]]), i)
;   =  pad(take(reshape(x, [count(H), A]), i), v, lo, hi, gap, on=A)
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
(declare-sort Vector!4 0)
(declare-fun H!5 () Vector!4)
(declare-fun count!6 (Vector!4) Int)
(define-fun t!7 () Int (count!6 H!5))
(define-fun t!8 () Int (+ t!7 (- 1)))
(declare-fun every!50 () Bool)
(declare-sort Vector!56 0)
(declare-sort Vector!84 0)
(declare-fun i_0!85 () Vector!84)
(declare-fun i!89 (Vector!84) Int)
(define-fun t!90 () Int (i!89 i_0!85))
(define-fun t!91 () Int (ite (>= 0 t!90) 0 t!90))
(define-fun t!92 () Int (ite (<= t!8 t!91) t!8 t!91))
(declare-fun unravel!98 () Vector!4)
(declare-fun ravel!99 (Vector!4 Vector!4) Int)
(declare-fun every!103 () Bool)
(declare-fun each!179 () Vector!56)
(declare-sort T!180 0)
(declare-fun x!181 (Vector!4 Vector!56) T!180)
(define-fun t!182 () T!180 (x!181 unravel!98 each!179))
(declare-fun v!183 () T!180)
(assert (>= t!8 0))
(assert (or (not (and (>= t!92 0) (>= (+ t!7 (* (- 1) t!92) (- 1)) 0))) (and (= (+ (ravel!99 unravel!98 H!5) (* (- 1) t!92)) 0) every!103)))
(assert (not (= (ite every!50 t!182 v!183) (ite (and every!50 every!103) t!182 v!183))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(declare-fun every!3 () Bool)
(declare-sort Vector!4 0)
(declare-fun H!5 () Vector!4)
(declare-fun count!6 (Vector!4) Int)
(define-fun t!7 () Int (count!6 H!5))
(define-fun t!8 () Bool (>= t!7 0))
(define-fun t!15 () Bool (>= (+ t!7 (- 1)) 0))
(declare-fun every!47 () Bool)
(assert every!1)
(assert every!2)
(assert every!3)
(assert t!8)
(assert t!15)
(assert every!47)
(assert (not (and every!2 t!8 every!1 every!47 every!3 t!15)))
(check-sat)
