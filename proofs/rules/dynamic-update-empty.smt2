; Rule dynamic-update-empty
;
; for  x, u: Tensor; i: Offsets
;      dynamic_update(x, u, i)  =  x
; when some(u.shape == 0)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun every!2 () Bool)
(declare-fun witness_0!4 () Int)
(declare-fun A!5 () Int)
(define-fun t!7 () Bool (>= (+ (* (- 1) witness_0!4) A!5 (- 1)) 0))
(declare-sort Vector!8 0)
(declare-fun u_shape!9 () Vector!8)
(declare-fun at!10 (Vector!8 Int) Int)
(define-fun t!11 () Int (at!10 u_shape!9 witness_0!4))
(define-fun t!13 () Bool (>= witness_0!4 0))
(declare-fun i_0!23 () Vector!8)
(declare-sort Vector!26 0)
(declare-fun i!27 () Vector!26)
(declare-fun at!31 (Vector!26 Int) Int)
(declare-fun x_shape!34 () Vector!8)
(declare-fun every!45 () Bool)
(define-fun t!60 () Int (+ (* (- 1) t!11) (at!10 x_shape!34 witness_0!4)))
(define-fun t!67 () Int (at!10 i_0!23 witness_0!4))
(define-fun t!79 () Int (at!31 i!27 witness_0!4))
(define-fun t!80 () Int (ite (>= 0 t!79) 0 t!79))
(define-fun t!81 () Int (ite (<= t!80 t!60) t!80 t!60))
(declare-fun each!89 () Vector!8)
(declare-sort T!90 0)
(declare-fun u!91 (Vector!8) T!90)
(declare-fun x!93 (Vector!8) T!90)
(define-fun t!94 () T!90 (x!93 i_0!23))
(assert (not every!2))
(assert (or (and t!7 (= t!11 0) t!13) every!2))
(assert (or (not (and t!7 t!13)) (not every!45) (and (>= (+ (* (- 1) t!67) t!11 t!81 (- 1)) 0) (>= (+ t!67 (* (- 1) t!81)) 0))))
(assert (not (= (ite every!45 (u!91 each!89) t!94) t!94)))
(check-sat)
