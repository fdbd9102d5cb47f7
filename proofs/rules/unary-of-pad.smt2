; Rule unary-of-pad
;
; for  op: Unary; x: Tensor; v: Scalar; lo, hi, gap: Ints
;      op(pad(x, v, lo, hi, gap))  =  pad(op(x), op(v), lo, hi, gap)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, op = op
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-fun every!2 () Bool)
(assert every!1)
(assert every!2)
(assert (not (and every!1 every!2)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}, op = op
(set-logic ALL)
(declare-fun every!4 () Bool)
(declare-sort Vector!9 0)
(declare-fun each!58 () Vector!9)
(declare-sort op!64 0)
(declare-sort Bits!65 0)
(declare-fun bits!66 (Vector!9) Bits!65)
(define-fun t!67 () Bits!65 (bits!66 each!58))
(declare-fun bits!68 () Bits!65)
(declare-fun function_op!70 (Bits!65) op!64)
(assert (not (= (function_op!70 (ite every!4 t!67 bits!68)) (ite every!4 (function_op!70 t!67) (function_op!70 bits!68)))))
(check-sat)
