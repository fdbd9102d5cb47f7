; Rule conv-pointwise-to-matmul
;
; for  x: Tensor = tensor(b, S, c); w: Tensor = tensor(filled(S, 1), c, o)
;      conv(x, w, input=[0, 2, 1], kernel=[2, 1, 0], output=[0, 2, 1], output_like=x.shape)
;   =  reshape(dot(reshape(x, [b * count(S), c]), reshape(w, [c, o]), c), [b, S, o])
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
(declare-fun b!0 () Int)
(define-fun t!1 () Bool (>= b!0 0))
(declare-fun c!2 () Int)
(define-fun t!3 () Bool (>= c!2 0))
(declare-fun o!4 () Int)
(define-fun t!5 () Bool (>= o!4 0))
(declare-fun every!6 () Bool)
(declare-sort Vector!11 0)
(declare-fun S!12 () Vector!11)
(declare-fun count!23 (Vector!11) Int)
(define-fun t!24 () Int (count!23 S!12))
(declare-fun times!84 (Int Int) Int)
(define-fun t!85 () Int (times!84 t!24 b!0))
(assert (=> (and (>= b!0 0) (< 0 t!24)) (<= (+ 0 b!0) t!85)))
(assert (=> (= 0 t!24) (= 0 t!85)))
(assert t!1)
(assert t!3)
(assert t!5)
(assert every!6)
(assert (>= t!24 0))
(assert (not (and every!6 t!1 t!3 t!5 (>= t!85 0))))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun c!2 () Int)
(declare-fun o!4 () Int)
(declare-fun every!6 () Bool)
(declare-sort Vector!7 0)
(declare-fun S!8 () Vector!7)
(declare-fun witness_0!9 () Int)
(declare-fun at!10 (Vector!7 Int) Int)
(define-fun t!11 () Int (at!10 S!8 witness_0!9))
(declare-fun A!16 () Int)
(define-fun t!18 () Bool (>= (+ (* (- 1) witness_0!9) A!16 (- 1)) 0))
(define-fun t!19 () Bool (>= witness_0!9 0))
(declare-fun every!21 () Bool)
(assert (>= b!0 0))
(assert (>= c!2 0))
(assert (>= o!4 0))
(assert every!6)
(assert (or (and (not (= (+ t!11 (* (- 1) (ite (>= t!11 0) t!11 0))) 0)) t!18 t!19) every!21))
(assert (>= A!16 0))
(assert (or (>= t!11 0) (not (and t!18 t!19))))
(assert (not every!21))
(check-sat)
