; Rule reverse-of-transpose
;
; for  x: Tensor; p: Permutation; D: Axes
;      reverse(transpose(x, p), D)  =  transpose(reverse(x, p[D]), p)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; So there is no query here. The sides are one term as soon as they are built, or else the solver alone cannot decide
; them, as with sums and reshapes.
