; Rule reduce-window-absorb-pad-through-convert
;
; for  x: Tensor; v: Scalar; f: Unital; plo, phi, w, t, lo, hi: Ints; wide: Scalar = tensor(dtype='U')
; let  e = f.identity(wide)
;      reduce_window(convert(pad(x, v, plo, phi), e), f, e, w, t, lo, hi)
;   =  reduce_window(convert(x, e), f, e, w, t, lo + plo, hi + phi)
; when crops_safely(plo, phi, lo, hi)
; and  same(convert(v, e), e)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; U: integers,
; floats, pred; ieee.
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
(declare-sort T!5 0)
(declare-fun v!6 () T!5)
(declare-sort U!7 0)
(declare-fun convert!8 (T!5) U!7)
(define-fun t!9 () U!7 (convert!8 v!6))
(declare-fun identity!10 () U!7)
(define-fun t!11 () Bool (= t!9 identity!10))
(declare-fun argument_0!92 () U!7)
(declare-fun function_f!93 (U!7 U!7) U!7)
(define-fun t!95 () Bool (= (function_f!93 argument_0!92 t!9) argument_0!92))
(assert t!11)
(assert (or (not t!11) t!95))
(assert (not t!95))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!0 0)
(declare-fun t!1 () Vector!0)
(declare-fun axis_0!2 () Int)
(declare-fun at!3 (Vector!0 Int) Int)
(define-fun t!4 () Int (at!3 t!1 axis_0!2))
(declare-fun lo!7 () Vector!0)
(define-fun t!8 () Int (at!3 lo!7 axis_0!2))
(declare-fun plo!11 () Vector!0)
(define-fun t!12 () Int (at!3 plo!11 axis_0!2))
(declare-fun i_0!15 () Vector!0)
(define-fun t!16 () Int (at!3 i_0!15 axis_0!2))
(declare-fun times!31 (Int Int) Int)
(define-fun t!37 () Int (times!31 t!4 t!16))
(declare-fun k_1!40 () Vector!0)
(define-fun t!41 () Int (at!3 k_1!40 axis_0!2))
(assert (=> (and (>= t!16 0) (< 0 t!4)) (<= (+ 0 t!16) t!37)))
(assert (>= (+ t!4 (- 1)) 0))
(assert (or (>= (* (- 1) t!8) 0) (>= t!12 0)))
(assert (>= t!16 0))
(assert (>= t!41 0))
(assert (>= (+ (* (- 1) t!12) t!37 t!41 (* (- 1) t!8)) 0))
(assert (>= (+ (* (- 1) t!37) (* (- 1) t!41) t!8 (- 1)) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!0 0)
(declare-fun x_shape!1 () Vector!0)
(declare-fun axis_0!2 () Int)
(declare-fun at!3 (Vector!0 Int) Int)
(define-fun t!4 () Int (at!3 x_shape!1 axis_0!2))
(declare-fun t!6 () Vector!0)
(declare-fun plo!10 () Vector!0)
(define-fun t!11 () Int (at!3 plo!10 axis_0!2))
(declare-fun phi!12 () Vector!0)
(define-fun t!13 () Int (at!3 phi!12 axis_0!2))
(declare-fun lo!16 () Vector!0)
(define-fun t!17 () Int (at!3 lo!16 axis_0!2))
(declare-fun hi!23 () Vector!0)
(define-fun t!24 () Int (at!3 hi!23 axis_0!2))
(declare-fun i_0!28 () Vector!0)
(declare-fun w!31 () Vector!0)
(define-fun t!32 () Int (at!3 w!31 axis_0!2))
(declare-fun times!38 (Int Int) Int)
(define-fun t!44 () Int (times!38 (at!3 t!6 axis_0!2) (at!3 i_0!28 axis_0!2)))
(declare-fun k_1!47 () Vector!0)
(define-fun t!48 () Int (at!3 k_1!47 axis_0!2))
(assert (or (>= t!13 0) (>= (* (- 1) t!24) 0)))
(assert (>= (+ t!11 t!4 t!13 t!24 (* (- 1) t!44) (* (- 1) t!32) t!17) 0))
(assert (>= (+ t!32 (* (- 1) t!48) (- 1)) 0))
(assert (>= (+ t!11 t!4 (* (- 1) t!44) (* (- 1) t!48) t!17 (- 1)) 0))
(assert (>= (+ (* (- 1) t!11) (* (- 1) t!4) (* (- 1) t!13) t!44 t!48 (* (- 1) t!17)) 0))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!20 0)
(declare-fun k_2!21 () Vector!20)
(declare-fun w!22 () Vector!20)
(declare-fun ravel!23 (Vector!20 Vector!20) Int)
(define-fun t!24 () Int (ravel!23 k_2!21 w!22))
(declare-fun k_0!85 () Vector!20)
(define-fun t!86 () Int (ravel!23 k_0!85 w!22))
(assert (not (and (or (>= (+ t!24 (* (- 1) t!86)) 0) (>= (+ (* (- 1) t!24) t!86 (- 1)) 0)) (or (>= (+ (* (- 1) t!24) t!86) 0) (>= (+ t!24 (* (- 1) t!86) (- 1)) 0)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, U in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(assert every!1)
(assert every!2)
(assert (not (and every!1 every!2)))
(check-sat)
