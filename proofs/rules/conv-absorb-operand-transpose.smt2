; Rule conv-absorb-operand-transpose
;
; for  t, lo, hi, ld, rd: Ints; p: Permutation = over(X); ib, ic: Axis = over(X); spatial: Axes = axes(of=A,
;      into=X); x: Tensor = tensor(X); w: Tensor = KERNEL
;      conv(transpose(x, p), w, t, lo, hi, ld, rd, input=[ib, ic, spatial])
;   =  conv(x, w, t, lo, hi, ld, rd, input=[p[ib], p[ic], p[spatial]])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: convolution: dim_labels must name each axis once
(set-logic ALL)
(declare-fun ib!2 () Int)
(declare-fun ic!4 () Int)
(declare-fun X!6 () Int)
(declare-sort Vector!13 0)
(declare-fun at!16 (Vector!13 Int) Int)
(declare-fun inverse_p_!20 () Vector!13)
(declare-fun axis_0!43 () Int)
(define-fun t!45 () Bool (>= (+ X!6 (* (- 1) axis_0!43) (- 1)) 0))
(define-fun t!46 () Bool (>= axis_0!43 0))
(define-fun t!47 () Int (at!16 inverse_p_!20 axis_0!43))
(define-fun t!51 () Bool (>= t!47 0))
(define-fun t!53 () Bool (>= (+ (* (- 1) t!47) X!6 (- 1)) 0))
(define-fun t!56 () Bool (not (and t!51 t!53)))
(declare-fun inverse_spatial_!63 () Vector!13)
(define-fun t!64 () Int (at!16 inverse_spatial_!63 t!47))
(define-fun t!69 () Bool (>= t!64 0))
(declare-fun A!70 () Int)
(define-fun t!72 () Bool (>= (+ A!70 (* (- 1) t!64) (- 1)) 0))
(define-fun t!130 () Bool (= (+ t!47 (* (- 1) ib!2)) 0))
(define-fun t!132 () Bool (= (+ ic!4 (* (- 1) t!47)) 0))
(define-fun t!134 () Bool (not (and t!130 t!132)))
(define-fun t!176 () Bool (not (and t!130 t!69 t!72)))
(define-fun t!186 () Bool (not (and t!69 t!72 t!132)))
(assert t!45)
(assert t!46)
(assert (or (and t!51 t!45 t!53 t!46) (and t!56 (not (and t!45 t!46)))))
(assert (or t!56 t!134))
(assert (or t!56 t!176))
(assert (or t!56 t!186))
(assert (not (and t!176 t!134 t!186)))
(check-sat)
(reset)

; proof: right side is valid: convolution: dim_labels must name each axis once
(set-logic ALL)
(declare-fun ib!2 () Int)
(declare-fun ic!4 () Int)
(declare-fun X!6 () Int)
(declare-sort Vector!13 0)
(declare-fun at!16 (Vector!13 Int) Int)
(declare-fun inverse_p_!20 () Vector!13)
(declare-fun axis_0!43 () Int)
(define-fun t!45 () Bool (>= (+ X!6 (* (- 1) axis_0!43) (- 1)) 0))
(define-fun t!46 () Bool (>= axis_0!43 0))
(declare-fun inverse_spatial_!49 () Vector!13)
(define-fun t!50 () Int (at!16 inverse_p_!20 axis_0!43))
(define-fun t!51 () Int (at!16 inverse_spatial_!49 t!50))
(declare-fun A!57 () Int)
(define-fun t!60 () Bool (and (>= t!51 0) (>= (+ A!57 (* (- 1) t!51) (- 1)) 0)))
(define-fun t!62 () Bool (>= t!50 0))
(define-fun t!64 () Bool (>= (+ (* (- 1) t!50) X!6 (- 1)) 0))
(define-fun t!71 () Bool (not (and t!62 t!64)))
(define-fun t!123 () Bool (= (+ t!50 (* (- 1) ib!2)) 0))
(define-fun t!125 () Bool (= (+ ic!4 (* (- 1) t!50)) 0))
(assert t!45)
(assert t!46)
(assert (or (and t!62 t!45 t!64 t!46) (and t!71 (not (and t!45 t!46)))))
(assert (or t!71 t!60 t!123 t!125))
(assert (not (or t!60 t!123 t!125)))
(check-sat)
