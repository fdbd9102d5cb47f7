; Rule select-negated-predicate
;
; for  p: Mask; x, y: Tensor
;      select(~p, x, y)  =  select(p, y, x)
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
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun p!4 (Vector!2) Bool)
(define-fun t!5 () Bool (p!4 i_0!3))
(declare-sort T!7 0)
(declare-fun x!8 (Vector!2) T!7)
(define-fun t!9 () T!7 (x!8 i_0!3))
(declare-fun y!10 (Vector!2) T!7)
(define-fun t!11 () T!7 (y!10 i_0!3))
(assert every!0)
(assert every!1)
(assert (not (= (ite (not t!5) t!9 t!11) (ite t!5 t!11 t!9))))
(check-sat)
