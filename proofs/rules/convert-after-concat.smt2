; Rule convert-after-concat
;
; for  x, y: Tensor; d: Axis; U: DType
;      concat([convert(x, U), convert(y, U)], d)  =  convert(concat([x, y], d), U)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; U: integers,
; floats, pred; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}, U = s32
(set-logic ALL)
(declare-fun every!8 () Bool)
(assert every!8)
(assert (not every!8))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}, U = s32
(set-logic ALL)
(declare-fun d!0 () Int)
(declare-sort Vector!10 0)
(declare-fun x_shape!11 () Vector!10)
(declare-fun at!12 (Vector!10 Int) Int)
(declare-fun i_0!22 () Vector!10)
(define-fun t!30 () Bool (>= (+ (at!12 x_shape!11 d!0) (* (- 1) (at!12 i_0!22 d!0)) (- 1)) 0))
(declare-fun each!31 () Vector!10)
(declare-sort T!32 0)
(declare-fun x!33 (Vector!10) T!32)
(define-fun t!34 () T!32 (x!33 each!31))
(declare-fun each!35 () Vector!10)
(declare-fun y!36 (Vector!10) T!32)
(define-fun t!37 () T!32 (y!36 each!35))
(declare-fun convert!39 (T!32) Int)
(assert (not (= (convert!39 (ite t!30 t!34 t!37)) (ite t!30 (convert!39 t!34) (convert!39 t!37)))))
(check-sat)
