; Rule reduce-drop-unused-result
;
; for  x, y: Tensor; f, h: Reducer; e1, e2: Scalar; D: Axes
; let  together = reduce_together([x, y], lambda p, q, u, w: (f(p, u), h(h(p, q), h(u, w))), [e1, e2], D)
;      together  =  reduce(x, f, e1, D)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; So there is no query here. The sides are one term as soon as they are built, or else the solver alone cannot decide
; them, as with sums and reshapes.
