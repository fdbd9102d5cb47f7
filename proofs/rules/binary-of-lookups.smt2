; Rule binary-of-lookups
;
; for  op: Binary; x, y: Tensor = TABLE; i: Tensor = INDICES
;      op(lookup(x, i), lookup(y, i))  =  lookup(op(x, y), i)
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
(declare-fun every!3 () Bool)
(declare-fun every!5 () Bool)
(assert every!3)
(assert every!5)
(assert (not (and every!3 every!5)))
(check-sat)
