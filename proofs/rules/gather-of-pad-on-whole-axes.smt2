; Rule gather-of-pad-on-whole-axes
;
; for  v: Scalar; lo, hi, gap: Ints; x: Tensor = tensor(n, A); i: Tensor = indices(G)
;      take(pad(x, v, lo, hi, gap, on=A), i)  =  pad(take(x, i), v, lo, hi, gap, on=A)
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
(declare-fun n!0 () Int)
(define-fun t!3 () Bool (>= (+ n!0 (- 1)) 0))
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(declare-fun every!6 () Bool)
(declare-fun every!7 () Bool)
(assert t!3)
(assert every!4)
(assert every!5)
(assert every!6)
(assert every!7)
(assert (not (and every!5 every!4 every!7 every!6 t!3)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun n!0 () Int)
(define-fun t!2 () Int (+ n!0 (- 1)))
(declare-fun every!8 () Bool)
(declare-sort Vector!14 0)
(declare-fun every!40 () Bool)
(declare-sort Vector!43 0)
(declare-fun i_0!44 () Vector!43)
(declare-fun i!91 (Vector!43) Int)
(define-fun t!92 () Int (i!91 i_0!44))
(define-fun t!93 () Int (ite (>= 0 t!92) 0 t!92))
(define-fun t!94 () Int (ite (<= t!2 t!93) t!2 t!93))
(declare-fun each!99 () Vector!14)
(declare-sort T!100 0)
(declare-fun x!101 (Int Vector!14) T!100)
(define-fun t!102 () T!100 (x!101 t!94 each!99))
(declare-fun v!103 () T!100)
(assert (>= t!2 0))
(assert every!8)
(assert (not (= (ite (and (>= t!94 0) (>= (+ (* (- 1) t!94) n!0 (- 1)) 0) every!40) t!102 v!103) (ite (and every!8 every!40) t!102 v!103))))
(check-sat)
