; Rule pow-three
;
; for  x: Tensor
;      x ** 3  =  x * (x * x)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun least_T!4 () Int)
(declare-fun greatest_T!5 () Int)
(declare-fun x!7 (Vector!2) Int)
(define-fun t!8 () Int (x!7 i_0!3))
(declare-fun times!9 (Int Int) Int)
(define-fun t!10 () Int (times!9 t!8 t!8))
(declare-fun wrap!11 (Int) Int)
(define-fun t!13 () Int (ite (and (<= least_T!4 t!10) (<= t!10 greatest_T!5)) t!10 (wrap!11 t!10)))
(define-fun t!14 () Int (times!9 t!13 t!8))
(assert (= t!14 (times!9 t!8 t!13)))
(declare-fun power!17 (Int Int) Int)
(define-fun t!18 () Int (power!17 t!8 3))
(define-fun t!20 () Int (times!9 t!8 t!13))
(assert (=> (and (not (< 3 0)) (= 3 3)) (= t!18 (ite (and (<= least_T!4 t!20) (<= t!20 greatest_T!5)) t!20 (wrap!11 t!20)))))
(assert (not (= (ite (and (<= least_T!4 t!14) (<= t!14 greatest_T!5)) t!14 (wrap!11 t!14)) t!18)))
(check-sat)
