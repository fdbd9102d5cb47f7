; Rule conv-pad-output-features
;
; for  p: Int; t, lo, hi, ld, rd: Ints; x: Tensor = INPUT; w: Tensor = KERNEL
; let  wider = conv(x, pad(w, 0, 0, p, on=o), t, lo, hi, ld, rd)
;      conv(x, w, t, lo, hi, ld, rd)  =  slice(wider, 0, o, on=1)
; when p >= 0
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
(declare-fun o!4 () Int)
(define-fun t!5 () Bool (>= o!4 0))
(declare-fun p!6 () Int)
(define-fun t!7 () Bool (>= p!6 0))
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(declare-fun every!12 () Bool)
(declare-fun every!13 () Bool)
(declare-fun A!15 () Int)
(declare-sort Vector!18 0)
(declare-fun K!19 () Vector!18)
(declare-fun at!20 (Vector!18 Int) Int)
(declare-fun every!37 () Bool)
(declare-fun S!38 () Vector!18)
(declare-fun witness_2!39 () Int)
(define-fun t!40 () Int (at!20 S!38 witness_2!39))
(define-fun t!41 () Int (+ t!40 (- 1)))
(define-fun t!42 () Int (ite (>= 0 t!41) 0 t!41))
(declare-fun ld!43 () Vector!18)
(declare-fun times!45 (Int Int) Int)
(declare-fun hi!47 () Vector!18)
(declare-fun lo!49 () Vector!18)
(declare-fun rd!52 () Vector!18)
(define-fun t!53 () Int (at!20 rd!52 witness_2!39))
(declare-fun t!56 () Vector!18)
(declare-fun quotient!58 (Int Int) Int)
(define-fun t!59 () Int (quotient!58 (+ (times!45 t!42 (at!20 ld!43 witness_2!39)) t!40 (* (- 1) t!42) (at!20 hi!47 witness_2!39) (at!20 lo!49 witness_2!39) (* (- 1) (times!45 (at!20 K!19 witness_2!39) t!53)) t!53 (- 1)) (at!20 t!56 witness_2!39)))
(define-fun t!63 () Int (+ t!59 1))
(assert t!1)
(assert t!3)
(assert t!5)
(assert t!7)
(assert every!9)
(assert every!10)
(assert every!11)
(assert every!12)
(assert every!13)
(assert (or every!37 (and (>= (+ (* (- 1) (ite (>= 0 t!63) 0 t!63)) (- 1)) 0) (>= witness_2!39 0) (>= (+ A!15 (* (- 1) witness_2!39) (- 1)) 0))))
(assert (not (and every!9 every!10 every!37 every!11 t!1 t!3 (>= (+ p!6 o!4) 0) every!12 t!5 every!13 t!7)))
(check-sat)
