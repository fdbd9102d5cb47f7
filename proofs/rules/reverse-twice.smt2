; Rule reverse-twice
;
; for  x: Tensor; D: Axes
;      reverse(reverse(x, D), D)  =  x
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

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!2 () Bool)
(declare-sort Vector!4 0)
(declare-fun i_0!5 () Vector!4)
(declare-sort T!6 0)
(declare-fun x!7 (Vector!4) T!6)
(declare-fun each!9 () Vector!4)
(define-fun t!11 () Bool (= (x!7 i_0!5) (x!7 each!9)))
(declare-fun witness_0!13 () Int)
(declare-fun A!14 () Int)
(declare-fun at!18 (Vector!4 Int) Int)
(define-fun t!19 () Int (at!18 i_0!5 witness_0!13))
(declare-fun D!20 () Int)
(declare-fun inverse_D_!21 () Vector!4)
(define-fun t!22 () Int (at!18 inverse_D_!21 witness_0!13))
(define-fun t!26 () Bool (and (>= (+ D!20 (* (- 1) t!22) (- 1)) 0) (>= t!22 0)))
(declare-fun x_shape!27 () Vector!4)
(define-fun t!28 () Int (at!18 x_shape!27 witness_0!13))
(define-fun t!37 () Bool (or (and (>= (+ (* (- 1) witness_0!13) A!14 (- 1)) 0) (>= witness_0!13 0) (not (= (+ t!19 (* (- 1) (ite t!26 (+ (* (- 1) (ite t!26 (+ (* (- 1) t!19) t!28 (- 1)) t!19)) t!28 (- 1)) t!19))) 0))) every!2))
(assert (or (not every!2) t!11))
(assert t!37)
(assert (not t!11))
(check-sat)
