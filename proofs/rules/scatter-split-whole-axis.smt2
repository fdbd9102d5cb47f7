; Rule scatter-split-whole-axis
;
; for  f: Reducer; x: Tensor = tensor(n, a); y: Tensor = tensor(n, b); i: Tensor = indices(G); u: Tensor =
;      tensor(G, a); z: Tensor = tensor(G, b)
;      put(concat([x, y], 1), i, concat([u, z], 1), f)  =  concat([put(x, i, u, f), put(y, i, z, f)], 1)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, f = f
(set-logic ALL)
(declare-fun n!0 () Int)
(declare-fun a!2 () Int)
(define-fun t!3 () Bool (>= a!2 0))
(declare-fun b!4 () Int)
(define-fun t!5 () Bool (>= b!4 0))
(declare-fun every!8 () Bool)
(assert (>= n!0 0))
(assert t!3)
(assert t!5)
(assert (>= (+ a!2 b!4) 0))
(assert every!8)
(assert (not (and t!5 t!3)))
(check-sat)
