; Rule reduce-window-absorb-edge-pad
;
; for  x: Tensor; f: Unital; plo, phi, w, t, lo, hi, ld, rd: Ints
; let  e = f.identity(x)
;      reduce_window(pad(x, e, plo, phi), f, e, w, t, lo, hi, ld, rd)
;   =  reduce_window(x, f, e, w, t, lo + ld * plo, hi + ld * phi, ld, rd)
; when crops_safely(plo, phi, lo, hi)
; and  x.shape > 0
; and  plo + x.shape + phi > 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-sort Vector!0 0)
(declare-fun x_shape!1 () Vector!0)
(declare-fun axis_0!2 () Int)
(declare-fun at!3 (Vector!0 Int) Int)
(define-fun t!4 () Int (at!3 x_shape!1 axis_0!2))
(declare-fun rd!6 () Vector!0)
(define-fun t!7 () Int (at!3 rd!6 axis_0!2))
(declare-fun ld!10 () Vector!0)
(define-fun t!11 () Int (at!3 ld!10 axis_0!2))
(declare-fun plo!20 () Vector!0)
(define-fun t!21 () Int (at!3 plo!20 axis_0!2))
(declare-fun phi!22 () Vector!0)
(define-fun t!23 () Int (at!3 phi!22 axis_0!2))
(declare-fun hi!29 () Vector!0)
(define-fun t!30 () Int (at!3 hi!29 axis_0!2))
(declare-fun w!37 () Vector!0)
(define-fun t!38 () Int (at!3 w!37 axis_0!2))
(declare-fun k_1!39 () Vector!0)
(define-fun t!40 () Int (at!3 k_1!39 axis_0!2))
(declare-fun digit_0!48 () Int)
(assert (>= (+ t!7 (- 1)) 0))
(assert (>= (+ t!11 (- 1)) 0))
(assert (or (>= t!23 0) (>= (* (- 1) t!30) 0)))
(assert (>= (+ t!38 (* (- 1) t!40) (- 1)) 0))
(assert (>= (+ (* t!4 t!11) (* t!21 t!11) (* t!40 t!7) (* (- 1) (* digit_0!48 t!11)) t!30 (* (- 1) (* t!38 t!7)) t!7 (* (- 1) t!11) (* t!23 t!11)) 0))
(assert (>= (+ t!21 t!4 (* (- 1) digit_0!48) (- 1)) 0))
(assert (>= (+ (* (- 1) t!21) (* (- 1) t!4) (* (- 1) t!23) digit_0!48) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!0 0)
(declare-fun rd!1 () Vector!0)
(declare-fun axis_0!2 () Int)
(declare-fun at!3 (Vector!0 Int) Int)
(define-fun t!4 () Int (at!3 rd!1 axis_0!2))
(declare-fun t!7 () Vector!0)
(define-fun t!8 () Int (at!3 t!7 axis_0!2))
(declare-fun i_0!11 () Vector!0)
(define-fun t!12 () Int (at!3 i_0!11 axis_0!2))
(declare-fun k_1!16 () Vector!0)
(define-fun t!17 () Int (at!3 k_1!16 axis_0!2))
(declare-fun ld!24 () Vector!0)
(define-fun t!25 () Int (at!3 ld!24 axis_0!2))
(declare-fun plo!32 () Vector!0)
(define-fun t!33 () Int (at!3 plo!32 axis_0!2))
(declare-fun times!47 (Int Int) Int)
(define-fun t!48 () Int (times!47 t!17 t!4))
(declare-fun digit_0!49 () Int)
(define-fun t!50 () Int (times!47 digit_0!49 t!25))
(define-fun t!51 () Int (times!47 t!8 t!12))
(assert (=> (and (>= t!17 0) (< 0 t!4)) (<= (+ 0 t!17) t!48)))
(assert (=> (and (>= t!25 0) (< 0 digit_0!49)) (<= (+ 0 t!25) t!50)))
(assert (=> (= 0 digit_0!49) (= 0 t!50)))
(assert (=> (and (>= t!12 0) (< 0 t!8)) (<= (+ 0 t!12) t!51)))
(assert (>= (+ t!4 (- 1)) 0))
(assert (>= (+ t!8 (- 1)) 0))
(assert (>= t!12 0))
(assert (>= t!17 0))
(assert (>= (+ t!25 (- 1)) 0))
(assert (or (>= t!33 0) (>= (+ (* (- 1) t!48) t!50 (* (- 1) t!51)) 0)))
(assert (>= (+ (* (- 1) t!33) digit_0!49) 0))
(assert (>= (+ (* (- 1) t!50) (- 1)) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!17 0)
(declare-fun k_2!18 () Vector!17)
(declare-fun w!19 () Vector!17)
(declare-fun ravel!20 (Vector!17 Vector!17) Int)
(define-fun t!21 () Int (ravel!20 k_2!18 w!19))
(declare-fun k_0!82 () Vector!17)
(define-fun t!83 () Int (ravel!20 k_0!82 w!19))
(assert (not (and (or (>= (+ t!21 (* (- 1) t!83)) 0) (>= (+ (* (- 1) t!21) t!83 (- 1)) 0)) (or (>= (+ (* (- 1) t!21) t!83) 0) (>= (+ t!21 (* (- 1) t!83) (- 1)) 0)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(declare-fun every!3 () Bool)
(declare-fun every!4 () Bool)
(assert every!1)
(assert every!2)
(assert every!3)
(assert every!4)
(assert (not (and every!1 every!2 every!3 every!4)))
(check-sat)
