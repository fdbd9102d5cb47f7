; Rule or-all-ones
;
; for  x: Tensor
;      x | _ones(x)  =  _ones(x)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, pred; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: same values, for T = s32
(set-logic ALL)
(define-fun t!2 () Int (- 1))
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Int)
(define-fun t!6 () Int (x!5 i_0!4))
(declare-fun and!7 (Int Int) Int)
(define-fun t!8 () Int (and!7 t!2 t!6))
(assert (=> (or (= t!2 t!2) (= t!2 t!6)) (= t!8 t!6)))
(assert (not (= t!2 (- (+ t!2 t!6) t!8))))
(check-sat)
