; Rule rem-drop-added-divisor
;
; for  x: Tensor; c: Constant
; let  no_overflow = (x + c > x) == (c > 0)
;      (x + c) % c  =  x % c
; when c != 0
; and  no_overflow
; and  (x >= 0) == (x + c >= 0)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(define-fun t!2 () Bool (not every!1))
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun least_T!5 () Int)
(declare-fun greatest_T!6 () Int)
(define-fun t!7 () Int (+ (- greatest_T!6 least_T!5) 1))
(assert (or (and (= least_T!5 (- 2147483648)) (= greatest_T!6 2147483647)) (and (= least_T!5 (- 128)) (= greatest_T!6 127)) (and (= least_T!5 (- 32768)) (= greatest_T!6 32767)) (and (= least_T!5 (- 9223372036854775808)) (= greatest_T!6 9223372036854775807)) (and (= least_T!5 0) (= greatest_T!6 4294967295)) (and (= least_T!5 0) (= greatest_T!6 255)) (and (= least_T!5 0) (= greatest_T!6 65535)) (and (= least_T!5 0) (= greatest_T!6 18446744073709551615))))
(declare-fun c!8 (Vector!3) Int)
(define-fun t!9 () Int (c!8 i_0!4))
(assert (and (<= least_T!5 t!9) (<= t!9 greatest_T!6)))
(declare-fun x!31 (Vector!3) Int)
(define-fun t!32 () Int (x!31 i_0!4))
(assert (and (<= least_T!5 t!32) (<= t!32 greatest_T!6)))
(define-fun t!33 () Int (+ t!9 t!32))
(define-fun t!34 () Int (ite (< t!33 least_T!5) (+ t!33 t!7) (ite (> t!33 greatest_T!6) (- t!33 t!7) t!33)))
(define-fun t!49 () Int (ite (< t!34 0) (- t!34) t!34))
(define-fun t!50 () Int (ite (< t!9 0) (- t!9) t!9))
(declare-fun quotient!51 (Int Int) Int)
(define-fun t!52 () Int (quotient!51 t!49 t!50))
(declare-fun remainder!53 (Int Int) Int)
(define-fun t!54 () Int (remainder!53 t!49 t!50))
(declare-fun times!55 (Int Int) Int)
(define-fun t!56 () Int (times!55 t!50 t!52))
(assert (= t!49 (+ t!56 t!54)))
(assert (=> (> t!50 0) (and (<= 0 t!54) (< t!54 t!50))))
(assert (=> (< t!50 0) (and (< t!50 t!54) (<= t!54 0))))
(define-fun t!58 () Int (ite (< t!32 0) (- t!32) t!32))
(define-fun t!59 () Int (quotient!51 t!58 t!50))
(define-fun t!60 () Int (remainder!53 t!58 t!50))
(define-fun t!61 () Int (times!55 t!50 t!59))
(assert (= t!58 (+ t!61 t!60)))
(assert (=> (> t!50 0) (and (<= 0 t!60) (< t!60 t!50))))
(assert (=> (and (>= t!50 0) (< t!52 0)) (<= (+ t!56 t!50) 0)))
(assert (=> (and (>= t!50 0) (< t!52 t!59)) (<= (+ t!56 t!50) t!61)))
(assert (=> (= t!52 t!59) (= t!56 t!61)))
(assert (=> (= (+ t!52 1) t!59) (= (+ t!56 t!50) t!61)))
(assert (=> (and (>= t!50 0) (< (+ t!52 1) t!59)) (<= (+ t!56 (* 2 t!50)) t!61)))
(assert (=> (and (>= t!50 0) (< t!59 0)) (<= (+ t!61 t!50) 0)))
(assert (=> (and (>= t!50 0) (< t!59 1)) (<= (+ t!61 t!50) t!50)))
(assert (=> (and (>= t!50 0) (< t!59 t!52)) (<= (+ t!61 t!50) t!56)))
(assert (=> (= (+ t!59 1) t!52) (= (+ t!61 t!50) t!56)))
(assert (=> (and (>= t!50 0) (< (+ t!59 1) t!52)) (<= (+ t!61 (* 2 t!50)) t!56)))
(assert (=> (= (+ 0 1) t!50) (= (+ 0 t!52) t!56)))
(assert (=> (and (>= t!52 0) (< (+ 0 1) t!50)) (<= (+ 0 (* 2 t!52)) t!56)))
(assert (=> (= (+ 1 1) t!50) (= (+ t!52 t!52) t!56)))
(assert (=> (= (+ 0 1) t!50) (= (+ 0 t!59) t!61)))
(assert (=> (and (>= t!59 0) (< (+ 0 1) t!50)) (<= (+ 0 (* 2 t!59)) t!61)))
(assert (=> (= (+ 1 1) t!50) (= (+ t!59 t!59) t!61)))
(assert (=> (and (>= t!59 0) (< (+ 1 1) t!50)) (<= (+ t!59 (* 2 t!59)) t!61)))
(assert every!1)
(assert (or t!2 (not (= t!9 0))))
(assert (or (= (< 0 t!9) (< t!32 t!34)) t!2))
(assert (or t!2 (= (not (< t!34 0)) (not (< t!32 0)))))
(assert (not (= (ite (< t!34 0) (- t!54) t!54) (ite (< t!32 0) (- t!60) t!60))))
(check-sat)
