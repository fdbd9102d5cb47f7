; Rule conv-swap-operands
;
; for  t, lo, hi, ld, rd: Ints; x: Tensor = INPUT; w: Tensor = KERNEL
; let  dx, dw = ((S - 1) * ld + 1, (K - 1) * rd + 1)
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
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(declare-fun every!12 () Bool)
(assert every!9)
(assert every!10)
(assert every!11)
(assert every!12)
(assert (not (and every!9 every!10 every!12 every!11)))
(check-sat)
(reset)

; direct: same shape, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!14 () Bool)
(declare-fun witness_0!15 () Int)
(declare-fun A!16 () Int)
(define-fun t!18 () Bool (>= (+ (* (- 1) witness_0!15) A!16 (- 1)) 0))
(define-fun t!19 () Bool (>= witness_0!15 0))
(declare-sort Vector!20 0)
(declare-fun lo!21 () Vector!20)
(declare-fun at!22 (Vector!20 Int) Int)
(define-fun t!23 () Int (at!22 lo!21 witness_0!15))
(declare-fun rd!24 () Vector!20)
(define-fun t!25 () Int (at!22 rd!24 witness_0!15))
(declare-fun ld!26 () Vector!20)
(define-fun t!27 () Int (at!22 ld!26 witness_0!15))
(declare-fun K!28 () Vector!20)
(define-fun t!29 () Int (at!22 K!28 witness_0!15))
(define-fun t!30 () Int (+ t!29 (- 1)))
(define-fun t!31 () Int (ite (>= t!30 0) t!30 0))
(declare-fun times!32 (Int Int) Int)
(define-fun t!33 () Int (times!32 t!25 t!29))
(declare-fun hi!34 () Vector!20)
(define-fun t!35 () Int (at!22 hi!34 witness_0!15))
(define-fun t!36 () Int (times!32 t!25 t!31))
(declare-fun S!37 () Vector!20)
(define-fun t!38 () Int (at!22 S!37 witness_0!15))
(define-fun t!39 () Int (times!32 t!27 t!38))
(define-fun t!40 () Int (+ t!23 (* 2 t!25) (* (- 1) t!27) (* (- 1) t!31) (* (- 2) t!33) t!35 t!36 t!29 t!39 (- 1)))
(declare-fun t!41 () Vector!20)
(define-fun t!42 () Int (at!22 t!41 witness_0!15))
(declare-fun quotient!43 (Int Int) Int)
(define-fun t!44 () Int (quotient!43 t!40 t!42))
(declare-fun remainder!45 (Int Int) Int)
(define-fun t!46 () Int (remainder!45 t!40 t!42))
(define-fun t!47 () Int (times!32 t!42 t!44))
(assert (= t!40 (+ t!47 t!46)))
(assert (=> (> t!42 0) (and (<= 0 t!46) (< t!46 t!42))))
(define-fun t!48 () Int (+ t!44 1))
(define-fun t!50 () Int (+ t!38 (- 1)))
(define-fun t!51 () Int (ite (>= t!50 0) t!50 0))
(define-fun t!52 () Int (times!32 t!27 t!51))
(define-fun t!53 () Int (+ t!23 t!25 t!38 (* (- 1) t!33) t!35 (* (- 1) t!51) t!52 (- 1)))
(define-fun t!54 () Int (quotient!43 t!53 t!42))
(define-fun t!55 () Int (remainder!45 t!53 t!42))
(define-fun t!56 () Int (times!32 t!42 t!54))
(assert (= t!53 (+ t!56 t!55)))
(assert (=> (> t!42 0) (and (<= 0 t!55) (< t!55 t!42))))
(define-fun t!57 () Int (+ t!54 1))
(define-fun t!67 () Bool (not (and t!18 t!19)))
(assert (=> (= (+ t!31 1) t!29) (= (+ t!36 t!25) t!33)))
(assert (=> (= (+ t!51 1) t!38) (= (+ t!52 t!27) t!39)))
(assert (=> (and (>= t!42 0) (< t!44 0)) (<= (+ t!47 t!42) 0)))
(assert (=> (and (>= t!42 0) (< t!54 0)) (<= (+ t!56 t!42) 0)))
(assert (or every!14 (and t!18 t!19 (not (= (+ (ite (>= 0 t!48) 0 t!48) (* (- 1) (ite (>= 0 t!57) 0 t!57))) 0)))))
(assert (or (>= t!30 0) t!67))
(assert (or (>= (+ t!42 (- 1)) 0) t!67))
(assert (or (>= t!50 0) t!67))
(assert (or (>= (+ t!23 t!25 (* (- 1) t!27) (* (- 1) t!33) t!35 t!39) 0) t!67))
(assert (not every!14))
(check-sat)
