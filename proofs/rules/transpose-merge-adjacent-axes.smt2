; Rule transpose-merge-adjacent-axes
;
; for  x: Tensor = tensor(A, B, C)
; let  merged = reshape(x, [count(A), count(B), count(C)])
;      transpose(x, [A, C, B])  =  reshape(transpose(merged, [0, 2, 1]), [A, C, B])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun every!3 () Bool)
(declare-fun every!4 () Bool)
(declare-fun every!7 () Bool)
(declare-sort Vector!8 0)
(declare-fun C!9 () Vector!8)
(declare-fun count!10 (Vector!8) Int)
(define-fun t!11 () Int (count!10 C!9))
(declare-fun i_1!12 () Vector!8)
(declare-fun ravel!13 (Vector!8 Vector!8) Int)
(define-fun t!14 () Int (ravel!13 i_1!12 C!9))
(declare-fun every!73 () Bool)
(declare-sort Vector!74 0)
(declare-fun B!75 () Vector!74)
(declare-fun count!76 (Vector!74) Int)
(define-fun t!77 () Int (count!76 B!75))
(declare-fun i_2!78 () Vector!74)
(declare-fun ravel!79 (Vector!74 Vector!74) Int)
(define-fun t!80 () Int (ravel!79 i_2!78 B!75))
(declare-fun times!242 (Int Int) Int)
(define-fun t!243 () Int (times!242 t!11 t!80))
(define-fun t!246 () Int (times!242 t!11 t!77))
(assert (=> (and (>= t!11 0) (< t!80 t!77)) (<= (+ t!243 t!11) t!246)))
(assert (=> (and (>= t!80 0) (< 0 t!11)) (<= (+ 0 t!80) t!243)))
(assert every!3)
(assert every!4)
(assert (or (not every!4) (and every!7 (>= (+ t!11 (* (- 1) t!14) (- 1)) 0) (>= t!14 0))))
(assert (>= t!11 0))
(assert (or (not every!3) (and every!73 (>= (+ t!77 (* (- 1) t!80) (- 1)) 0) (>= t!80 0))))
(assert (not (and (>= (+ t!14 t!243) 0) (>= (+ (* (- 1) t!14) t!246 (* (- 1) t!243) (- 1)) 0))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(declare-sort Vector!3 0)
(declare-fun C!4 () Vector!3)
(declare-fun count!5 (Vector!3) Int)
(define-fun t!28 () Bool (>= (count!5 C!4) 0))
(declare-sort Vector!46 0)
(declare-fun A!47 () Vector!46)
(declare-fun count!48 (Vector!46) Int)
(define-fun t!71 () Bool (>= (count!48 A!47) 0))
(declare-sort Vector!103 0)
(declare-fun B!104 () Vector!103)
(declare-fun count!121 (Vector!103) Int)
(define-fun t!141 () Bool (>= (count!121 B!104) 0))
(assert every!0)
(assert every!1)
(assert every!2)
(assert t!28)
(assert t!71)
(assert t!141)
(assert (not (and t!28 t!71 every!0 every!1 every!2 t!141)))
(check-sat)
