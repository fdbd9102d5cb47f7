; Rule slice-of-slice-unit-stride
;
; for  x: Tensor; s1, l1, s2, l2: Ints
;      slice(slice(x, s1, l1), s2, l2)  =  slice(x, s1 + s2, s1 + l2)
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
(declare-fun every!3 () Bool)
(declare-fun witness_0!4 () Int)
(declare-fun A!5 () Int)
(define-fun t!7 () Bool (>= (+ (* (- 1) witness_0!4) A!5 (- 1)) 0))
(declare-sort Vector!8 0)
(declare-fun l2!9 () Vector!8)
(declare-fun at!10 (Vector!8 Int) Int)
(define-fun t!11 () Int (at!10 l2!9 witness_0!4))
(declare-fun s2!12 () Vector!8)
(define-fun t!13 () Int (at!10 s2!12 witness_0!4))
(define-fun t!15 () Bool (>= (+ t!11 (* (- 1) t!13)) 0))
(declare-fun s1!16 () Vector!8)
(define-fun t!17 () Int (at!10 s1!16 witness_0!4))
(declare-fun x_shape!20 () Vector!8)
(define-fun t!21 () Int (at!10 x_shape!20 witness_0!4))
(define-fun t!26 () Bool (>= witness_0!4 0))
(define-fun t!32 () Bool (not (and t!7 t!26)))
(declare-fun l1!34 () Vector!8)
(define-fun t!35 () Int (at!10 l1!34 witness_0!4))
(assert (or every!3 (and t!7 (not (and t!15 (>= (+ t!13 t!17) 0) (>= (+ (* (- 1) t!11) (* (- 1) t!17) t!21) 0))) t!26)))
(assert (or (and (>= (+ t!21 (* (- 1) t!35)) 0) (>= (+ (* (- 1) t!17) t!35) 0) (>= t!17 0)) t!32))
(assert (or t!32 (and t!15 (>= (+ (* (- 1) t!11) (* (- 1) t!17) t!35) 0) (>= t!13 0))))
(assert (not every!3))
(check-sat)
