; Rule conv-drop-unit-spatial-axis
;
; for  x: Tensor = tensor(b, c, S, 1); w: Tensor = tensor(o, c, K, 1); t: Ints = over(A, k); lo, hi: Ints =
;      over(A); ld, rd: Ints = over(A, k)
; let  y = conv(reshape(x, [b, c, S]), reshape(w, [o, c, K]), t[0], lo, hi, ld[0], rd[0])
;      conv(x, w, t, [lo, 0], [hi, 0], ld, rd)  =  reshape(y, [y.shape, 1])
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
(declare-fun every!15 () Bool)
(declare-fun every!16 () Bool)
(declare-fun every!17 () Bool)
(declare-fun every!18 () Bool)
(declare-fun every!19 () Bool)
(declare-fun every!20 () Bool)
(declare-fun A!22 () Int)
(declare-sort Vector!25 0)
(declare-fun K!26 () Vector!25)
(declare-fun at!27 (Vector!25 Int) Int)
(declare-fun every!44 () Bool)
(declare-fun witness_2!45 () Int)
(declare-fun rd_0!49 () Vector!25)
(define-fun t!50 () Int (at!27 rd_0!49 witness_2!45))
(declare-fun S!51 () Vector!25)
(define-fun t!52 () Int (at!27 S!51 witness_2!45))
(define-fun t!53 () Int (+ t!52 (- 1)))
(define-fun t!54 () Int (ite (>= 0 t!53) 0 t!53))
(declare-fun ld_0!55 () Vector!25)
(declare-fun times!57 (Int Int) Int)
(declare-fun hi!59 () Vector!25)
(declare-fun lo!61 () Vector!25)
(declare-fun t_0!66 () Vector!25)
(declare-fun quotient!68 (Int Int) Int)
(define-fun t!69 () Int (quotient!68 (+ t!50 t!52 (times!57 t!54 (at!27 ld_0!55 witness_2!45)) (* (- 1) t!54) (at!27 hi!59 witness_2!45) (at!27 lo!61 witness_2!45) (* (- 1) (times!57 t!50 (at!27 K!26 witness_2!45))) (- 1)) (at!27 t_0!66 witness_2!45)))
(define-fun t!73 () Int (+ t!69 1))
(assert t!1)
(assert t!3)
(assert t!5)
(assert every!15)
(assert every!16)
(assert every!17)
(assert every!18)
(assert every!19)
(assert every!20)
(assert (or every!44 (and (>= witness_2!45 0) (>= (+ A!22 (* (- 1) witness_2!45) (- 1)) 0) (>= (+ (* (- 1) (ite (>= t!73 0) t!73 0)) (- 1)) 0))))
(assert (not (and every!16 every!17 every!44 every!18 every!19 every!15 t!1 t!3 t!5 every!20)))
(check-sat)
