; Rule reduce-of-reshape-of-kept-axes
;
; for  f: Reducer; e: Scalar; x: Tensor = tensor(A, R, B)
;      reduce(reshape(x, [C, R, D]), f, e, R)  =  reshape(reduce(x, f, e, R), [C, D])
; when count(A) == count(C)
; and  count(B) == count(D)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!3 () Bool)
(declare-fun every!4 () Bool)
(declare-sort Vector!5 0)
(declare-fun C!6 () Vector!5)
(declare-fun count!7 (Vector!5) Int)
(define-fun t!8 () Int (count!7 C!6))
(declare-sort Vector!9 0)
(declare-fun A!10 () Vector!9)
(declare-fun count!11 (Vector!9) Int)
(define-fun t!12 () Int (count!11 A!10))
(declare-sort Vector!93 0)
(declare-fun D!94 () Vector!93)
(declare-fun count!95 (Vector!93) Int)
(define-fun t!96 () Int (count!95 D!94))
(declare-sort Vector!97 0)
(declare-fun B!98 () Vector!97)
(declare-fun count!99 (Vector!97) Int)
(define-fun t!100 () Int (count!99 B!98))
(declare-fun times!185 (Int Int) Int)
(define-fun t!347 () Int (times!185 t!96 t!8))
(assert (= t!347 (times!185 t!8 t!96)))
(assert every!3)
(assert every!4)
(assert (= (+ t!8 (* (- 1) t!12)) 0))
(assert (= (+ t!96 (* (- 1) t!100)) 0))
(assert (not (and every!4 (= (+ t!347 (* (- 1) (times!185 t!12 t!100))) 0) every!3)))
(check-sat)
