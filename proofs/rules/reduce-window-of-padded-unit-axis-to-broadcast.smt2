; Rule reduce-window-of-padded-unit-axis-to-broadcast
;
; for  f: Unital; p, w: Int; x: Tensor = tensor(A, 1); lo, hi, ld, rd: Ints = over(A, n)
; let  windows = reduce_window(pad(x, f.identity(x), p, p, on=-1), f, f.identity(x), [1, w], 1, lo, hi, ld, rd)
;      plain = (lo == 0) & (hi == 0) & (ld == 1) & (rd == 1)
;      windows  =  broadcast(reshape(x, A), windows.shape, 0)
; when plain
; and  w >= p + 1
; and  w <= 2 * p + 1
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
(declare-fun p!0 () Int)
(declare-fun w!2 () Int)
(declare-fun every!9 () Bool)
(declare-fun A!14 () Int)
(declare-sort Vector!18 0)
(declare-fun A!19 () Vector!18)
(declare-fun at!20 (Vector!18 Int) Int)
(declare-fun every!27 () Bool)
(declare-fun witness_1!28 () Int)
(define-fun t!29 () Bool (>= witness_1!28 0))
(define-fun t!30 () Int (at!20 A!19 witness_1!28))
(define-fun t!31 () Int (+ t!30 (- 1)))
(define-fun t!32 () Int (ite (>= t!31 0) t!31 0))
(declare-fun ld_0!33 () Vector!18)
(define-fun t!34 () Int (at!20 ld_0!33 witness_1!28))
(declare-fun times!35 (Int Int) Int)
(define-fun t!36 () Int (times!35 t!32 t!34))
(declare-fun lo_0!37 () Vector!18)
(define-fun t!38 () Int (at!20 lo_0!37 witness_1!28))
(declare-fun hi_0!39 () Vector!18)
(define-fun t!40 () Int (at!20 hi_0!39 witness_1!28))
(define-fun t!41 () Int (+ t!36 t!38 t!30 (* (- 1) t!32) t!40))
(define-fun t!47 () Bool (>= (+ A!14 (* (- 1) witness_1!28) (- 1)) 0))
(declare-fun every!50 () Bool)
(declare-fun witness_2!51 () Int)
(define-fun t!52 () Int (at!20 A!19 witness_2!51))
(define-fun t!53 () Int (+ t!52 (- 1)))
(define-fun t!54 () Int (ite (>= t!53 0) t!53 0))
(define-fun t!59 () Int (+ t!52 (* (- 1) t!54) (at!20 hi_0!39 witness_2!51) (at!20 lo_0!37 witness_2!51) (times!35 (at!20 ld_0!33 witness_2!51) t!54)))
(define-fun t!73 () Bool (not (and t!29 t!47)))
(define-fun t!84 () Int (+ t!34 (- 1)))
(declare-fun rd_0!90 () Vector!18)
(define-fun t!123 () Int (+ (* 2 p!0) (* (- 1) w!2) 2))
(assert (=> (and (>= t!32 0) (< 0 t!34)) (<= (+ 0 t!32) t!36)))
(assert (=> (= t!34 1) (= t!36 t!32)))
(assert (>= (+ (* 2 p!0) (* (- 1) w!2) 1) 0))
(assert every!9)
(assert (or every!27 (and t!29 (not (= (+ t!30 (* (- 1) (ite (>= 0 t!41) 0 t!41))) 0)) t!47)))
(assert (or every!50 (and (>= (+ (* (- 1) (ite (>= t!59 0) t!59 0)) (- 1)) 0) (>= witness_2!51 0) (>= (+ A!14 (* (- 1) witness_2!51) (- 1)) 0))))
(assert (or t!73 (>= t!30 0)))
(assert (or (>= t!84 0) t!73))
(assert (or t!73 (and (= (+ (at!20 rd_0!90 witness_1!28) (- 1)) 0) (= t!38 0) (= t!40 0) (= t!84 0))))
(assert (not (and every!9 (>= (ite (>= 0 t!123) 0 t!123) 0) every!27 every!50)))
(check-sat)
