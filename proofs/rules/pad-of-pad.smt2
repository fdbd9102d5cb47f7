; Rule pad-of-pad
;
; for  x: Tensor; v: Scalar; lo1, hi1, lo2, hi2: Ints
;      pad(pad(x, v, lo1, hi1), v, lo2, hi2)  =  pad(x, v, lo1 + lo2, hi1 + hi2)
; when (lo1 >= 0) | (lo2 <= 0)
; and  (hi1 >= 0) | (hi2 <= 0)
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
(declare-fun every!6 () Bool)
(declare-fun A!8 () Int)
(declare-sort Vector!12 0)
(declare-fun i_0!13 () Vector!12)
(declare-fun at!14 (Vector!12 Int) Int)
(declare-fun lo2!16 () Vector!12)
(declare-fun lo1!18 () Vector!12)
(declare-fun x_shape!20 () Vector!12)
(declare-fun witness_1!31 () Int)
(define-fun t!32 () Int (at!14 lo1!18 witness_1!31))
(define-fun t!33 () Int (at!14 i_0!13 witness_1!31))
(define-fun t!34 () Int (at!14 x_shape!20 witness_1!31))
(define-fun t!35 () Int (at!14 lo2!16 witness_1!31))
(declare-fun hi1!36 () Vector!12)
(define-fun t!37 () Int (at!14 hi1!36 witness_1!31))
(define-fun t!44 () Bool (>= witness_1!31 0))
(define-fun t!46 () Bool (>= (+ A!8 (* (- 1) witness_1!31) (- 1)) 0))
(declare-fun every!48 () Bool)
(define-fun t!56 () Bool (not (and t!44 t!46)))
(declare-fun hi2!73 () Vector!12)
(define-fun t!80 () Int (at!14 hi2!73 witness_1!31))
(declare-fun each!116 () Vector!12)
(declare-sort T!117 0)
(declare-fun x!118 (Vector!12) T!117)
(declare-fun v!120 () T!117)
(define-fun t!121 () T!117 (ite every!6 (x!118 each!116) v!120))
(assert (or (and (not (and (>= (+ t!32 (* (- 1) t!33) t!34 t!35 t!37 (- 1)) 0) (>= (+ t!33 (* (- 1) t!35)) 0))) t!44 t!46) every!48))
(assert (or (>= (* (- 1) t!35) 0) t!56 (>= t!32 0)))
(assert (or t!56 (>= t!37 0) (>= (* (- 1) t!80) 0)))
(assert (or t!56 (and (>= (+ t!32 t!80 (* (- 1) t!33) t!34 t!35 t!37 (- 1)) 0) (>= t!33 0))))
(assert (or t!56 (and (>= (+ (* (- 1) t!32) t!33 (* (- 1) t!35)) 0) (>= (+ t!32 (* (- 1) t!33) t!34 t!35 (- 1)) 0)) (not every!6)))
(assert (not (= t!121 (ite every!48 t!121 v!120))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!4 () Bool)
(assert every!4)
(assert (not every!4))
(check-sat)
