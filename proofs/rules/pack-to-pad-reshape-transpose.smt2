; Rule pack-to-pad-reshape-transpose
;
; for  v: Scalar; t: Int; x: Tensor = tensor(A, n, B)
; let  tiles = ceil_div(n, t)
;      split = reshape(pad(x, v, 0, tiles * t - n, on=n), [A, tiles, t, B])
;      pack(x, t, v, on=n)  =  transpose(split, [A, tiles, B, t])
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
(declare-fun n!0 () Int)
(declare-fun t!2 () Int)
(define-fun t!4 () Bool (>= (+ t!2 (- 1)) 0))
(declare-fun every!5 () Bool)
(declare-fun every!6 () Bool)
(define-fun t!44 () Int (+ n!0 (- 1)))
(declare-fun quotient!45 (Int Int) Int)
(define-fun t!46 () Int (quotient!45 t!44 t!2))
(declare-fun remainder!47 (Int Int) Int)
(define-fun t!48 () Int (remainder!47 t!44 t!2))
(declare-fun times!49 (Int Int) Int)
(define-fun t!50 () Int (times!49 t!2 t!46))
(assert (= t!44 (+ t!50 t!48)))
(assert (=> (> t!2 0) (and (<= 0 t!48) (< t!48 t!2))))
(define-fun t!57 () Int (ite t!4 (+ t!46 1) (* (- 1) (quotient!45 (* (- 1) n!0) t!2))))
(define-fun t!58 () Int (times!49 t!57 t!2))
(assert (=> (= (+ t!46 1) t!57) (= (+ t!50 t!2) t!58)))
(assert (=> (and (>= t!2 0) (< t!57 0)) (<= (+ t!58 t!2) 0)))
(assert (=> (and (>= t!2 0) (< t!57 1)) (<= (+ t!58 t!2) t!2)))
(assert (=> (= t!2 1) (= t!58 t!57)))
(assert (>= n!0 0))
(assert t!4)
(assert every!5)
(assert every!6)
(assert (not (and (>= t!2 0) every!5 (>= t!58 0) (>= t!57 0) every!6)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun t!2 () Int)
(define-fun t!4 () Bool (>= (+ t!2 (- 1)) 0))
(declare-fun quotient!8 (Int Int) Int)
(define-fun t!9 () Int (quotient!8 (+ n!0 (- 1)) t!2))
(assert t!4)
(assert (not (= (+ (ite t!4 (+ t!9 1) (* (- 1) (quotient!8 (* (- 1) n!0) t!2))) (* (- 1) t!9) (- 1)) 0)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun t!2 () Int)
(declare-fun i_3!7 () Int)
(declare-fun every!9 () Bool)
(declare-fun i_1!10 () Int)
(declare-fun every!12 () Bool)
(declare-fun times!18 (Int Int) Int)
(define-fun t!24 () Int (times!18 i_1!10 t!2))
(declare-sort Vector!32 0)
(declare-fun i_2!36 () Vector!32)
(declare-sort Vector!48 0)
(declare-fun i_0!49 () Vector!48)
(define-fun t!75 () Int (+ t!24 i_3!7))
(define-fun t!76 () Bool (>= t!75 0))
(define-fun t!78 () Bool (>= (+ n!0 (* (- 1) t!24) (* (- 1) i_3!7) (- 1)) 0))
(declare-sort T!80 0)
(declare-fun x!81 (Vector!48 Int Vector!32) T!80)
(define-fun t!82 () T!80 (x!81 i_0!49 t!75 i_2!36))
(declare-fun v!83 () T!80)
(assert (=> (and (>= i_1!10 0) (< 0 t!2)) (<= (+ 0 i_1!10) t!24)))
(assert (>= (+ t!2 (- 1)) 0))
(assert (>= i_3!7 0))
(assert every!9)
(assert (>= i_1!10 0))
(assert every!12)
(assert (not (= (ite (and t!76 t!78) t!82 v!83) (ite (and t!76 every!9 every!12 t!78) t!82 v!83))))
(check-sat)
