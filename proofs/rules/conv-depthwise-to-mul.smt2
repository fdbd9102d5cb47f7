; Rule conv-depthwise-to-mul
;
; for  D: Axes; E: Axes = axes(into=B); x: Tensor = tensor(b, c, S, B); w: Tensor = tensor(c, 1, S, filled(B,
;      1))
;      conv(x, w, reversal=listed([S, B], [D, E]), feature_groups=c)
;   =  reshape(sum_over(x * broadcast(reshape(w, [c, S]), x.shape), S), [b, c, filled(S, 1), B])
; when ~listed(S, D)
; and  count(S) > 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun b!0 () Int)
(define-fun t!1 () Bool (>= b!0 0))
(declare-fun c!2 () Int)
(define-fun t!3 () Bool (>= c!2 0))
(declare-fun every!6 () Bool)
(declare-fun every!7 () Bool)
(assert t!1)
(assert t!3)
(assert every!6)
(assert every!7)
(assert (not (and every!6 every!7 t!1 t!3)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!59 () Bool)
(declare-sort Vector!60 0)
(declare-fun B!61 () Vector!60)
(declare-fun witness_2!62 () Int)
(declare-fun at!63 (Vector!60 Int) Int)
(define-fun t!64 () Int (at!63 B!61 witness_2!62))
(define-fun t!69 () Bool (>= witness_2!62 0))
(declare-fun B!70 () Int)
(define-fun t!72 () Bool (>= (+ B!70 (* (- 1) witness_2!62) (- 1)) 0))
(assert (or every!59 (and (not (= (+ (ite (>= t!64 0) t!64 0) (* (- 1) t!64)) 0)) t!69 t!72)))
(assert (or (not (and t!69 t!72)) (>= t!64 0)))
(assert (not every!59))
(check-sat)
