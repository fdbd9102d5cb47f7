; Rule dynamic-slice-of-splat
;
; for  v: Scalar; i: Offsets; k: Ints
;      dynamic_slice(splat(v, A), i, k)  =  splat(v, k)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun witness_0!2 () Int)
(declare-fun A!3 () Int)
(define-fun t!5 () Bool (>= (+ (* (- 1) witness_0!2) A!3 (- 1)) 0))
(declare-sort Vector!6 0)
(declare-fun k!7 () Vector!6)
(declare-fun at!8 (Vector!6 Int) Int)
(define-fun t!9 () Int (at!8 k!7 witness_0!2))
(define-fun t!12 () Bool (>= witness_0!2 0))
(declare-fun every!14 () Bool)
(define-fun t!18 () Bool (not (and t!5 t!12)))
(declare-fun A!19 () Vector!6)
(define-fun t!20 () Int (at!8 A!19 witness_0!2))
(assert every!0)
(assert every!1)
(assert (or (and t!5 (>= (+ (* (- 1) t!9) (- 1)) 0) t!12) every!14))
(assert (>= A!3 0))
(assert (or t!18 (>= t!20 0)))
(assert (or (and (>= t!9 0) (>= (+ (* (- 1) t!9) t!20) 0)) t!18))
(assert (not every!14))
(check-sat)
