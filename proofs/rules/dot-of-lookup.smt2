; Rule dot-of-lookup
;
; for  x: Tensor = TABLE; i: Tensor = INDICES; y: Tensor = tensor(Y); k: Pairs = Pairs.between(W, Y, of=K); b:
;      Pairs = Pairs.between(W, Y, of=B)
; let  swap = [1, 0, 2, 3]
;      dot(lookup(x, i), y, k, b)  =  transpose(lookup(transpose(dot(x, y, k, b), swap), i), swap)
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
(declare-fun axis_0!11 () Int)
(define-fun t!12 () Bool (>= axis_0!11 0))
(declare-fun B!13 () Int)
(define-fun t!15 () Bool (>= (+ B!13 (* (- 1) axis_0!11) (- 1)) 0))
(declare-sort Vector!17 0)
(declare-sort Vector!19 0)
(declare-fun b_lhs!20 () Vector!19)
(declare-fun at!21 (Vector!19 Int) Int)
(define-fun t!22 () Int (at!21 b_lhs!20 axis_0!11))
(declare-fun at!23 (Vector!17 Int) Int)
(declare-fun W!28 () Int)
(define-fun t!31 () Bool (and (>= t!22 0) (>= (+ W!28 (* (- 1) t!22) (- 1)) 0)))
(declare-fun W!39 () Vector!17)
(define-fun t!40 () Int (at!23 W!39 t!22))
(assert t!12)
(assert t!15)
(assert (or t!31 (not (and t!12 t!15))))
(assert (or (not t!31) (>= t!40 0)))
(assert (>= (+ (* (- 1) t!40) (- 1)) 0))
(check-sat)
(reset)

; proof: right side is valid: gather: the window must fit in the operand
(set-logic ALL)
(declare-fun axis_0!11 () Int)
(declare-fun rest_b_rhs_k_rhs_!12 () Int)
(define-fun t!14 () Bool (>= (+ (* (- 1) axis_0!11) rest_b_rhs_k_rhs_!12 (- 1)) 0))
(define-fun t!16 () Bool (>= axis_0!11 0))
(declare-sort Vector!17 0)
(declare-sort Vector!19 0)
(declare-fun rest_b_rhs_k_rhs_!20 () Vector!19)
(declare-fun at!21 (Vector!19 Int) Int)
(define-fun t!22 () Int (at!21 rest_b_rhs_k_rhs_!20 axis_0!11))
(declare-fun at!23 (Vector!17 Int) Int)
(declare-fun Y!29 () Int)
(define-fun t!33 () Bool (and (>= (+ Y!29 (* (- 1) t!22) (- 1)) 0) (>= t!22 0)))
(declare-fun Y!40 () Vector!17)
(define-fun t!41 () Int (at!23 Y!40 t!22))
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
(declare-fun rest_b_lhs_k_lhs_!13 () Int)
(define-fun t!15 () Bool (>= (+ (* (- 1) axis_0!11) rest_b_lhs_k_lhs_!13 (- 1)) 0))
(declare-sort Vector!17 0)
(declare-sort Vector!19 0)
(declare-fun rest_b_lhs_k_lhs_!20 () Vector!19)
(declare-fun at!21 (Vector!19 Int) Int)
(define-fun t!22 () Int (at!21 rest_b_lhs_k_lhs_!20 axis_0!11))
(declare-fun at!23 (Vector!17 Int) Int)
(declare-fun W!27 () Int)
(define-fun t!31 () Bool (and (>= (+ W!27 (* (- 1) t!22) (- 1)) 0) (>= t!22 0)))
(declare-fun W!39 () Vector!17)
(define-fun t!40 () Int (at!23 W!39 t!22))
(assert t!12)
(assert t!15)
(assert (or t!31 (not (and t!12 t!15))))
(assert (or (>= t!40 0) (not t!31)))
(assert (>= (+ (* (- 1) t!40) (- 1)) 0))
(check-sat)
