; Rule broadcast-to-reshape
;
; for  x: Tensor; d: Axes = axes(of=A, into=B)
;      broadcast(x, B, d)  =  reshape(x, B)
; when increasing(d)
; and  listed(B, d) | (B == 1)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun every!4 () Bool)
(declare-fun witness_0!5 () Int)
(declare-fun A!6 () Int)
(define-fun t!8 () Bool (>= (+ (* (- 1) witness_0!5) A!6 (- 1)) 0))
(define-fun t!9 () Bool (>= witness_0!5 0))
(declare-fun every!10 () Bool)
(declare-sort Vector!15 0)
(declare-fun B!16 () Vector!15)
(declare-sort Vector!17 0)
(declare-fun d!18 () Vector!17)
(declare-fun at!19 (Vector!17 Int) Int)
(define-fun t!20 () Int (at!19 d!18 witness_0!5))
(declare-fun at!21 (Vector!15 Int) Int)
(declare-fun witness_1!26 () Int)
(define-fun t!27 () Int (at!19 d!18 witness_1!26))
(define-fun t!37 () Bool (>= (+ (* (- 1) t!20) t!27 (- 1)) 0))
(define-fun t!40 () Bool (>= witness_1!26 0))
(define-fun t!42 () Bool (>= (+ A!6 (* (- 1) witness_1!26) (- 1)) 0))
(declare-fun every!78 () Bool)
(assert (or every!4 (and t!8 t!9 (not every!10))))
(assert (or (and (not (or (not (and (not (= (+ (at!21 B!16 t!20) (- 1)) 0)) (not (= (+ (at!21 B!16 t!27) (- 1)) 0)) (>= (+ (* (- 1) witness_0!5) witness_1!26 (- 1)) 0))) t!37)) t!40 t!42) every!10))
(assert (or every!78 (not (and t!8 t!9))))
(assert (or t!37 (not (and t!40 t!42)) (>= (+ witness_0!5 (* (- 1) witness_1!26)) 0) (not every!78)))
(assert (not every!4))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun every!5 () Bool)
(declare-fun witness_0!6 () Int)
(declare-fun A!7 () Int)
(define-fun t!9 () Bool (>= (+ (* (- 1) witness_0!6) A!7 (- 1)) 0))
(define-fun t!10 () Bool (>= witness_0!6 0))
(declare-fun every!11 () Bool)
(declare-sort Vector!16 0)
(declare-fun B!17 () Vector!16)
(declare-sort Vector!18 0)
(declare-fun d!19 () Vector!18)
(declare-fun at!20 (Vector!18 Int) Int)
(define-fun t!21 () Int (at!20 d!19 witness_0!6))
(declare-fun at!22 (Vector!16 Int) Int)
(declare-fun witness_1!27 () Int)
(define-fun t!28 () Int (at!20 d!19 witness_1!27))
(define-fun t!38 () Bool (>= (+ (* (- 1) t!21) t!28 (- 1)) 0))
(define-fun t!41 () Bool (>= witness_1!27 0))
(define-fun t!43 () Bool (>= (+ A!7 (* (- 1) witness_1!27) (- 1)) 0))
(declare-fun every!79 () Bool)
(assert (or every!5 (and t!9 t!10 (not every!11))))
(assert (or (and (not (or (not (and (not (= (+ (at!22 B!17 t!21) (- 1)) 0)) (not (= (+ (at!22 B!17 t!28) (- 1)) 0)) (>= (+ (* (- 1) witness_0!6) witness_1!27 (- 1)) 0))) t!38)) t!41 t!43) every!11))
(assert (or every!79 (not (and t!9 t!10))))
(assert (or t!38 (not (and t!41 t!43)) (>= (+ witness_0!6 (* (- 1) witness_1!27)) 0) (not every!79)))
(assert (not every!5))
(check-sat)
