; Rule pad-of-splat-with-same-value
;
; for  v: Scalar; lo, hi: Ints
;      pad(splat(v, A), v, lo, hi)  =  splat(v, lo + A + hi)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun witness_0!2 () Int)
(declare-fun A!3 () Int)
(define-fun t!5 () Bool (>= (+ (* (- 1) witness_0!2) A!3 (- 1)) 0))
(define-fun t!6 () Bool (>= witness_0!2 0))
(declare-sort Vector!7 0)
(declare-fun lo!8 () Vector!7)
(declare-fun at!9 (Vector!7 Int) Int)
(define-fun t!10 () Int (at!9 lo!8 witness_0!2))
(declare-fun hi!11 () Vector!7)
(define-fun t!12 () Int (at!9 hi!11 witness_0!2))
(declare-fun A!13 () Vector!7)
(define-fun t!14 () Int (at!9 A!13 witness_0!2))
(define-fun t!21 () Bool (not (and t!5 t!6)))
(assert every!0)
(assert every!1)
(assert (or (and t!5 t!6 (>= (+ (* (- 1) t!10) (* (- 1) t!12) (* (- 1) t!14) (- 1)) 0)) every!1))
(assert (>= A!3 0))
(assert (or t!21 (>= t!14 0)))
(assert (or (>= (+ t!10 t!12 t!14) 0) t!21))
(assert (not every!1))
(check-sat)
