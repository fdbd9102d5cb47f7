; Rule pad-to-insert
;
; for  x: Tensor; v: Scalar; lo, hi, gap: Ints
; let  padded = pad(x, v, lo, hi, gap)
;      padded  =  insert(splat(v, padded.shape), x, lo, gap + 1)
; when lo >= 0
; and  hi >= 0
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
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(declare-fun witness_0!6 () Int)
(declare-fun A!7 () Int)
(define-fun t!9 () Bool (>= (+ (* (- 1) witness_0!6) A!7 (- 1)) 0))
(define-fun t!10 () Bool (>= witness_0!6 0))
(declare-sort Vector!11 0)
(declare-fun gap!12 () Vector!11)
(declare-fun at!13 (Vector!11 Int) Int)
(define-fun t!15 () Bool (>= (at!13 gap!12 witness_0!6) 0))
(declare-fun hi!16 () Vector!11)
(define-fun t!18 () Bool (>= (at!13 hi!16 witness_0!6) 0))
(declare-fun lo!19 () Vector!11)
(define-fun t!21 () Bool (>= (at!13 lo!19 witness_0!6) 0))
(define-fun t!47 () Bool (not (and t!9 t!10)))
(assert every!4)
(assert (or every!5 (and t!9 t!10 (not (and t!15 t!18 t!21)))))
(assert (or t!15 t!47))
(assert (or t!47 t!21))
(assert (or t!47 t!18))
(assert (not (and every!5 every!4)))
(check-sat)
