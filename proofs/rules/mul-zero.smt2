; Rule mul-zero
;
; for  x: Tensor
;      x * 0  =  0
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

; direct: same values, for T in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun least_T!4 () Int)
(declare-fun greatest_T!5 () Int)
(assert (or (and (= least_T!4 (- 2147483648)) (= greatest_T!5 2147483647)) (and (= least_T!4 (- 128)) (= greatest_T!5 127)) (and (= least_T!4 (- 32768)) (= greatest_T!5 32767)) (and (= least_T!4 (- 9223372036854775808)) (= greatest_T!5 9223372036854775807)) (and (= least_T!4 0) (= greatest_T!5 4294967295)) (and (= least_T!4 0) (= greatest_T!5 255)) (and (= least_T!4 0) (= greatest_T!5 65535)) (and (= least_T!4 0) (= greatest_T!5 18446744073709551615))))
(declare-fun x!7 (Vector!2) Int)
(define-fun t!8 () Int (x!7 i_0!3))
(assert (and (<= least_T!4 t!8) (<= t!8 greatest_T!5)))
(define-fun t!9 () Int (* t!8 0))
(declare-fun wrap!10 (Int) Int)
(define-fun t!11 () Int (wrap!10 t!9))
(assert (and (<= least_T!4 t!11) (<= t!11 greatest_T!5)))
(assert every!0)
(assert every!1)
(assert (not (= (ite (and (<= least_T!4 t!9) (<= t!9 greatest_T!5)) t!9 t!11) 0)))
(check-sat)
(reset)

; direct: same values, for T = pred
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun x!4 (Vector!2) Bool)
(assert every!0)
(assert every!1)
(assert (not (= (and (x!4 i_0!3) false) false)))
(check-sat)
