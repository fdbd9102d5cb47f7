; Rule convert-after-pad
;
; for  x: Tensor; lo, hi, gap: Ints; v: Scalar = tensor(dtype='U')
;      pad(convert(x, v), v, lo, hi, gap)  =  convert(pad(x, convert(v, x), lo, hi, gap), v)
; when same(convert(convert(v, x), v), v)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; U: integers,
; floats, pred; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-sort U!2 0)
(declare-fun v!3 () U!2)
(declare-sort T!4 0)
(declare-fun convert!5 (U!2) T!4)
(define-fun t!6 () T!4 (convert!5 v!3))
(declare-fun convert!7 (T!4) U!2)
(declare-fun every!12 () Bool)
(declare-sort Vector!17 0)
(declare-fun each!67 () Vector!17)
(declare-fun x!68 (Vector!17) T!4)
(define-fun t!69 () T!4 (x!68 each!67))
(assert (= v!3 (convert!7 t!6)))
(assert (not (= (ite every!12 (convert!7 t!69) v!3) (convert!7 (ite every!12 t!69 t!6)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, U in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-fun every!10 () Bool)
(assert every!1)
(assert every!10)
(assert (not (and every!1 every!10)))
(check-sat)
