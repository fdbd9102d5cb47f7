; Rule complex-of-own-parts
;
; for  z: Tensor
;      to_complex(real(z), imag(z))  =  z
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; c64, c128; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: same values, for T = c64
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-sort c64!4 0)
(declare-fun complex!5 (Int Int) c64!4)
(declare-fun real!6 (c64!4) Int)
(declare-fun imag!7 (c64!4) Int)
(declare-fun z!8 (Vector!2) c64!4)
(define-fun t!9 () c64!4 (z!8 i_0!3))
(define-fun t!10 () Int (real!6 t!9))
(assert (<= (- 2139095041) t!10 2139095041))
(define-fun t!11 () Int (imag!7 t!9))
(assert (<= (- 2139095041) t!11 2139095041))
(assert (= t!9 (complex!5 t!10 t!11)))
(define-fun t!12 () c64!4 (complex!5 t!10 t!11))
(assert (= (real!6 t!12) t!10))
(assert (= (imag!7 t!12) t!11))
(assert every!0)
(assert every!1)
(assert (not (= t!9 t!12)))
(check-sat)
(reset)

; direct: same values, for T = c128
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-sort c128!4 0)
(declare-fun complex!5 (Int Int) c128!4)
(declare-fun real!6 (c128!4) Int)
(declare-fun imag!7 (c128!4) Int)
(declare-fun z!8 (Vector!2) c128!4)
(define-fun t!9 () c128!4 (z!8 i_0!3))
(define-fun t!10 () Int (real!6 t!9))
(assert (<= (- 9218868437227405313) t!10 9218868437227405313))
(define-fun t!11 () Int (imag!7 t!9))
(assert (<= (- 9218868437227405313) t!11 9218868437227405313))
(assert (= t!9 (complex!5 t!10 t!11)))
(define-fun t!12 () c128!4 (complex!5 t!10 t!11))
(assert (= (real!6 t!12) t!10))
(assert (= (imag!7 t!12) t!11))
(assert every!0)
(assert every!1)
(assert (not (= t!9 t!12)))
(check-sat)
