; Rule dot-factor-shared-operand
;
; for  x: Tensor = tensor(B, M, K); y, z: Tensor = tensor(B, K, N)
;      dot(x, y, K, B) + dot(x, z, K, B)  =  dot(x, y + z, K, B)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; So there is no query here. The sides are one term as soon as they are built, or else the solver alone cannot decide
; them, as with sums and reshapes.
