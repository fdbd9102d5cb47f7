; Rule unpack-absorb-prefix-slice
;
; for  l: Ints; y: Tensor = tensor(Q, T)
;      slice(unpack(y, A), 0, l)  =  unpack(y, l)
; when ceil_div(l, T) == Q
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!2 () Bool)
(declare-fun every!6 () Bool)
(declare-fun A!8 () Int)
(declare-sort Vector!11 0)
(declare-fun A!12 () Vector!11)
(declare-fun at!13 (Vector!11 Int) Int)
(declare-fun l!24 () Vector!11)
(declare-fun every!37 () Bool)
(declare-fun witness_1!38 () Int)
(define-fun t!39 () Bool (>= witness_1!38 0))
(define-fun t!40 () Int (at!13 l!24 witness_1!38))
(define-fun t!44 () Bool (>= (+ A!8 (* (- 1) witness_1!38) (- 1)) 0))
(assert every!2)
(assert every!6)
(assert (or every!37 (and t!39 (>= (+ (* (- 1) t!40) (- 1)) 0) t!44)))
(assert (or (not (and t!39 t!44)) (and (>= t!40 0) (>= (+ (* (- 1) t!40) (at!13 A!12 witness_1!38)) 0))))
(assert (not (and every!6 every!37 every!2)))
(check-sat)
