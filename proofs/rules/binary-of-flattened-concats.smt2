; Rule binary-of-flattened-concats
;
; for  op: Binary; x, y: Tensor; z, u: Tensor = tensor(B)
; let  def flattened(*parts: Tensor) -> Tensor:
;          return concat([reshape(part, count(part.shape)) for part in parts], 0)
;      flattened(op(x, y), op(z, u))  =  op(flattened(x, z), flattened(y, u))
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
(declare-sort Vector!2 0)
(declare-fun x_shape!3 () Vector!2)
(declare-fun count!4 (Vector!2) Int)
(define-fun t!6 () Bool (>= (count!4 x_shape!3) 0))
(declare-sort Vector!45 0)
(declare-fun B!46 () Vector!45)
(declare-fun count!47 (Vector!45) Int)
(define-fun t!49 () Bool (>= (count!47 B!46) 0))
(assert t!6)
(assert t!49)
(assert (not (and t!6 t!49)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}, op = op
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun x_shape!3 () Vector!2)
(declare-fun count!4 (Vector!2) Int)
(declare-sort Vector!45 0)
(declare-fun i_0!88 () Int)
(define-fun t!93 () Bool (>= (+ (* (- 1) i_0!88) (count!4 x_shape!3) (- 1)) 0))
(declare-fun unravel!97 () Vector!2)
(declare-fun unravel!108 () Vector!45)
(declare-sort op!185 0)
(declare-sort Bits!186 0)
(declare-fun bits!187 (Vector!2) Bits!186)
(define-fun t!188 () Bits!186 (bits!187 unravel!97))
(declare-fun bits!189 (Vector!45) Bits!186)
(define-fun t!190 () Bits!186 (bits!189 unravel!108))
(declare-fun bits!192 (Vector!2) Bits!186)
(define-fun t!193 () Bits!186 (bits!192 unravel!97))
(declare-fun bits!194 (Vector!45) Bits!186)
(define-fun t!195 () Bits!186 (bits!194 unravel!108))
(declare-fun function_op!197 (Bits!186 Bits!186) op!185)
(assert (not (= (function_op!197 (ite t!93 t!188 t!190) (ite t!93 t!193 t!195)) (ite t!93 (function_op!197 t!188 t!193) (function_op!197 t!190 t!195)))))
(check-sat)
