; Rule running-sum-of-splat
;
; for  v: Scalar
;      _running(splat(v, [A, n]), add, 0)  =  v * (iota([A, n], n, like=v) + 1)
; when n >= 1
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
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
(declare-fun n!0 () Int)
(declare-fun every!4 () Bool)
(declare-fun i_1!5 () Int)
(declare-fun every!9 () Bool)
(declare-fun v!10 () Real)
(assert (>= n!0 0))
(assert (>= (+ n!0 (- 1)) 0))
(assert every!4)
(assert (>= (+ n!0 (* (- 1) i_1!5) (- 1)) 0))
(assert (>= i_1!5 0))
(assert every!9)
(assert (not (= (* v!10 (to_real (+ i_1!5 1))) (+ v!10 (* (to_real i_1!5) v!10)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun n!0 () Int)
(define-fun t!1 () Bool (>= n!0 0))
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
(assert (>= (+ n!0 (- 1)) 0))
(assert every!4)
(assert (or every!4 (and t!8 t!9 (>= (+ (* (- 1) t!13) (- 1)) 0))))
(assert (>= A!6 0))
(assert (or (not (and t!8 t!9)) (>= t!13 0)))
(assert (not (and every!4 t!1)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun every!4 () Bool)
(declare-fun witness_0!5 () Int)
(declare-fun A!6 () Int)
(define-fun t!8 () Bool (>= (+ (* (- 1) witness_0!5) A!6 (- 1)) 0))
(define-fun t!9 () Bool (>= witness_0!5 0))
(declare-sort Vector!10 0)
(declare-fun A!11 () Vector!10)
(declare-fun at!12 (Vector!10 Int) Int)
(define-fun t!13 () Int (at!12 A!11 witness_0!5))
(declare-fun every!19 () Bool)
(assert (>= n!0 0))
(assert (>= (+ n!0 (- 1)) 0))
(assert every!4)
(assert (or (and t!8 t!9 (not (= (+ (ite (>= 0 t!13) 0 t!13) (* (- 1) t!13)) 0))) every!19))
(assert (>= A!6 0))
(assert (or (not (and t!8 t!9)) (>= t!13 0)))
(assert (not (and (= (+ n!0 (* (- 1) (ite (>= n!0 0) n!0 0))) 0) every!19)))
(check-sat)
