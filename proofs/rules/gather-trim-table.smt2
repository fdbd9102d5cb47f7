; Rule gather-trim-table
;
; for  x: Tensor = tensor(M, U, W); i: Tensor = INDICES; km: Ints = over(M); k: Ints = over(W); c: Axes =
;      axes(into=M)
; let  window = slice(x, 0, [M, filled(U, 1), k])
;      gather(x, i, M, [km, filled(U, 1), k], [c, U])
;   =  gather(reshape(window, [M, k]), i, 0, [km, k], c.on(0))
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!2 () Bool)
(declare-fun every!6 () Bool)
(declare-fun every!7 () Bool)
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(declare-sort Vector!56 0)
(declare-fun k!57 () Vector!56)
(declare-fun witness_2!58 () Int)
(declare-fun at!59 (Vector!56 Int) Int)
(define-fun t!60 () Int (at!59 k!57 witness_2!58))
(define-fun t!63 () Bool (>= witness_2!58 0))
(declare-fun W!64 () Int)
(define-fun t!66 () Bool (>= (+ W!64 (* (- 1) witness_2!58) (- 1)) 0))
(declare-fun every!68 () Bool)
(declare-fun W!94 () Vector!56)
(assert every!2)
(assert every!6)
(assert every!7)
(assert every!8)
(assert every!9)
(assert (or (and (>= (+ (* (- 1) t!60) (- 1)) 0) t!63 t!66) every!68))
(assert (or (not (and t!63 t!66)) (and (>= (+ (at!59 W!94 witness_2!58) (* (- 1) t!60)) 0) (>= t!60 0))))
(assert (not (and every!7 every!6 every!68 every!2 every!8 every!9)))
(check-sat)
