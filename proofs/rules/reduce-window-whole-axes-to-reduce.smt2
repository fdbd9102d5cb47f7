; Rule reduce-window-whole-axes-to-reduce
;
; for  f: Monoid; x: Tensor = tensor(A, R)
; let  e = f.identity(x)
;      reduce_window(x, f, e, [1, R])  =  reshape(reduce(x, f, e, R), [A, filled(R, 1)])
; when count(R) > 0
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!0 () Bool)
(assert every!0)
(assert (not every!0))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}, f = f
(set-logic ALL)
(declare-fun every!45 () Bool)
(declare-sort Vector!46 0)
(declare-fun A!47 () Vector!46)
(declare-fun witness_2!48 () Int)
(declare-fun at!49 (Vector!46 Int) Int)
(define-fun t!50 () Int (at!49 A!47 witness_2!48))
(define-fun t!55 () Bool (>= witness_2!48 0))
(declare-fun A!56 () Int)
(define-fun t!58 () Bool (>= (+ A!56 (* (- 1) witness_2!48) (- 1)) 0))
(assert (or every!45 (and (not (= (+ (ite (>= t!50 0) t!50 0) (* (- 1) t!50)) 0)) t!55 t!58)))
(assert (or (not (and t!55 t!58)) (>= t!50 0)))
(assert (not every!45))
(check-sat)
