; Rule conv-feature-groups-to-concat
;
; for  win: Window = Window(); x: Tensor = tensor(b, 2 * c, S); w: Tensor = tensor(2 * o, c, K)
; let  halves = [conv(window(x, half * c, c, on=1), window(w, half * o, o, on=0), *win) for half in (0, 1)]
;      conv(x, w, *win, feature_groups=2)  =  concat(halves, 1)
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
(declare-fun i_1!2 () Int)
(assert (>= o!0 0))
(assert (>= (+ (* (- 1) i_1!2) (* 2 o!0) (- 1)) 0))
(assert (>= i_1!2 0))
(assert (>= (* (- 1) o!0) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun c!0 () Int)
(declare-fun o!2 () Int)
(declare-fun digit_1!8 () Int)
(declare-fun digit_0!12 () Int)
(declare-fun times!13 (Int Int) Int)
(define-fun t!14 () Int (times!13 digit_0!12 o!2))
(define-fun t!21 () Int (times!13 digit_0!12 c!0))
(assert (=> (and (>= o!2 0) (< (+ 0 1) digit_0!12)) (<= (+ 0 (* 2 o!2)) t!14)))
(assert (=> (and (>= c!0 0) (< 0 digit_0!12)) (<= (+ 0 c!0) t!21)))
(assert (=> (= (+ 0 1) digit_0!12) (= (+ 0 c!0) t!21)))
(assert (>= c!0 0))
(assert (>= o!2 0))
(assert (>= digit_1!8 0))
(assert (>= (+ (* (- 1) digit_1!8) (* 2 o!2) (* (- 1) t!14) (- 1)) 0))
(assert (>= (+ digit_0!12 (- 1)) 0))
(assert (not (= (+ t!21 (* (- 1) c!0)) 0)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun c!0 () Int)
(declare-fun o!2 () Int)
(declare-fun digit_1!8 () Int)
(declare-fun digit_0!12 () Int)
(declare-fun times!13 (Int Int) Int)
(define-fun t!14 () Int (times!13 digit_0!12 o!2))
(define-fun t!21 () Int (times!13 digit_0!12 c!0))
(assert (=> (and (>= o!2 0) (< (+ 0 1) digit_0!12)) (<= (+ 0 (* 2 o!2)) t!14)))
(assert (=> (and (>= c!0 0) (< 0 digit_0!12)) (<= (+ 0 c!0) t!21)))
(assert (=> (= 1 digit_0!12) (= c!0 t!21)))
(assert (>= c!0 0))
(assert (>= o!2 0))
(assert (>= digit_1!8 0))
(assert (>= (+ (* (- 1) digit_1!8) (* 2 o!2) (* (- 1) t!14) (- 1)) 0))
(assert (>= (+ digit_0!12 (- 1)) 0))
(assert (not (= (+ t!21 (* (- 1) c!0)) 0)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun c!0 () Int)
(declare-fun o!2 () Int)
(declare-fun k_2!4 () Int)
(declare-fun digit_1!8 () Int)
(declare-fun digit_0!12 () Int)
(declare-fun times!13 (Int Int) Int)
(define-fun t!14 () Int (times!13 digit_0!12 o!2))
(define-fun t!21 () Int (times!13 digit_0!12 c!0))
(assert (=> (and (>= o!2 0) (< (+ 0 1) digit_0!12)) (<= (+ 0 (* 2 o!2)) t!14)))
(assert (=> (= (+ 0 1) digit_0!12) (= (+ 0 c!0) t!21)))
(assert (>= o!2 0))
(assert (>= (+ (* (- 1) k_2!4) c!0 (- 1)) 0))
(assert (>= digit_1!8 0))
(assert (>= (+ (* (- 1) digit_1!8) (* 2 o!2) (* (- 1) t!14) (- 1)) 0))
(assert (>= (+ digit_0!12 (- 1)) 0))
(assert (>= (+ k_2!4 t!21 (* (- 2) c!0)) 0))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun b!0 () Int)
(define-fun t!1 () Bool (>= b!0 0))
(declare-fun c!2 () Int)
(define-fun t!3 () Bool (>= c!2 0))
(declare-fun o!4 () Int)
(define-fun t!5 () Bool (>= o!4 0))
(declare-fun every!6 () Bool)
(declare-fun every!7 () Bool)
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(assert t!1)
(assert t!3)
(assert t!5)
(assert every!6)
(assert every!7)
(assert every!8)
(assert every!9)
(assert every!10)
(assert every!11)
(assert (not (and every!7 every!8 every!9 every!6 t!1 t!3 every!10 t!5 every!11)))
(check-sat)
