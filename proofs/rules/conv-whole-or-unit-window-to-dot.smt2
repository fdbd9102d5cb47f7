; Rule conv-whole-or-unit-window-to-dot
;
; for  x: Tensor = tensor(b, c, S, B); w: Tensor = tensor(o, c, S, filled(B, 1))
; let  product = transpose(dot(x, reshape(w, [o, c, S]), [c, S]), [b, o, B])
;      conv(x, w)  =  reshape(product, [b, o, filled(S, 1), B])
; when count(S) > 0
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
(declare-fun b!0 () Int)
(define-fun t!1 () Bool (>= b!0 0))
(declare-fun c!2 () Int)
(define-fun t!3 () Bool (>= c!2 0))
(declare-fun o!4 () Int)
(define-fun t!5 () Bool (>= o!4 0))
(declare-fun every!6 () Bool)
(declare-fun every!7 () Bool)
(assert t!1)
(assert t!3)
(assert t!5)
(assert every!6)
(assert every!7)
(assert (not (and every!6 every!7 t!1 t!3 t!5)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!51 () Bool)
(declare-sort Vector!52 0)
(declare-fun B!53 () Vector!52)
(declare-fun witness_2!54 () Int)
(declare-fun at!55 (Vector!52 Int) Int)
(define-fun t!56 () Int (at!55 B!53 witness_2!54))
(define-fun t!61 () Bool (>= witness_2!54 0))
(declare-fun B!62 () Int)
(define-fun t!64 () Bool (>= (+ B!62 (* (- 1) witness_2!54) (- 1)) 0))
(assert (or every!51 (and (not (= (+ (ite (>= t!56 0) t!56 0) (* (- 1) t!56)) 0)) t!61 t!64)))
(assert (or (not (and t!61 t!64)) (>= t!56 0)))
(assert (not every!51))
(check-sat)
