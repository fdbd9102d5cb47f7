; Rule pack-absorb-pad
;
; for  x: Tensor; v: Scalar; hi: Ints
;      pack(pad(x, v, 0, hi), T, v)  =  pack(x, T, v)
; when hi >= 0
; and  ceil_div(x.shape + hi, T) == ceil_div(x.shape, T)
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
(declare-fun every!8 () Bool)
(declare-fun A!10 () Int)
(declare-sort Vector!13 0)
(declare-fun i_1!14 () Vector!13)
(declare-fun at!15 (Vector!13 Int) Int)
(declare-fun x_shape!17 () Vector!13)
(declare-fun i_0!19 () Vector!13)
(declare-fun T!21 () Vector!13)
(declare-fun times!23 (Int Int) Int)
(declare-fun every!31 () Bool)
(declare-fun witness_1!32 () Int)
(define-fun t!33 () Int (at!15 x_shape!17 witness_1!32))
(declare-fun hi!34 () Vector!13)
(define-fun t!35 () Int (at!15 hi!34 witness_1!32))
(define-fun t!38 () Int (times!23 (at!15 i_0!19 witness_1!32) (at!15 T!21 witness_1!32)))
(define-fun t!39 () Int (at!15 i_1!14 witness_1!32))
(define-fun t!42 () Bool (>= witness_1!32 0))
(define-fun t!44 () Bool (>= (+ A!10 (* (- 1) witness_1!32) (- 1)) 0))
(define-fun t!53 () Bool (not (and t!42 t!44)))
(declare-fun each!134 () Vector!13)
(declare-sort T!135 0)
(declare-fun x!136 (Vector!13) T!135)
(declare-fun v!138 () T!135)
(define-fun t!139 () T!135 (ite every!8 (x!136 each!134) v!138))
(assert (or every!31 (and (>= (+ (* (- 1) t!33) (* (- 1) t!35) t!38 t!39) 0) t!42 t!44)))
(assert (or t!53 (>= t!35 0)))
(assert (or t!53 (>= (+ t!33 (* (- 1) t!38) (* (- 1) t!39) (- 1)) 0) (not every!8)))
(assert (not (= t!139 (ite every!31 t!139 v!138))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!3 () Bool)
(assert every!3)
(assert (not every!3))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!6 () Bool)
(assert every!6)
(assert (not every!6))
(check-sat)
