; Rule lookup-of-lookup-index-axes
;
; for  J: object = one_of(variable('J', INTEGERS)); x: Tensor = TABLE; i: Tensor = indices(N, G, length(M)); j:
;      Tensor = tensor(H, length(N), dtype='J')
;      lookup(lookup(x, i), j)  =  lookup(x, lookup(i, j))
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; J:
; integers; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, J in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun M!0 () Int)
(define-fun t!1 () Bool (>= M!0 0))
(declare-fun every!5 () Bool)
(declare-fun every!7 () Bool)
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(assert t!1)
(assert every!5)
(assert every!7)
(assert every!9)
(assert every!10)
(assert (not (and every!7 every!10 every!5 t!1 every!9)))
(check-sat)
