; Rule reshape-row-major-to-bitcast
;
; for  L1: Permutation; L2: Permutation = over(B); x: Tensor = tensor(A, layout='L1')
;      laid_out(reshape(x, B), L2)  =  bitcast(x, B, L2)
; when increasing(L1, among=A[L1] != 1)
; and  increasing(L2, among=B[L2] != 1)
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
(declare-sort Vector!8 0)
(declare-fun B!9 () Vector!8)
(declare-fun at!64 (Vector!8 Int) Int)
(declare-fun B!68 () Int)
(declare-fun i_0!97 () Vector!8)
(declare-fun L2!98 () Vector!8)
(declare-fun witness_4!99 () Int)
(define-fun t!100 () Int (at!64 L2!98 witness_4!99))
(define-fun t!101 () Int (at!64 i_0!97 t!100))
(define-fun t!106 () Bool (and (>= t!101 0) (>= (+ (* (- 1) t!101) (at!64 B!9 t!100) (- 1)) 0)))
(define-fun t!109 () Bool (>= (+ B!68 (* (- 1) witness_4!99) (- 1)) 0))
(define-fun t!110 () Bool (>= witness_4!99 0))
(declare-fun every!112 () Bool)
(define-fun t!119 () Bool (>= (+ B!68 (* (- 1) t!100) (- 1)) 0))
(define-fun t!120 () Bool (>= t!100 0))
(define-fun t!122 () Bool (not (and t!119 t!120)))
(assert (or (and (not t!106) t!109 t!110) every!112))
(assert (or (and t!122 (not (and t!109 t!110))) (and t!119 t!120 t!109 t!110)))
(assert (or t!122 t!106))
(assert (not every!112))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!4 0)
(declare-fun A!5 () Vector!4)
(declare-fun count!6 (Vector!4) Int)
(declare-sort Vector!8 0)
(declare-fun B!9 () Vector!8)
(declare-fun count!10 (Vector!8) Int)
(define-fun t!13 () Bool (= (+ (count!6 A!5) (* (- 1) (count!10 B!9))) 0))
(assert every!1)
(assert t!13)
(assert (not (and every!1 t!13)))
(check-sat)
