; Rule conv-make-padding-symmetric
;
; for  t, lo, hi, rd: Ints; x: Tensor = INPUT; w: Tensor = KERNEL
; let  least = minimum(lo, hi)
;      padded = pad(x, 0, lo - least, hi - least, on=S)
;      conv(x, w, t, lo, hi, 1, rd)  =  conv(padded, w, t, least, least, 1, rd)
; when lo >= 0
; and  hi >= 0
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: pad: sizes must not be negative
(set-logic ALL)
(declare-fun A!13 () Int)
(declare-fun axis_0!14 () Int)
(define-fun t!16 () Bool (>= (+ A!13 (* (- 1) axis_0!14) (- 1)) 0))
(define-fun t!18 () Bool (>= axis_0!14 0))
(declare-sort Vector!19 0)
(declare-fun S!20 () Vector!19)
(declare-fun at!21 (Vector!19 Int) Int)
(define-fun t!22 () Int (at!21 S!20 axis_0!14))
(declare-fun lo!31 () Vector!19)
(define-fun t!32 () Int (at!21 lo!31 axis_0!14))
(declare-fun hi!35 () Vector!19)
(define-fun t!36 () Int (at!21 hi!35 axis_0!14))
(assert t!16)
(assert t!18)
(assert (or (>= t!22 0) (not (and t!16 t!18))))
(assert (>= (+ (* (- 1) t!22) (* 2 (ite (<= t!36 t!32) t!36 t!32)) (* (- 1) t!36) (* (- 1) t!32) (- 1)) 0))
(check-sat)
