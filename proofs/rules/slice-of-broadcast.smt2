; Rule slice-of-broadcast
;
; for  s, l, t: Ints; x: Tensor = tensor(B); d: Axes = axes(of=B)
;      slice(broadcast(x, A, d), s, l, t)  =  broadcast(slice(x, s[d], l[d], t[d]), ceil_div(l - s, t), d)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: slice: strides must be positive
(set-logic ALL)
(declare-fun axis_0!4 () Int)
(define-fun t!5 () Bool (>= axis_0!4 0))
(declare-fun B!6 () Int)
(define-fun t!8 () Bool (>= (+ B!6 (* (- 1) axis_0!4) (- 1)) 0))
(declare-sort Vector!10 0)
(declare-sort Vector!12 0)
(declare-fun d!13 () Vector!12)
(declare-fun at!14 (Vector!12 Int) Int)
(define-fun t!15 () Int (at!14 d!13 axis_0!4))
(declare-fun at!16 (Vector!10 Int) Int)
(declare-fun A!23 () Int)
(define-fun t!26 () Bool (and (>= t!15 0) (>= (+ (* (- 1) t!15) A!23 (- 1)) 0)))
(declare-fun t!36 () Vector!10)
(define-fun t!37 () Int (at!16 t!36 t!15))
(assert t!5)
(assert t!8)
(assert (or (not (and t!5 t!8)) t!26))
(assert (or (not t!26) (>= (+ t!37 (- 1)) 0)))
(assert (>= (* (- 1) t!37) 0))
(check-sat)
(reset)

; proof: right side is valid: slice: needs 0 <= start <= limit <= size
(set-logic ALL)
(declare-fun axis_0!4 () Int)
(define-fun t!5 () Bool (>= axis_0!4 0))
(declare-fun B!6 () Int)
(define-fun t!8 () Bool (>= (+ B!6 (* (- 1) axis_0!4) (- 1)) 0))
(declare-sort Vector!10 0)
(declare-sort Vector!12 0)
(declare-fun d!13 () Vector!12)
(declare-fun at!14 (Vector!12 Int) Int)
(define-fun t!15 () Int (at!14 d!13 axis_0!4))
(declare-fun at!16 (Vector!10 Int) Int)
(declare-fun A!23 () Int)
(define-fun t!26 () Bool (and (>= t!15 0) (>= (+ (* (- 1) t!15) A!23 (- 1)) 0)))
(declare-fun A!31 () Vector!10)
(declare-fun l!42 () Vector!10)
(define-fun t!43 () Int (at!16 l!42 t!15))
(declare-fun s!46 () Vector!10)
(define-fun t!47 () Int (at!16 s!46 t!15))
(define-fun t!51 () Bool (and (>= (+ (* (- 1) t!43) (at!16 A!31 t!15)) 0) (>= t!47 0) (>= (+ t!43 (* (- 1) t!47)) 0)))
(assert t!5)
(assert t!8)
(assert (or (not (and t!5 t!8)) t!26))
(assert (or (not t!26) t!51))
(assert (not t!51))
(check-sat)
