; Rule sum-of-dot-free-axes
;
; for  q: Permutation = over(K); x: Tensor = tensor(M, R, K); y: Tensor = tensor(L, N, S)
;      sum_over(dot(x, y, (K, q)), [R, S])  =  dot(sum_over(x, R), sum_over(y, S), (K, L))
; when increasing(q)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; So there is no query here. The sides are one term as soon as they are built, or else the solver alone cannot decide
; them, as with sums and reshapes.
