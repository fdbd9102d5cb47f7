; Rule scatter-sort-indices
;
; for  f: Monoid; x: Tensor = tensor(n, A); i: Tensor = indices(g); u: Tensor = tensor(g, A)
; let  order = sort([i, iota(g, 0, s32)], 0, lambda a, b, *_: a < b, result=1)
;      put(x, i, u, f)  =  put(x, take(i, order), take(u, order), f)
; when g >= 1
; and  fits(g - 1, s32)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun g!2 () Int)
(declare-fun sorted_source!22 () Int)
(assert (>= (+ g!2 (- 1)) 0))
(assert (>= (+ (* (- 1) g!2) 2147483648) 0))
(assert (or (>= (* (- 1) g!2) 0) (and (>= sorted_source!22 0) (>= (+ g!2 (* (- 1) sorted_source!22) (- 1)) 0))))
(assert (not (and (>= (+ sorted_source!22 2147483648) 0) (>= (+ (* (- 1) sorted_source!22) 2147483647) 0))))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun g!2 () Int)
(declare-fun sorted_source!20 () Int)
(assert (>= (+ g!2 (- 1)) 0))
(assert (>= (+ (* (- 1) g!2) 2147483648) 0))
(assert (or (>= (* (- 1) g!2) 0) (and (>= sorted_source!20 0) (>= (+ g!2 (* (- 1) sorted_source!20) (- 1)) 0))))
(assert (not (and (>= (+ sorted_source!20 2147483648) 0) (>= (+ (* (- 1) sorted_source!20) 2147483647) 0))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, f = f
(set-logic ALL)
(declare-fun g!2 () Int)
(define-fun t!3 () Bool (>= g!2 0))
(define-fun t!5 () Bool (>= (+ g!2 (- 1)) 0))
(declare-fun every!10 () Bool)
(assert t!3)
(assert t!5)
(assert every!10)
(assert (not (and every!10 t!3 t!5)))
(check-sat)
