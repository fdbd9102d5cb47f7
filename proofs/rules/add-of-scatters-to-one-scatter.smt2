; Rule add-of-scatters-to-one-scatter
;
; for  x: Tensor = tensor(n, W); i: Tensor = indices(a); u: Tensor = tensor(a, W); y: Tensor = tensor(n, W); j:
;      Tensor = indices(b); w: Tensor = tensor(b, W)
;      put(x, i, u, add) + put(y, j, w, add)  =  put(x + y, concat([i, j], 0), concat([u, w], 0), add)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; indices: integers;
; real.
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
(declare-fun n!0 () Int)
(declare-fun a!2 () Int)
(declare-fun i_0!7 () Int)
(declare-fun k_2!12 () Int)
(define-fun t!16 () Int (+ k_2!12 (* (- 1) a!2)))
(declare-fun i!23 (Int) Int)
(declare-fun j!25 (Int) Int)
(define-fun t!26 () Int (j!25 t!16))
(define-fun t!27 () Int (ite (>= (+ (* (- 1) k_2!12) a!2 (- 1)) 0) (i!23 k_2!12) t!26))
(assert (>= t!16 0))
(assert (>= (+ n!0 (* (- 1) t!27) (- 1)) 0))
(assert (>= t!27 0))
(assert (>= (+ (* (- 1) i_0!7) t!27) 0))
(assert (>= (+ i_0!7 (* (- 1) t!27)) 0))
(assert (not (and (>= t!26 0) (>= (+ (* (- 1) t!26) n!0 (- 1)) 0) (>= (+ t!26 (* (- 1) i_0!7)) 0) (>= (+ (* (- 1) t!26) i_0!7) 0))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun a!2 () Int)
(declare-fun i_0!7 () Int)
(declare-fun k_2!12 () Int)
(define-fun t!17 () Bool (>= (+ (* (- 1) k_2!12) a!2 (- 1)) 0))
(declare-fun i!21 (Int) Int)
(define-fun t!22 () Int (i!21 k_2!12))
(declare-fun j!24 (Int) Int)
(define-fun t!26 () Int (ite t!17 t!22 (j!24 (+ k_2!12 (* (- 1) a!2)))))
(assert t!17)
(assert (>= (+ n!0 (* (- 1) t!26) (- 1)) 0))
(assert (>= t!26 0))
(assert (>= (+ (* (- 1) i_0!7) t!26) 0))
(assert (>= (+ i_0!7 (* (- 1) t!26)) 0))
(assert (not (and (>= (+ (* (- 1) i_0!7) t!22) 0) (>= (+ i_0!7 (* (- 1) t!22)) 0) (>= (+ n!0 (* (- 1) t!22) (- 1)) 0) (>= t!22 0))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun a!2 () Int)
(declare-fun b!4 () Int)
(declare-fun every!6 () Bool)
(declare-sort Vector!7 0)
(declare-fun W!8 () Vector!7)
(declare-fun witness_0!9 () Int)
(declare-fun at!10 (Vector!7 Int) Int)
(define-fun t!11 () Int (at!10 W!8 witness_0!9))
(define-fun t!14 () Bool (>= witness_0!9 0))
(declare-fun W!15 () Int)
(define-fun t!17 () Bool (>= (+ W!15 (* (- 1) witness_0!9) (- 1)) 0))
(assert (>= n!0 0))
(assert (>= a!2 0))
(assert (>= b!4 0))
(assert every!6)
(assert (or every!6 (and (>= (+ (* (- 1) t!11) (- 1)) 0) t!14 t!17)))
(assert (>= W!15 0))
(assert (or (not (and t!14 t!17)) (>= t!11 0)))
(assert (not every!6))
(check-sat)
