; Rule bitcast-convert-chain
;
; for  T, U, V: DType; x: Tensor = tensor(A, lambda T, U, V: _joinable(T, U, V))
; let  two_alike = len({T.bits, U.bits, V.bits}) < 3
;      bitcast_convert(bitcast_convert(x, U), V)  =  bitcast_convert(x, V)
; when two_alike
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; U: integers,
; floats; V: integers, floats; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; So there is no query here. The sides are one term as soon as they are built, or else the solver alone cannot decide
; them, as with sums and reshapes.
