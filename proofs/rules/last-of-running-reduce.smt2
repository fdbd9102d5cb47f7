; Rule last-of-running-reduce
;
; for  f: Monoid; x: Tensor = tensor(A, n)
; let  e = f.identity(x)
;      slice(_running(x, f, e), n - 1, n, on=-1)  =  reshape(reduce(x, f, e, n), [A, 1])
; when n >= 1
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!4 () Bool)
(assert every!4)
(assert (not every!4))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun witness_0!9 () Int)
(declare-fun A!10 () Int)
(define-fun t!12 () Bool (>= (+ (* (- 1) witness_0!9) A!10 (- 1)) 0))
(define-fun t!13 () Bool (>= witness_0!9 0))
(declare-sort Vector!14 0)
(declare-fun A!15 () Vector!14)
(declare-fun at!16 (Vector!14 Int) Int)
(define-fun t!17 () Int (at!16 A!15 witness_0!9))
(declare-fun every!23 () Bool)
(assert (or (and t!12 t!13 (not (= (+ (ite (>= 0 t!17) 0 t!17) (* (- 1) t!17)) 0))) every!23))
(assert (or (not (and t!12 t!13)) (>= t!17 0)))
(assert (not every!23))
(check-sat)
