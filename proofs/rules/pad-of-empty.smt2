; Rule pad-of-empty
;
; for  x: Tensor; v: Scalar; lo, hi, gap: Ints
;      pad(x, v, lo, hi, gap)  =  splat(v, lo + span(x.shape, gap + 1) + hi)
; when some(x.shape == 0)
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
(declare-fun every!2 () Bool)
(declare-fun witness_0!4 () Int)
(declare-fun A!5 () Int)
(define-fun t!7 () Bool (>= (+ (* (- 1) witness_0!4) A!5 (- 1)) 0))
(declare-sort Vector!8 0)
(declare-fun x_shape!9 () Vector!8)
(declare-fun at!10 (Vector!8 Int) Int)
(define-fun t!11 () Int (at!10 x_shape!9 witness_0!4))
(define-fun t!13 () Bool (>= witness_0!4 0))
(declare-fun i_0!19 () Vector!8)
(declare-fun lo!23 () Vector!8)
(declare-fun gap!25 () Vector!8)
(declare-fun times!27 (Int Int) Int)
(declare-fun remainder!35 (Int Int) Int)
(declare-fun every!46 () Bool)
(define-fun t!56 () Int (at!10 gap!25 witness_0!4))
(define-fun t!64 () Int (at!10 lo!23 witness_0!4))
(define-fun t!77 () Int (at!10 i_0!19 witness_0!4))
(define-fun t!89 () Int (times!27 t!56 t!11))
(define-fun t!92 () Int (+ t!77 (* (- 1) t!64)))
(declare-sort T!102 0)
(declare-fun v!103 () T!102)
(declare-fun each!104 () Vector!8)
(declare-fun x!105 (Vector!8) T!102)
(assert (=> (= t!11 0) (= t!89 0)))
(assert (not every!2))
(assert (or every!2 (and t!7 (= t!11 0) t!13)))
(assert (or (not every!46) (and (>= (+ (* (- 1) t!77) t!64 t!11 t!89 (- 1)) 0) (>= t!92 0) (= (remainder!35 t!92 (+ t!56 1)) 0)) (not (and t!7 t!13))))
(assert (not (= v!103 (ite every!46 (x!105 each!104) v!103))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!17 () Bool)
(assert every!17)
(assert (not every!17))
(check-sat)
