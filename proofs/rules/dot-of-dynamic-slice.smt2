; Rule dot-of-dynamic-slice
;
; for  x: Tensor = tensor(m, k); y: Tensor = tensor(k, n); i: Offsets = over(m, k)
;      dot(dynamic_slice(x, i, [1, k]), y, k)  =  dynamic_slice(dot(x, y, k), i, [1, n])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every size; every type; indices: integers; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun m!0 () Int)
(declare-fun k!2 () Int)
(declare-fun n!4 () Int)
(define-fun t!5 () Bool (>= n!4 0))
(define-fun t!7 () Bool (>= (+ m!0 (- 1)) 0))
(assert (>= m!0 0))
(assert (>= k!2 0))
(assert t!5)
(assert t!7)
(assert (not (and t!7 t!5)))
(check-sat)
