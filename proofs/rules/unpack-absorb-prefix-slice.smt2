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
(declare-fun every!5 () Bool)
(declare-fun A!7 () Int)
(declare-sort Vector!10 0)
(declare-fun A!11 () Vector!10)
(declare-fun at!12 (Vector!10 Int) Int)
(declare-fun l!23 () Vector!10)
(declare-fun every!36 () Bool)
(declare-fun witness_1!37 () Int)
(define-fun t!38 () Bool (>= witness_1!37 0))
(define-fun t!39 () Int (at!12 l!23 witness_1!37))
(define-fun t!43 () Bool (>= (+ A!7 (* (- 1) witness_1!37) (- 1)) 0))
(assert every!2)
(assert every!5)
(assert (or every!36 (and t!38 (>= (+ (* (- 1) t!39) (- 1)) 0) t!43)))
(assert (or (not (and t!38 t!43)) (and (>= t!39 0) (>= (+ (* (- 1) t!39) (at!12 A!11 witness_1!37)) 0))))
(assert (not (and every!5 every!36 every!2)))
(check-sat)
