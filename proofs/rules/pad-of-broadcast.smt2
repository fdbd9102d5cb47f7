; Rule pad-of-broadcast
;
; for  v: Scalar; x: Tensor = tensor(A); lo, hi, gap: Ints = over(A, B)
; let  y = pad(broadcast(x, [A, B]), v, lo, hi, gap)
;      pad(broadcast(x, [A, B, C]), v, lo, hi, gap, on=[A, B])  =  broadcast(y, [y.shape, C])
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
(declare-fun every!2 () Bool)
(declare-fun every!3 () Bool)
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(declare-fun every!6 () Bool)
(assert every!0)
(assert every!1)
(assert every!2)
(assert every!3)
(assert every!4)
(assert every!5)
(assert every!6)
(assert (not (and every!5 every!0 every!1 every!2 every!3 every!6 every!4)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!7 () Bool)
(declare-fun every!10 () Bool)
(declare-sort Vector!11 0)
(declare-fun every!43 () Bool)
(declare-fun each!140 () Vector!11)
(declare-sort T!141 0)
(declare-fun x!142 (Vector!11) T!141)
(define-fun t!143 () T!141 (x!142 each!140))
(declare-fun v!144 () T!141)
(assert every!7)
(assert (not (= (ite (and every!10 every!43) t!143 v!144) (ite (and every!7 every!10 every!43) t!143 v!144))))
(check-sat)
