; Rule and-of-upper-bounds
;
; for  x: Tensor; c1, c2: Constant
;      (x < c1) & (x < c2)  =  x < minimum(c1, c2)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, pred; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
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
(declare-fun c2!9 (Vector!2) Int)
(define-fun t!10 () Int (c2!9 i_0!3))
(assert (and (<= least_T!4 t!10) (<= t!10 greatest_T!5)))
(declare-fun c1!11 (Vector!2) Int)
(define-fun t!12 () Int (c1!11 i_0!3))
(assert (and (<= least_T!4 t!12) (<= t!12 greatest_T!5)))
(assert every!0)
(assert every!1)
(assert (not (= (< t!8 (ite (< t!10 t!12) t!10 t!12)) (and (< t!8 t!10) (< t!8 t!12)))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun x!4 (Vector!2) Bool)
(define-fun t!5 () Bool (x!4 i_0!3))
(declare-fun c2!6 (Vector!2) Bool)
(define-fun t!7 () Bool (c2!6 i_0!3))
(declare-fun c1!8 (Vector!2) Bool)
(define-fun t!9 () Bool (c1!8 i_0!3))
(assert every!0)
(assert every!1)
(assert (not (= (and (not t!5) (and t!7 t!9)) (and (and (not t!5) t!7) (and (not t!5) t!9)))))
(check-sat)
