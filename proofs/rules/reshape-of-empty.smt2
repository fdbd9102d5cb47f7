; Rule reshape-of-empty
;
; for  x: Tensor
;      reshape(x, B)  =  0
; when some(B == 0)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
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
(declare-fun every!2 () Bool)
(declare-fun B!4 () Int)
(declare-fun witness_0!5 () Int)
(define-fun t!7 () Bool (>= (+ B!4 (* (- 1) witness_0!5) (- 1)) 0))
(define-fun t!8 () Bool (>= witness_0!5 0))
(declare-sort Vector!9 0)
(declare-fun B!10 () Vector!9)
(declare-fun at!11 (Vector!9 Int) Int)
(define-fun t!12 () Int (at!11 B!10 witness_0!5))
(declare-fun i_0!101 () Vector!9)
(define-fun t!186 () Int (at!11 i_0!101 witness_0!5))
(assert (not every!2))
(assert (or (and t!7 t!8 (= t!12 0)) every!2))
(assert (or (not (and t!7 t!8)) (and (>= t!186 0) (>= (+ (* (- 1) t!186) t!12 (- 1)) 0))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!1 () Bool)
(assert every!1)
(assert (not every!1))
(check-sat)
