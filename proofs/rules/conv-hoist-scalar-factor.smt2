; Rule conv-hoist-scalar-factor
;
; for  v: Scalar; t, lo, hi, ld, rd: Ints; x: Tensor = INPUT; w: Tensor = KERNEL
;      conv(x * v, w, t, lo, hi, ld, rd)  =  conv(x, w, t, lo, hi, ld, rd) * v
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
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
(declare-fun o!4 () Int)
(define-fun t!5 () Bool (>= o!4 0))
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(declare-fun A!13 () Int)
(declare-sort Vector!16 0)
(declare-fun K!17 () Vector!16)
(declare-fun at!18 (Vector!16 Int) Int)
(declare-fun every!26 () Bool)
(declare-fun witness_1!27 () Int)
(declare-fun rd!29 () Vector!16)
(define-fun t!30 () Int (at!18 rd!29 witness_1!27))
(declare-fun times!31 (Int Int) Int)
(declare-fun S!33 () Vector!16)
(define-fun t!34 () Int (at!18 S!33 witness_1!27))
(define-fun t!35 () Int (+ t!34 (- 1)))
(define-fun t!36 () Int (ite (>= t!35 0) t!35 0))
(declare-fun hi!37 () Vector!16)
(declare-fun ld!39 () Vector!16)
(declare-fun lo!42 () Vector!16)
(declare-fun t!45 () Vector!16)
(declare-fun quotient!47 (Int Int) Int)
(define-fun t!48 () Int (quotient!47 (+ (* (- 1) (times!31 (at!18 K!17 witness_1!27) t!30)) (* (- 1) t!36) t!34 (at!18 hi!37 witness_1!27) (times!31 (at!18 ld!39 witness_1!27) t!36) (at!18 lo!42 witness_1!27) t!30 (- 1)) (at!18 t!45 witness_1!27)))
(define-fun t!52 () Int (+ t!48 1))
(assert t!1)
(assert t!5)
(assert every!8)
(assert every!9)
(assert every!10)
(assert every!11)
(assert (or every!26 (and (>= (+ (* (- 1) (ite (>= 0 t!52) 0 t!52)) (- 1)) 0) (>= witness_1!27 0) (>= (+ A!13 (* (- 1) witness_1!27) (- 1)) 0))))
(assert (not (and every!8 every!26 every!9 t!1 every!10 t!5 every!11)))
(check-sat)
