; Rule dot-of-empty
;
; for  x: Tensor = tensor(B, M, K); y: Tensor = tensor(B, K, N)
;      dot(x, y, K, B)  =  0
; when some(x.shape == 0) | some(y.shape == 0)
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
(declare-fun every!4 () Bool)
(declare-fun every!6 () Bool)
(declare-fun every!8 () Bool)
(declare-fun every!10 () Bool)
(declare-fun witness_0!13 () Int)
(define-fun t!14 () Bool (>= witness_0!13 0))
(declare-fun N!15 () Int)
(define-fun t!17 () Bool (>= (+ N!15 (* (- 1) witness_0!13) (- 1)) 0))
(declare-sort Vector!18 0)
(declare-fun N!19 () Vector!18)
(declare-fun at!20 (Vector!18 Int) Int)
(define-fun t!21 () Int (at!20 N!19 witness_0!13))
(declare-sort Vector!26 0)
(declare-fun B!27 () Vector!26)
(declare-fun witness_1!28 () Int)
(declare-fun at!29 (Vector!26 Int) Int)
(define-fun t!30 () Int (at!29 B!27 witness_1!28))
(define-fun t!32 () Bool (>= witness_1!28 0))
(declare-fun B!33 () Int)
(define-fun t!35 () Bool (>= (+ B!33 (* (- 1) witness_1!28) (- 1)) 0))
(declare-sort Vector!39 0)
(declare-fun M!40 () Vector!39)
(declare-fun witness_2!41 () Int)
(declare-fun at!42 (Vector!39 Int) Int)
(define-fun t!43 () Int (at!42 M!40 witness_2!41))
(declare-fun M!45 () Int)
(define-fun t!47 () Bool (>= (+ M!45 (* (- 1) witness_2!41) (- 1)) 0))
(define-fun t!48 () Bool (>= witness_2!41 0))
(declare-fun witness_3!52 () Int)
(define-fun t!53 () Bool (>= witness_3!52 0))
(declare-fun K!54 () Int)
(define-fun t!56 () Bool (>= (+ (* (- 1) witness_3!52) K!54 (- 1)) 0))
(declare-sort Vector!57 0)
(declare-fun K!58 () Vector!57)
(declare-fun at!59 (Vector!57 Int) Int)
(define-fun t!60 () Int (at!59 K!58 witness_3!52))
(declare-fun i_1!85 () Vector!39)
(define-fun t!86 () Int (at!42 i_1!85 witness_2!41))
(declare-fun i_2!92 () Vector!18)
(define-fun t!93 () Int (at!20 i_2!92 witness_0!13))
(declare-fun i_0!99 () Vector!26)
(define-fun t!100 () Int (at!29 i_0!99 witness_1!28))
(declare-fun k_0!106 () Vector!57)
(define-fun t!107 () Int (at!59 k_0!106 witness_3!52))
(assert (or (not every!4) (not every!6) (not every!8) (not every!10)))
(assert (or every!4 (and t!14 t!17 (= t!21 0))))
(assert (or (and (= t!30 0) t!32 t!35) every!6))
(assert (or (and (= t!43 0) t!47 t!48) every!8))
(assert (or every!10 (and t!53 t!56 (= t!60 0))))
(assert (or (not (and t!47 t!48)) (and (>= t!86 0) (>= (+ t!43 (* (- 1) t!86) (- 1)) 0))))
(assert (or (not (and t!14 t!17)) (and (>= (+ (* (- 1) t!93) t!21 (- 1)) 0) (>= t!93 0))))
(assert (or (and (>= (+ (* (- 1) t!100) t!30 (- 1)) 0) (>= t!100 0)) (not (and t!32 t!35))))
(assert (or (not (and t!53 t!56)) (and (>= t!107 0) (>= (+ (* (- 1) t!107) t!60 (- 1)) 0))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-fun every!3 () Bool)
(assert every!0)
(assert every!1)
(assert every!3)
(assert (not (and every!3 every!1 every!0)))
(check-sat)
