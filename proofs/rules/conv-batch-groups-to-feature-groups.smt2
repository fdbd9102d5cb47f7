; Rule conv-batch-groups-to-feature-groups
;
; for  win: Window = Window(); x: Tensor = tensor(g * b, c, S); w: Tensor = tensor(g * o, c, K)
; let  regrouped = reshape(transpose(reshape(x, [g, b, c, S]), [b, g, c, S]), [b, g * c, S])
;      conv(x, w, *win, batch_groups=g)  =  conv(regrouped, w, *win, feature_groups=g)
; when g >= 1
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

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun o!0 () Int)
(declare-fun g!2 () Int)
(declare-fun times!3 (Int Int) Int)
(define-fun t!4 () Int (times!3 g!2 o!0))
(declare-fun i_1!12 () Int)
(assert (=> (and (>= g!2 0) (< o!0 1)) (<= (+ t!4 g!2) g!2)))
(assert (>= (+ (* (- 1) i_1!12) t!4 (- 1)) 0))
(assert (>= g!2 0))
(assert (>= i_1!12 0))
(assert (>= (* (- 1) o!0) 0))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun g!0 () Int)
(define-fun t!1 () Bool (>= g!0 0))
(declare-fun b!2 () Int)
(define-fun t!3 () Bool (>= b!2 0))
(declare-fun c!4 () Int)
(define-fun t!5 () Bool (>= c!4 0))
(declare-fun o!6 () Int)
(define-fun t!9 () Bool (>= (+ g!0 (- 1)) 0))
(declare-fun times!10 (Int Int) Int)
(declare-fun every!15 () Bool)
(declare-fun every!17 () Bool)
(declare-fun every!18 () Bool)
(declare-fun every!19 () Bool)
(declare-fun every!20 () Bool)
(declare-fun remainder!23 (Int Int) Int)
(define-fun t!30 () Bool (= (remainder!23 (times!10 g!0 o!6) g!0) 0))
(define-fun t!195 () Int (times!10 g!0 c!4))
(assert (=> (and (>= g!0 0) (< 0 c!4)) (<= (+ 0 g!0) t!195)))
(assert (=> (= 0 c!4) (= 0 t!195)))
(assert t!1)
(assert t!3)
(assert t!5)
(assert t!9)
(assert every!15)
(assert every!17)
(assert every!18)
(assert every!19)
(assert every!20)
(assert t!30)
(assert (not (and every!17 every!18 t!30 (>= t!195 0) t!1 every!15 t!3 t!5 every!19 every!20 t!9)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun g!0 () Int)
(declare-fun b!2 () Int)
(declare-fun times!10 (Int Int) Int)
(define-fun t!11 () Int (times!10 g!0 b!2))
(declare-fun quotient!21 (Int Int) Int)
(define-fun t!22 () Int (quotient!21 t!11 g!0))
(declare-fun remainder!23 (Int Int) Int)
(define-fun t!24 () Int (remainder!23 t!11 g!0))
(define-fun t!25 () Int (times!10 g!0 t!22))
(assert (= t!11 (+ t!25 t!24)))
(assert (=> (> g!0 0) (and (<= 0 t!24) (< t!24 g!0))))
(assert (=> (and (>= g!0 0) (< b!2 t!22)) (<= (+ t!11 g!0) t!25)))
(assert (=> (and (>= g!0 0) (< t!22 0)) (<= (+ t!25 g!0) 0)))
(assert (=> (and (>= g!0 0) (< t!22 b!2)) (<= (+ t!25 g!0) t!11)))
(assert (=> (= 1 g!0) (= b!2 t!11)))
(assert (=> (and (>= t!22 0) (< 0 g!0)) (<= (+ 0 t!22) t!25)))
(assert (>= g!0 0))
(assert (>= (+ g!0 (- 1)) 0))
(assert (>= t!11 0))
(assert (= t!24 0))
(assert (not (= (+ t!22 (* (- 1) b!2)) 0)))
(check-sat)
