; Rule reduce-window-of-empty
;
; for  x: Tensor; f: Unital; w, t, lo, hi: Ints
; let  windows = reduce_window(x, f, f.identity(x), w, t, lo, hi)
;      windows  =  splat(f.identity(x), windows.shape)
; when some(x.shape == 0)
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
(declare-fun every!3 () Bool)
(declare-fun witness_0!5 () Int)
(declare-fun A!6 () Int)
(define-fun t!8 () Bool (>= (+ (* (- 1) witness_0!5) A!6 (- 1)) 0))
(declare-sort Vector!9 0)
(declare-fun x_shape!10 () Vector!9)
(declare-fun at!11 (Vector!9 Int) Int)
(define-fun t!12 () Int (at!11 x_shape!10 witness_0!5))
(define-fun t!14 () Bool (>= witness_0!5 0))
(declare-fun t!30 () Vector!9)
(declare-fun i_0!35 () Vector!9)
(declare-fun lo!38 () Vector!9)
(define-fun t!39 () Int (at!11 lo!38 witness_0!5))
(declare-fun times!42 (Int Int) Int)
(define-fun t!43 () Int (times!42 (at!11 i_0!35 witness_0!5) (at!11 t!30 witness_0!5)))
(declare-fun k_0!48 () Vector!9)
(define-fun t!49 () Int (at!11 k_0!48 witness_0!5))
(assert (not every!3))
(assert (or every!3 (and t!8 (= t!12 0) t!14)))
(assert (or (and (>= (+ t!49 (* (- 1) t!39) t!43) 0) (>= (+ (* (- 1) t!49) t!39 t!12 (* (- 1) t!43) (- 1)) 0)) (not (and t!8 t!14))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun A!6 () Int)
(declare-sort Vector!9 0)
(declare-fun x_shape!10 () Vector!9)
(declare-fun at!11 (Vector!9 Int) Int)
(declare-fun witness_1!18 () Int)
(declare-fun hi!20 () Vector!9)
(declare-fun w!22 () Vector!9)
(declare-fun lo!24 () Vector!9)
(declare-fun t!27 () Vector!9)
(declare-fun quotient!29 (Int Int) Int)
(define-fun t!35 () Int (+ (quotient!29 (+ (at!11 x_shape!10 witness_1!18) (at!11 hi!20 witness_1!18) (* (- 1) (at!11 w!22 witness_1!18)) (at!11 lo!24 witness_1!18)) (at!11 t!27 witness_1!18)) 1))
(declare-fun every!43 () Bool)
(assert (or (and (>= (+ (* (- 1) (ite (>= 0 t!35) 0 t!35)) (- 1)) 0) (>= witness_1!18 0) (>= (+ A!6 (* (- 1) witness_1!18) (- 1)) 0)) every!43))
(assert (not every!43))
(check-sat)
