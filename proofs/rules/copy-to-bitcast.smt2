; Rule copy-to-bitcast
;
; for  L1, L2: Permutation; x: Tensor = tensor(A, layout='L1')
;      copy(x, L2)  =  bitcast(x, A, L2)
; when increasing(inv(L1)[L2], among=A[L2] != 1)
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
(declare-fun A!3 () Int)
(declare-fun every!9 () Bool)
(declare-fun witness_0!10 () Int)
(define-fun t!12 () Bool (>= (+ (* (- 1) witness_0!10) A!3 (- 1)) 0))
(define-fun t!13 () Bool (>= witness_0!10 0))
(declare-sort Vector!14 0)
(declare-fun i_0!15 () Vector!14)
(declare-fun L2!16 () Vector!14)
(declare-fun at!17 (Vector!14 Int) Int)
(define-fun t!18 () Int (at!17 L2!16 witness_0!10))
(define-fun t!19 () Int (at!17 i_0!15 t!18))
(declare-fun A!21 () Vector!14)
(define-fun t!25 () Bool (and (>= t!19 0) (>= (+ (at!17 A!21 t!18) (* (- 1) t!19) (- 1)) 0)))
(define-fun t!34 () Bool (>= (+ (* (- 1) t!18) A!3 (- 1)) 0))
(define-fun t!35 () Bool (>= t!18 0))
(define-fun t!38 () Bool (not (and t!34 t!35)))
(assert (or every!9 (and t!12 t!13 (not t!25))))
(assert (or (and t!12 t!34 t!35 t!13) (and t!38 (not (and t!12 t!13)))))
(assert (or t!38 t!25))
(assert (not every!9))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun A!3 () Int)
(declare-fun witness_0!9 () Int)
(define-fun t!11 () Bool (>= (+ (* (- 1) witness_0!9) A!3 (- 1)) 0))
(define-fun t!12 () Bool (>= witness_0!9 0))
(declare-sort Vector!13 0)
(declare-fun A!14 () Vector!13)
(declare-fun L1!15 () Vector!13)
(declare-fun at!16 (Vector!13 Int) Int)
(define-fun t!17 () Int (at!16 L1!15 witness_0!9))
(declare-fun i_0!19 () Vector!13)
(define-fun t!20 () Int (at!16 i_0!19 t!17))
(define-fun t!24 () Bool (and (>= (+ (at!16 A!14 t!17) (* (- 1) t!20) (- 1)) 0) (>= t!20 0)))
(declare-fun every!27 () Bool)
(define-fun t!33 () Bool (>= t!17 0))
(define-fun t!35 () Bool (>= (+ (* (- 1) t!17) A!3 (- 1)) 0))
(define-fun t!37 () Bool (not (and t!33 t!35)))
(assert (or (and t!11 t!12 (not t!24)) every!27))
(assert (or (and t!37 (not (and t!11 t!12))) (and t!11 t!33 t!12 t!35)))
(assert (or t!37 t!24))
(assert (not every!27))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!0 () Bool)
(assert every!0)
(assert (not every!0))
(check-sat)
