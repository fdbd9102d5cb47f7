; Rule div-by-broadcast
;
; for  x: Tensor; y: Tensor = tensor(B); d: Axes = axes(of=B)
;      x / broadcast(y, x.shape, d)  =  x * broadcast(1 / y, x.shape, d)
; when y != 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; floats; real.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {f32, f16, bf16, f64}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(assert every!0)
(assert every!1)
(assert (not (and every!0 every!1)))
(check-sat)
(reset)

; direct: same values, for T in {f32, f16, bf16, f64}
(set-logic ALL)
(declare-sort Vector!3 0)
(declare-fun each!4 () Vector!3)
(declare-fun y!5 (Vector!3) Real)
(define-fun t!6 () Real (y!5 each!4))
(declare-fun every!8 () Bool)
(declare-fun B!11 () Int)
(declare-fun witness_0!12 () Int)
(define-fun t!14 () Bool (>= (+ B!11 (* (- 1) witness_0!12) (- 1)) 0))
(define-fun t!15 () Bool (>= witness_0!12 0))
(declare-sort Vector!16 0)
(declare-fun x_shape!17 () Vector!16)
(declare-fun d!18 () Vector!3)
(declare-fun at!19 (Vector!3 Int) Int)
(define-fun t!20 () Int (at!19 d!18 witness_0!12))
(declare-fun at!21 (Vector!16 Int) Int)
(declare-fun i_0!23 () Vector!16)
(define-fun t!24 () Int (at!21 i_0!23 t!20))
(define-fun t!28 () Bool (and (>= (+ (at!21 x_shape!17 t!20) (* (- 1) t!24) (- 1)) 0) (>= t!24 0)))
(declare-fun A!37 () Int)
(define-fun t!41 () Bool (and (>= (+ (* (- 1) t!20) A!37 (- 1)) 0) (>= t!20 0)))
(declare-fun divide!56 (Real Real) Real)
(define-fun t!57 () Real (divide!56 1.0 t!6))
(assert (or (= t!6 0.0) (= (* t!57 t!6) 1.0)))
(declare-fun x!58 (Vector!16) Real)
(define-fun t!59 () Real (x!58 i_0!23))
(define-fun t!61 () Real (divide!56 t!59 t!6))
(assert (or (= t!6 0.0) (= (* t!61 t!6) t!59)))
(assert (or (not (= t!6 0.0)) (not every!8)))
(assert (or (and t!14 t!15 (not t!28)) every!8))
(assert (or t!41 (not (and t!14 t!15))))
(assert (or t!28 (not t!41)))
(assert (not (= (* t!57 t!59) t!61)))
(check-sat)
