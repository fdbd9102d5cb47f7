; Rule reduce-split-axis-with-padding
;
; for  f: Monoid; x: Tensor = tensor(A, n)
; let  e = f.identity(x)
;      blocks = reshape(pad(x, e, 0, a * b - n, on=n), [A, a, b])
;      reduce(x, f, e, n)  =  reduce(reduce(blocks, f, e, b), f, e, a)
; when a * b >= n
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

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun a!2 () Int)
(declare-fun times!3 (Int Int) Int)
(define-fun t!4 () Int (times!3 a!2 b!0))
(declare-fun n!5 () Int)
(declare-fun k_0!10 () Int)
(assert (=> (and (>= a!2 0) (< b!0 1)) (<= (+ t!4 a!2) a!2)))
(assert (>= (+ t!4 (* (- 1) n!5)) 0))
(assert (>= a!2 0))
(assert (>= (+ n!5 (* (- 1) k_0!10) (- 1)) 0))
(assert (>= k_0!10 0))
(assert (>= (* (- 1) b!0) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun a!2 () Int)
(declare-fun times!3 (Int Int) Int)
(define-fun t!4 () Int (times!3 a!2 b!0))
(declare-fun n!5 () Int)
(declare-fun k_0!8 () Int)
(declare-fun remainder!16 (Int Int) Int)
(define-fun t!17 () Int (remainder!16 k_0!8 b!0))
(assert (=> (> b!0 0) (and (<= 0 t!17) (< t!17 b!0))))
(assert (=> (and (>= a!2 0) (< b!0 1)) (<= (+ t!4 a!2) a!2)))
(assert (>= (+ t!4 (* (- 1) n!5)) 0))
(assert (>= k_0!8 0))
(assert (>= (+ n!5 (* (- 1) k_0!8) (- 1)) 0))
(assert (>= a!2 0))
(assert (>= (+ t!17 (* (- 1) b!0)) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun a!2 () Int)
(declare-fun times!3 (Int Int) Int)
(define-fun t!4 () Int (times!3 a!2 b!0))
(declare-fun n!5 () Int)
(declare-fun k_0!8 () Int)
(declare-fun remainder!16 (Int Int) Int)
(define-fun t!17 () Int (remainder!16 k_0!8 b!0))
(assert (=> (> b!0 0) (and (<= 0 t!17) (< t!17 b!0))))
(assert (=> (and (>= a!2 0) (< b!0 1)) (<= (+ t!4 a!2) a!2)))
(assert (>= (+ t!4 (* (- 1) n!5)) 0))
(assert (>= k_0!8 0))
(assert (>= (+ n!5 (* (- 1) k_0!8) (- 1)) 0))
(assert (>= a!2 0))
(assert (>= (+ (* (- 1) t!17) (- 1)) 0))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun a!2 () Int)
(define-fun t!3 () Bool (>= a!2 0))
(declare-fun b!4 () Int)
(define-fun t!5 () Bool (>= b!4 0))
(declare-fun every!6 () Bool)
(declare-fun times!7 (Int Int) Int)
(define-fun t!8 () Int (times!7 a!2 b!4))
(assert (=> (and (>= a!2 0) (< 0 b!4)) (<= (+ 0 a!2) t!8)))
(assert (=> (= 0 b!4) (= 0 t!8)))
(assert (=> (= 0 a!2) (= 0 t!8)))
(assert t!3)
(assert t!5)
(assert every!6)
(assert (not (and every!6 (>= t!8 0) t!5 t!3)))
(check-sat)
