; Rule prefix-slice-of-scatter
;
; for  f: Reducer; l: Int; x: Tensor = tensor(n, W); i: Tensor = indices(G); u: Tensor = tensor(G, W)
;      slice(put(x, i, u, f), 0, l, on=0)  =  put(slice(x, 0, l, on=0), i, u, f)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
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
(declare-sort Vector!14 0)
(declare-fun k_0!15 () Vector!14)
(declare-fun k_2!28 () Vector!14)
(declare-fun G!57 () Vector!14)
(declare-fun ravel!60 (Vector!14 Vector!14) Int)
(define-fun t!61 () Int (ravel!60 k_0!15 G!57))
(define-fun t!118 () Int (ravel!60 k_2!28 G!57))
(assert (not (and (or (>= (+ t!61 (* (- 1) t!118)) 0) (>= (+ (* (- 1) t!61) t!118 (- 1)) 0)) (or (>= (+ (* (- 1) t!61) t!118) 0) (>= (+ t!61 (* (- 1) t!118) (- 1)) 0)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, f = f
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun l!2 () Int)
(define-fun t!3 () Bool (>= l!2 0))
(define-fun t!5 () Bool (>= (+ n!0 (* (- 1) l!2)) 0))
(declare-fun every!6 () Bool)
(assert t!3)
(assert t!5)
(assert every!6)
(assert (not (and t!5 every!6 t!3)))
(check-sat)
