; Rule dot-of-lookup
;
; for  x: Tensor = TABLE; i: Tensor = INDICES; b: Axes = axes(of=B, into=W); k: Axes = axes(of=K, into=W); y:
;      Tensor = OTHER; yb: Axes = OTHER_BATCH; yk: Axes = OTHER_CONTRACTED
; let  swap = [1, 0, 2, 3]
;      table = transpose(dot(x, y, (k, yk), (b, yb)), swap)
;      dot(lookup(x, i), y, (k, yk), (b, yb))  =  transpose(lookup(table, i), swap)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: gather: the window must fit in the operand
(set-logic ALL)
(declare-fun rest_k_b_!11 () Int)
(declare-fun axis_0!12 () Int)
(define-fun t!14 () Bool (>= (+ rest_k_b_!11 (* (- 1) axis_0!12) (- 1)) 0))
(define-fun t!16 () Bool (>= axis_0!12 0))
(declare-sort Vector!17 0)
(declare-sort Vector!19 0)
(declare-fun rest_k_b_!20 () Vector!19)
(declare-fun at!21 (Vector!19 Int) Int)
(define-fun t!22 () Int (at!21 rest_k_b_!20 axis_0!12))
(declare-fun at!23 (Vector!17 Int) Int)
(declare-fun W!29 () Int)
(define-fun t!33 () Bool (and (>= (+ W!29 (* (- 1) t!22) (- 1)) 0) (>= t!22 0)))
(declare-fun W!40 () Vector!17)
(define-fun t!41 () Int (at!23 W!40 t!22))
(assert t!14)
(assert t!16)
(assert (or (not (and t!14 t!16)) t!33))
(assert (or (not t!33) (>= t!41 0)))
(assert (>= (+ (* (- 1) t!41) (- 1)) 0))
(check-sat)
(reset)

; proof: right side is valid: gather: the window must fit in the operand
(set-logic ALL)
(declare-fun axis_0!11 () Int)
(define-fun t!12 () Bool (>= axis_0!11 0))
(declare-fun B!13 () Int)
(define-fun t!15 () Bool (>= (+ B!13 (* (- 1) axis_0!11) (- 1)) 0))
(declare-sort Vector!17 0)
(declare-sort Vector!19 0)
(declare-fun b!20 () Vector!19)
(declare-fun at!21 (Vector!19 Int) Int)
(define-fun t!22 () Int (at!21 b!20 axis_0!11))
(declare-fun at!23 (Vector!17 Int) Int)
(declare-fun W!28 () Int)
(define-fun t!31 () Bool (and (>= t!22 0) (>= (+ W!28 (* (- 1) t!22) (- 1)) 0)))
(declare-fun W!38 () Vector!17)
(define-fun t!39 () Int (at!23 W!38 t!22))
(assert t!12)
(assert t!15)
(assert (or t!31 (not (and t!12 t!15))))
(assert (or (>= t!39 0) (not t!31)))
(assert (>= (+ (* (- 1) t!39) (- 1)) 0))
(check-sat)
(reset)

; proof: right side is valid: gather: the window must fit in the operand
(set-logic ALL)
(declare-fun axis_0!11 () Int)
(define-fun t!12 () Bool (>= axis_0!11 0))
(declare-fun rest_yb_yk_!13 () Int)
(define-fun t!15 () Bool (>= (+ rest_yb_yk_!13 (* (- 1) axis_0!11) (- 1)) 0))
(declare-sort Vector!17 0)
(declare-sort Vector!19 0)
(declare-fun rest_yb_yk_!20 () Vector!19)
(declare-fun at!21 (Vector!19 Int) Int)
(define-fun t!22 () Int (at!21 rest_yb_yk_!20 axis_0!11))
(declare-fun at!23 (Vector!17 Int) Int)
(declare-fun Y!28 () Int)
(define-fun t!31 () Bool (and (>= t!22 0) (>= (+ Y!28 (* (- 1) t!22) (- 1)) 0)))
(declare-fun Y!39 () Vector!17)
(define-fun t!40 () Int (at!23 Y!39 t!22))
(assert t!12)
(assert t!15)
(assert (or t!31 (not (and t!12 t!15))))
(assert (or (>= t!40 0) (not t!31)))
(assert (>= (+ (* (- 1) t!40) (- 1)) 0))
(check-sat)
