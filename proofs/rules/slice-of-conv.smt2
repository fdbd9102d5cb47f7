; Rule slice-of-conv
;
; for  t, rd, s, size: Ints; x: Tensor = INPUT; w: Tensor = KERNEL
; let  needed = window(x, s * t, (size - 1) * t + (K - 1) * rd + 1, on=S)
;      window(conv(x, w, t, window_dilation=rd), s, size, on=2)  =  conv(needed, w, t, window_dilation=rd)
; when size >= 1
; and  K >= 1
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

; proof: right side is valid: slice: needs 0 <= start <= limit <= size
(set-logic ALL)
(declare-sort Vector!0 0)
(declare-fun K!1 () Vector!0)
(declare-fun axis_0!2 () Int)
(declare-fun at!3 (Vector!0 Int) Int)
(define-fun t!4 () Int (at!3 K!1 axis_0!2))
(declare-fun rd!8 () Vector!0)
(define-fun t!9 () Int (at!3 rd!8 axis_0!2))
(declare-fun t!12 () Vector!0)
(define-fun t!13 () Int (at!3 t!12 axis_0!2))
(declare-fun size!16 () Vector!0)
(define-fun t!17 () Int (at!3 size!16 axis_0!2))
(declare-fun times!23 (Int Int) Int)
(define-fun t!24 () Int (times!23 t!4 t!9))
(define-fun t!37 () Int (times!23 t!17 t!13))
(assert (=> (and (>= t!9 0) (< 0 t!4)) (<= (+ 0 t!9) t!24)))
(assert (=> (and (>= t!13 0) (< 0 t!17)) (<= (+ 0 t!13) t!37)))
(assert (>= (+ t!4 (- 1)) 0))
(assert (>= (+ t!9 (- 1)) 0))
(assert (>= (+ t!13 (- 1)) 0))
(assert (>= (+ t!17 (- 1)) 0))
(assert (>= (+ t!13 (* (- 1) t!37) (* (- 1) t!24) t!9 (- 2)) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!0 0)
(declare-fun K!1 () Vector!0)
(declare-fun axis_0!2 () Int)
(declare-fun at!3 (Vector!0 Int) Int)
(define-fun t!4 () Int (at!3 K!1 axis_0!2))
(declare-fun rd!8 () Vector!0)
(define-fun t!9 () Int (at!3 rd!8 axis_0!2))
(declare-fun t!12 () Vector!0)
(define-fun t!13 () Int (at!3 t!12 axis_0!2))
(declare-fun size!16 () Vector!0)
(define-fun t!17 () Int (at!3 size!16 axis_0!2))
(declare-fun times!23 (Int Int) Int)
(define-fun t!24 () Int (times!23 t!4 t!9))
(define-fun t!37 () Int (times!23 t!17 t!13))
(declare-fun i_2!41 () Vector!0)
(define-fun t!42 () Int (at!3 i_2!41 axis_0!2))
(declare-fun k_1!46 () Vector!0)
(define-fun t!47 () Int (at!3 k_1!46 axis_0!2))
(define-fun t!53 () Int (times!23 t!47 t!9))
(define-fun t!54 () Int (times!23 t!13 t!42))
(assert (=> (and (>= t!9 0) (< t!47 t!4)) (<= (+ t!53 t!9) t!24)))
(assert (=> (and (>= t!13 0) (< t!42 t!17)) (<= (+ t!54 t!13) t!37)))
(assert (>= (+ t!9 (- 1)) 0))
(assert (>= (+ t!13 (- 1)) 0))
(assert (>= (+ t!17 (* (- 1) t!42) (- 1)) 0))
(assert (>= (+ t!4 (* (- 1) t!47) (- 1)) 0))
(assert (>= (+ t!53 t!13 (* (- 1) t!37) t!54 (* (- 1) t!24) t!9 (- 1)) 0))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun witness_0!14 () Int)
(declare-fun A!15 () Int)
(define-fun t!17 () Bool (>= (+ (* (- 1) witness_0!14) A!15 (- 1)) 0))
(declare-sort Vector!18 0)
(declare-fun t!19 () Vector!18)
(declare-fun at!20 (Vector!18 Int) Int)
(define-fun t!21 () Int (at!20 t!19 witness_0!14))
(declare-fun size!22 () Vector!18)
(define-fun t!23 () Int (at!20 size!22 witness_0!14))
(declare-fun times!24 (Int Int) Int)
(define-fun t!25 () Int (times!24 t!23 t!21))
(define-fun t!26 () Int (+ (* (- 1) t!21) t!25))
(declare-fun quotient!27 (Int Int) Int)
(define-fun t!28 () Int (quotient!27 t!26 t!21))
(declare-fun remainder!29 (Int Int) Int)
(define-fun t!30 () Int (remainder!29 t!26 t!21))
(define-fun t!31 () Int (times!24 t!21 t!28))
(assert (= t!26 (+ t!31 t!30)))
(assert (=> (> t!21 0) (and (<= 0 t!30) (< t!30 t!21))))
(define-fun t!32 () Int (+ t!28 1))
(define-fun t!37 () Bool (>= witness_0!14 0))
(declare-fun every!39 () Bool)
(define-fun t!46 () Bool (not (and t!17 t!37)))
(assert (=> (and (>= t!21 0) (< 0 t!23)) (<= (+ 0 t!21) t!25)))
(assert (=> (and (>= t!21 0) (< t!23 t!28)) (<= (+ t!25 t!21) t!31)))
(assert (=> (and (>= t!21 0) (< t!28 0)) (<= (+ t!31 t!21) 0)))
(assert (=> (= t!28 t!23) (= t!31 t!25)))
(assert (=> (and (>= t!21 0) (< (+ t!28 1) t!23)) (<= (+ t!31 (* 2 t!21)) t!25)))
(assert (or (and t!17 (not (= (+ (ite (>= 0 t!32) 0 t!32) (* (- 1) t!23)) 0)) t!37) every!39))
(assert (or (>= (+ t!21 (- 1)) 0) t!46))
(assert (or (>= (+ t!23 (- 1)) 0) t!46))
(assert (not every!39))
(check-sat)
