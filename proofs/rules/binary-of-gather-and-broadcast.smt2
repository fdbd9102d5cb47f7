; Rule binary-of-gather-and-broadcast
;
; for  op: Binary; x: Tensor = tensor(n, W); i: Tensor = indices(G); y: Tensor = tensor(W)
;      op(take(x, i), broadcast(y, [G, W]))  =  take(op(x, broadcast(y, [n, W])), i)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, op = op
(set-logic ALL)
(declare-fun n!0 () Int)
(define-fun t!1 () Bool (>= n!0 0))
(define-fun t!3 () Bool (>= (+ n!0 (- 1)) 0))
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(declare-sort Vector!6 0)
(declare-fun W!7 () Vector!6)
(declare-fun witness_0!8 () Int)
(declare-fun at!9 (Vector!6 Int) Int)
(define-fun t!10 () Int (at!9 W!7 witness_0!8))
(define-fun t!13 () Bool (>= witness_0!8 0))
(declare-fun W!14 () Int)
(define-fun t!16 () Bool (>= (+ W!14 (* (- 1) witness_0!8) (- 1)) 0))
(assert t!1)
(assert t!3)
(assert every!4)
(assert every!5)
(assert (or every!4 (and (>= (+ (* (- 1) t!10) (- 1)) 0) t!13 t!16)))
(assert (>= W!14 0))
(assert (or (not (and t!13 t!16)) (>= t!10 0)))
(assert (not (and every!4 t!3 t!1)))
(check-sat)
