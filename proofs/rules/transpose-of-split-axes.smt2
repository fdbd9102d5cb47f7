; Rule transpose-of-split-axes
;
; for  x: Tensor = tensor(a * b, c * d)
;      transpose(reshape(x, [a, b, c, d]), [c, d, a, b])  =  reshape(transpose(x, [1, 0]), [c, d, a, b])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-fun c!2 () Int)
(declare-fun times!4 (Int Int) Int)
(define-fun t!5 () Int (times!4 d!0 c!2))
(declare-fun i_1!7 () Int)
(declare-fun i_0!10 () Int)
(assert (=> (and (>= d!0 0) (< 0 c!2)) (<= (+ 0 d!0) t!5)))
(assert (>= d!0 0))
(assert (>= (+ d!0 (* (- 1) i_1!7) (- 1)) 0))
(assert (>= (+ (* (- 1) i_0!10) c!2 (- 1)) 0))
(assert (>= i_0!10 0))
(assert (>= i_1!7 0))
(assert (>= (* (- 1) t!5) 0))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-fun c!2 () Int)
(declare-fun times!4 (Int Int) Int)
(define-fun t!5 () Int (times!4 d!0 c!2))
(declare-fun i_0!7 () Int)
(declare-fun i_1!9 () Int)
(define-fun t!15 () Int (times!4 d!0 i_0!7))
(assert (=> (and (>= d!0 0) (< i_0!7 c!2)) (<= (+ t!15 d!0) t!5)))
(assert (=> (and (>= i_0!7 0) (< 0 d!0)) (<= (+ 0 i_0!7) t!15)))
(assert (>= d!0 0))
(assert (>= i_0!7 0))
(assert (>= (+ d!0 (* (- 1) i_1!9) (- 1)) 0))
(assert (>= i_1!9 0))
(assert (>= (+ (* (- 1) i_0!7) c!2 (- 1)) 0))
(assert (not (and (>= (+ i_1!9 t!15) 0) (>= (+ (* (- 1) i_1!9) t!5 (* (- 1) t!15) (- 1)) 0))))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun a!0 () Int)
(declare-fun b!2 () Int)
(declare-fun times!4 (Int Int) Int)
(define-fun t!5 () Int (times!4 a!0 b!2))
(declare-fun i_3!7 () Int)
(declare-fun i_2!10 () Int)
(assert (=> (and (>= b!2 0) (< 0 a!0)) (<= (+ 0 b!2) t!5)))
(assert (>= b!2 0))
(assert (>= (+ (* (- 1) i_3!7) b!2 (- 1)) 0))
(assert (>= (+ (* (- 1) i_2!10) a!0 (- 1)) 0))
(assert (>= i_3!7 0))
(assert (>= i_2!10 0))
(assert (>= (* (- 1) t!5) 0))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun a!0 () Int)
(define-fun t!1 () Bool (>= a!0 0))
(declare-fun b!2 () Int)
(define-fun t!3 () Bool (>= b!2 0))
(declare-fun d!4 () Int)
(define-fun t!5 () Bool (>= d!4 0))
(declare-fun c!6 () Int)
(define-fun t!7 () Bool (>= c!6 0))
(assert t!1)
(assert t!3)
(assert t!5)
(assert t!7)
(assert (not (and t!5 t!3 t!7 t!1)))
(check-sat)
