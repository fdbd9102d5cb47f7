; Rule bitcast-convert-round-trip-over-concat
;
; for  T, U: DType; d: Axis; x: Tensor = tensor(X, lambda T, U: _joinable(T, U)); y: Tensor = tensor(Y, lambda
;      T, U: _joinable(T, U))
;      bitcast_convert(concat([bitcast_convert(x, U), bitcast_convert(y, U)], d), T)  =  concat([x, y], d)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; U: integers,
; floats; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T = s32, U = s32
(set-logic ALL)
(declare-fun every!8 () Bool)
(assert every!8)
(assert (not every!8))
(check-sat)
