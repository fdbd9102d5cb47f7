; Rule max-with-lowest
;
; for  x: Tensor
;      maximum(x, lowest(x))  =  x
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: same values, for T = s32
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(define-fun t!2 () Int (- 2147483648))
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Int)
(define-fun t!6 () Int (x!5 i_0!4))
(assert (and (<= (- 2147483648) t!6) (<= t!6 2147483647)))
(assert every!0)
(assert every!1)
(assert (not (= (ite (< t!2 t!6) t!6 t!2) t!6)))
(check-sat)
(reset)

; direct: same values, for T = s8
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun x!4 (Vector!2) Int)
(define-fun t!5 () Int (x!4 i_0!3))
(assert (and (<= (- 128) t!5) (<= t!5 127)))
(define-fun t!6 () Int (- 128))
(assert every!0)
(assert every!1)
(assert (not (= t!5 (ite (< t!6 t!5) t!5 t!6))))
(check-sat)
(reset)

; direct: same values, for T = s16
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(define-fun t!2 () Int (- 32768))
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Int)
(define-fun t!6 () Int (x!5 i_0!4))
(assert (and (<= (- 32768) t!6) (<= t!6 32767)))
(assert every!0)
(assert every!1)
(assert (not (= (ite (< t!2 t!6) t!6 t!2) t!6)))
(check-sat)
(reset)

; direct: same values, for T = s64
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(define-fun t!2 () Int (- 9223372036854775808))
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Int)
(define-fun t!6 () Int (x!5 i_0!4))
(assert (and (<= (- 9223372036854775808) t!6) (<= t!6 9223372036854775807)))
(assert every!0)
(assert every!1)
(assert (not (= (ite (< t!2 t!6) t!6 t!2) t!6)))
(check-sat)
