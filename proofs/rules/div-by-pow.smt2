; Rule div-by-pow
;
; for  x, y, z: Tensor
;      x / y ** z  =  x * y ** (-z)
; when y > 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; floats; real.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-sort T!4 0)
(declare-fun y!5 (Vector!2) T!4)
(define-fun t!6 () T!4 (y!5 i_0!3))
(declare-fun z!7 (Vector!2) T!4)
(declare-fun number!11 () T!4)
(declare-fun compare!12 (T!4 T!4) Bool)
(declare-fun compare!15 (T!4 T!4) Bool)
(define-fun t!16 () Bool (compare!15 number!11 t!6))
(declare-fun compare!18 (T!4 T!4) Bool)
(declare-fun floor!21 (T!4) T!4)
(declare-fun negate!51 (T!4) T!4)
(define-fun t!52 () T!4 (negate!51 (z!7 i_0!3)))
(assert every!1)
(assert (or t!16 (not every!1)))
(assert (not (or (and (compare!12 t!6 number!11) (compare!18 number!11 t!52)) t!16 (and (compare!12 (floor!21 t!52) t!52) (compare!15 t!6 number!11)))))
(check-sat)
