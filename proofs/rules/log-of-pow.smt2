; Rule log-of-pow
;
; for  x, y: Tensor
; let  defined = (x > 0) | (x == 0) & (y >= 0) | (x < 0) & (elementwise('floor', y) == y)
;      log(x ** y)  =  select(y == 0, 0, log(abs(x)) * y)
; when defined
; and  x ** y > 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; floats; real.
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
(declare-fun every!1 () Bool)
(define-fun t!2 () Bool (not every!1))
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun x!5 (Vector!3) Real)
(define-fun t!6 () Real (x!5 i_0!4))
(declare-fun y!7 (Vector!3) Real)
(define-fun t!8 () Real (y!7 i_0!4))
(declare-fun power!9 (Real Real) Real)
(define-fun t!10 () Real (power!9 t!6 t!8))
(assert (=> (= t!8 0.0) (= t!10 1.0)))
(assert (=> (and (= t!6 0.0) (> t!8 0.0)) (= t!10 0.0)))
(declare-fun log!12 (Real) Real)
(define-fun t!13 () Real (log!12 (ite (< t!6 0.0) (- t!6) t!6)))
(declare-fun exponential!14 (Real) Real)
(define-fun t!16 () Real (* t!8 t!13))
(define-fun t!17 () Real (exponential!14 t!16))
(assert (=> (> t!6 0.0) (= t!10 t!17)))
(assert (=> (and (< t!6 0.0) (= t!8 (to_real (to_int t!8)))) (= (ite (< t!10 0.0) (- t!10) t!10) t!17)))
(define-fun t!55 () Real (log!12 t!10))
(define-fun t!56 () Real (exponential!14 t!55))
(assert (= (< t!55 0.0) (< t!56 1.0)))
(assert (= (> t!55 0.0) (> t!56 1.0)))
(assert (=> (> t!10 0.0) (= t!56 t!10)))
(assert (and (= (< t!16 t!55) (< t!17 t!56)) (= (< t!55 t!16) (< t!56 t!17))))
(assert every!1)
(assert (or t!2 (< 0.0 t!10)))
(assert (or (and (or (< 0.0 t!8) (= 0.0 t!8)) (= 0.0 t!6)) (and (< t!6 0.0) (= t!8 (to_real (to_int t!8)))) t!2 (< 0.0 t!6)))
(assert (not (= (ite (= t!8 0.0) 0.0 (* t!13 t!8)) t!55)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun y!4 (Vector!2) Real)
(define-fun t!5 () Real (y!4 i_0!3))
(declare-fun x!8 (Vector!2) Real)
(define-fun t!9 () Real (x!8 i_0!3))
(declare-fun power!10 (Real Real) Real)
(define-fun t!11 () Real (power!10 t!9 t!5))
(assert (=> (and (= t!9 0.0) (> t!5 0.0)) (= t!11 0.0)))
(assert (not (= t!5 0.0)))
(assert (< 0.0 t!11))
(assert (or (and (or (< 0.0 t!5) (= 0.0 t!5)) (= 0.0 t!9)) (and (< t!9 0.0) (= t!5 (to_real (to_int t!5)))) (< 0.0 t!9)))
(assert (not (< 0.0 (ite (< t!9 0.0) (- t!9) t!9))))
(check-sat)
(reset)

; direct: right side is valid, for T in {f32, f16, bf16, f64}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun witness_0!1 () Int)
(declare-fun A!2 () Int)
(define-fun t!4 () Bool (>= (+ (* (- 1) witness_0!1) A!2 (- 1)) 0))
(define-fun t!5 () Bool (>= witness_0!1 0))
(declare-sort Vector!6 0)
(declare-fun x_shape!7 () Vector!6)
(declare-fun at!8 (Vector!6 Int) Int)
(define-fun t!9 () Int (at!8 x_shape!7 witness_0!1))
(assert every!0)
(assert (or (and t!4 t!5 (>= (+ (* (- 1) t!9) (- 1)) 0)) every!0))
(assert (>= A!2 0))
(assert (or (>= t!9 0) (not (and t!4 t!5))))
(assert (not every!0))
(check-sat)
