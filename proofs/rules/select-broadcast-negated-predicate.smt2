; Rule select-broadcast-negated-predicate
;
; for  x, y: Tensor; p: Mask = tensor(B); d: Axes = axes(of=B)
;      select(broadcast(~p, x.shape, d), x, y)  =  select(broadcast(p, x.shape, d), y, x)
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
(assert every!0)
(assert (not every!0))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(declare-sort Vector!3 0)
(declare-fun each!4 () Vector!3)
(declare-fun p!5 (Vector!3) Bool)
(define-fun t!6 () Bool (p!5 each!4))
(declare-sort Vector!7 0)
(declare-fun i_0!8 () Vector!7)
(declare-sort T!9 0)
(declare-fun y!10 (Vector!7) T!9)
(define-fun t!11 () T!9 (y!10 i_0!8))
(declare-fun x!12 (Vector!7) T!9)
(define-fun t!13 () T!9 (x!12 i_0!8))
(assert every!0)
(assert every!1)
(assert every!2)
(assert (not (= (ite t!6 t!11 t!13) (ite (not t!6) t!13 t!11))))
(check-sat)
