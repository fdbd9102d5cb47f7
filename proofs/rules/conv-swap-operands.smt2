; Rule conv-swap-operands
;
; for  win: Window = Window(); x: Tensor = INPUT; w: Tensor = KERNEL
; let  t, lo, hi, ld, rd = win
;      dx, dw = ((S - 1) * ld + 1, (K - 1) * rd + 1)
;      swapped = conv(reverse(w, K), reverse(x, S), t, lo + dx - dw, hi + dx - dw, rd, ld)
;      conv(x, w, t, lo, hi, ld, rd)  =  transpose(swapped, [1, 0, 2])
; when S >= 1
; and  K >= 1
; and  dx + lo + hi >= dw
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
(declare-fun every!8 () Bool)
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(declare-fun every!12 () Bool)
(assert every!8)
(assert every!10)
(assert every!11)
(assert every!12)
(assert (not (and every!8 every!10 every!12 every!11)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!14 () Bool)
(declare-fun witness_0!15 () Int)
(declare-fun A!16 () Int)
(define-fun t!18 () Bool (>= (+ (* (- 1) witness_0!15) A!16 (- 1)) 0))
(declare-sort Vector!19 0)
(declare-fun win_low!20 () Vector!19)
(declare-fun at!21 (Vector!19 Int) Int)
(define-fun t!22 () Int (at!21 win_low!20 witness_0!15))
(declare-fun S!23 () Vector!19)
(define-fun t!24 () Int (at!21 S!23 witness_0!15))
(declare-fun win_high!25 () Vector!19)
(define-fun t!26 () Int (at!21 win_high!25 witness_0!15))
(define-fun t!27 () Int (+ t!24 (- 1)))
(define-fun t!28 () Int (ite (>= t!27 0) t!27 0))
(declare-fun win_base_dilation!29 () Vector!19)
(define-fun t!30 () Int (at!21 win_base_dilation!29 witness_0!15))
(declare-fun times!31 (Int Int) Int)
(define-fun t!32 () Int (times!31 t!28 t!30))
(declare-fun win_window_dilation!33 () Vector!19)
(define-fun t!34 () Int (at!21 win_window_dilation!33 witness_0!15))
(declare-fun K!35 () Vector!19)
(define-fun t!36 () Int (at!21 K!35 witness_0!15))
(define-fun t!37 () Int (times!31 t!34 t!36))
(define-fun t!38 () Int (+ t!22 t!24 t!26 t!32 (* (- 1) t!28) t!34 (* (- 1) t!37) (- 1)))
(declare-fun win_stride!39 () Vector!19)
(define-fun t!40 () Int (at!21 win_stride!39 witness_0!15))
(declare-fun quotient!41 (Int Int) Int)
(define-fun t!42 () Int (quotient!41 t!38 t!40))
(declare-fun remainder!43 (Int Int) Int)
(define-fun t!44 () Int (remainder!43 t!38 t!40))
(define-fun t!45 () Int (times!31 t!40 t!42))
(assert (= t!38 (+ t!45 t!44)))
(assert (=> (> t!40 0) (and (<= 0 t!44) (< t!44 t!40))))
(define-fun t!46 () Int (+ t!42 1))
(define-fun t!48 () Int (times!31 t!24 t!30))
(define-fun t!49 () Int (+ t!36 (- 1)))
(define-fun t!50 () Int (ite (>= t!49 0) t!49 0))
(define-fun t!51 () Int (times!31 t!50 t!34))
(define-fun t!52 () Int (+ t!48 t!51 t!22 (* (- 1) t!50) t!26 (* 2 t!34) t!36 (* (- 1) t!30) (* (- 2) t!37) (- 1)))
(define-fun t!53 () Int (quotient!41 t!52 t!40))
(define-fun t!54 () Int (remainder!43 t!52 t!40))
(define-fun t!55 () Int (times!31 t!40 t!53))
(assert (= t!52 (+ t!55 t!54)))
(assert (=> (> t!40 0) (and (<= 0 t!54) (< t!54 t!40))))
(define-fun t!56 () Int (+ t!53 1))
(define-fun t!61 () Bool (>= witness_0!15 0))
(define-fun t!67 () Bool (not (and t!18 t!61)))
(assert (=> (= (+ t!28 1) t!24) (= (+ t!32 t!30) t!48)))
(assert (=> (= (+ t!50 1) t!36) (= (+ t!51 t!34) t!37)))
(assert (=> (and (>= t!40 0) (< t!42 t!53)) (<= (+ t!45 t!40) t!55)))
(assert (=> (and (>= t!40 0) (< t!53 0)) (<= (+ t!55 t!40) 0)))
(assert (or every!14 (and t!18 (not (= (+ (ite (>= t!46 0) t!46 0) (* (- 1) (ite (>= t!56 0) t!56 0))) 0)) t!61)))
(assert (or (>= t!49 0) t!67))
(assert (or (>= (+ t!40 (- 1)) 0) t!67))
(assert (or (>= t!27 0) t!67))
(assert (or (>= (+ t!48 t!22 t!26 t!34 (* (- 1) t!30) (* (- 1) t!37)) 0) t!67))
(assert (not every!14))
(check-sat)
