; Rule reshape-of-gather-whole-axes
;
; for  x: Tensor = tensor(n, W); i: Tensor = indices(G)
;      reshape(take(x, i), [G, V])  =  take(reshape(x, [n, V]), i)
; when count(W) == count(V)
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
(declare-fun n!0 () Int)
(define-fun t!1 () Bool (>= n!0 0))
(define-fun t!3 () Bool (>= (+ n!0 (- 1)) 0))
(declare-fun every!6 () Bool)
(declare-sort Vector!7 0)
(declare-fun V!8 () Vector!7)
(declare-fun count!9 (Vector!7) Int)
(define-fun t!10 () Int (count!9 V!8))
(declare-sort Vector!11 0)
(declare-fun W!12 () Vector!11)
(declare-fun count!13 (Vector!11) Int)
(define-fun t!14 () Int (count!13 W!12))
(declare-fun times!99 (Int Int) Int)
(define-fun t!209 () Int (times!99 n!0 t!14))
(define-fun t!210 () Int (times!99 t!10 n!0))
(assert (=> (= t!10 t!14) (= t!210 t!209)))
(assert t!1)
(assert t!3)
(assert every!6)
(assert (= (+ t!10 (* (- 1) t!14)) 0))
(assert (not (and every!6 t!3 (= (+ t!209 (* (- 1) t!210)) 0) t!1)))
(check-sat)
