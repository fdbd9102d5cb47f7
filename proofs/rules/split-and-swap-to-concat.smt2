; Rule split-and-swap-to-concat
;
; for  x: Tensor = tensor(A, w, 2 * c)
; let  halves = [slice(x, 0, c, on=-1), slice(x, c, 2 * c, on=-1)]
;      transpose(reshape(x, [A, w, 2, c]), [0, 2, 1, 3])  =  reshape(concat(halves, w), [A, 2, w, c])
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
(declare-fun w!0 () Int)
(declare-fun c!2 () Int)
(declare-fun i_3!5 () Int)
(declare-fun i_1!7 () Int)
(declare-fun i_2!12 () Int)
(declare-sort Vector!18 0)
(declare-fun i_0!19 () Vector!18)
(declare-fun times!20 (Int Int) Int)
(define-fun t!21 () Int (times!20 i_1!7 w!0))
(declare-sort T!23 0)
(declare-fun x!24 (Vector!18 Int Int) T!23)
(define-fun t!25 () T!23 (x!24 i_0!19 (+ t!21 i_2!12) i_3!5))
(define-fun t!26 () Int (times!20 i_1!7 c!2))
(define-fun t!28 () T!23 (x!24 i_0!19 i_2!12 (+ t!26 i_3!5)))
(define-fun t!43 () T!23 (x!24 i_0!19 (+ (* (- 1) w!0) t!21 i_2!12) (+ i_3!5 c!2)))
(assert (=> (and (>= i_1!7 0) (< 0 w!0)) (<= (+ 0 i_1!7) t!21)))
(assert (=> (and (>= i_1!7 0) (< 0 c!2)) (<= (+ 0 i_1!7) t!26)))
(assert (=> (and (>= w!0 0) (< 0 i_1!7)) (<= (+ 0 w!0) t!21)))
(assert (=> (= (+ 0 1) i_1!7) (= (+ 0 w!0) t!21)))
(assert (=> (and (>= w!0 0) (< i_1!7 1)) (<= (+ t!21 w!0) w!0)))
(assert (=> (and (>= c!2 0) (< 0 i_1!7)) (<= (+ 0 c!2) t!26)))
(assert (=> (= (+ 0 1) i_1!7) (= (+ 0 c!2) t!26)))
(assert (=> (and (>= c!2 0) (< i_1!7 1)) (<= (+ t!26 c!2) c!2)))
(assert (>= w!0 0))
(assert (>= c!2 0))
(assert (>= i_3!5 0))
(assert (>= (+ (* (- 1) i_1!7) 1) 0))
(assert (>= (+ (* (- 1) i_3!5) c!2 (- 1)) 0))
(assert (>= (+ w!0 (* (- 1) i_2!12) (- 1)) 0))
(assert (>= i_1!7 0))
(assert (>= i_2!12 0))
(assert (or (= t!25 t!28) (not (and (= t!26 0) (= t!21 0)))))
(assert (or (not (and (= (+ w!0 (* (- 1) t!21)) 0) (= (+ t!26 (* (- 1) c!2)) 0))) (= t!28 t!43)))
(assert (not (= t!28 (ite (>= (+ w!0 (* (- 1) t!21) (* (- 1) i_2!12) (- 1)) 0) t!25 t!43))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun w!0 () Int)
(define-fun t!1 () Bool (>= w!0 0))
(declare-fun c!2 () Int)
(define-fun t!3 () Bool (>= c!2 0))
(declare-fun every!4 () Bool)
(declare-fun witness_0!5 () Int)
(declare-fun A!6 () Int)
(define-fun t!8 () Bool (>= (+ (* (- 1) witness_0!5) A!6 (- 1)) 0))
(define-fun t!9 () Bool (>= witness_0!5 0))
(declare-sort Vector!10 0)
(declare-fun A!11 () Vector!10)
(declare-fun at!12 (Vector!10 Int) Int)
(define-fun t!13 () Int (at!12 A!11 witness_0!5))
(assert t!1)
(assert t!3)
(assert every!4)
(assert (or every!4 (and t!8 t!9 (>= (+ (* (- 1) t!13) (- 1)) 0))))
(assert (>= A!6 0))
(assert (or (not (and t!8 t!9)) (>= t!13 0)))
(assert (not (and every!4 t!1 t!3)))
(check-sat)
