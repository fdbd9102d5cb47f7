; Rule reshape-of-reshape
;
; for  x: Tensor
;      reshape(reshape(x, B), C)  =  reshape(x, C)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!2 () Bool)
(declare-sort Vector!3 0)
(declare-fun x_shape!4 () Vector!3)
(declare-fun count!5 (Vector!3) Int)
(declare-sort Vector!91 0)
(declare-fun C!92 () Vector!91)
(declare-fun count!93 (Vector!91) Int)
(define-fun t!137 () Bool (= (+ (count!93 C!92) (* (- 1) (count!5 x_shape!4))) 0))
(assert every!2)
(assert t!137)
(assert (not (and t!137 every!2)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-sort Vector!3 0)
(declare-sort Vector!7 0)
(declare-fun B!8 () Vector!7)
(declare-fun count!9 (Vector!7) Int)
(define-fun t!10 () Int (count!9 B!8))
(declare-sort Vector!91 0)
(declare-fun C!92 () Vector!91)
(declare-fun count!93 (Vector!91) Int)
(define-fun t!94 () Int (count!93 C!92))
(declare-fun every!138 () Bool)
(declare-fun i_0!139 () Vector!91)
(declare-fun ravel!140 (Vector!91 Vector!91) Int)
(define-fun t!141 () Int (ravel!140 i_0!139 C!92))
(define-fun t!142 () Bool (>= t!141 0))
(declare-fun unravel!147 () Vector!3)
(declare-fun every!155 () Bool)
(declare-sort T!174 0)
(declare-fun x!175 (Vector!3) T!174)
(declare-fun unravel!177 () Vector!3)
(define-fun t!179 () Bool (= (x!175 unravel!147) (x!175 unravel!177)))
(declare-fun every!180 () Bool)
(declare-fun unravel!196 () Vector!7)
(declare-fun ravel!197 (Vector!7 Vector!7) Int)
(define-fun t!212 () Bool (= (+ (ravel!197 unravel!196 B!8) (* (- 1) t!141)) 0))
(declare-fun every!213 () Bool)
(assert (= (+ t!94 (* (- 1) t!10)) 0))
(assert every!138)
(assert (or (and every!155 t!142 (>= (+ t!94 (* (- 1) t!141) (- 1)) 0)) (not every!138)))
(assert (or t!179 (not every!180)))
(assert (or (and t!212 every!213) (not (and (>= (+ (* (- 1) t!141) t!10 (- 1)) 0) t!142))))
(assert (or (not t!212) every!180))
(assert (not t!179))
(check-sat)
