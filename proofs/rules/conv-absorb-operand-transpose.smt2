; Rule conv-absorb-operand-transpose
;
; for  win: Window = Window(); p: Permutation = over(X); at: Labels = LABELS; x: Tensor = tensor(X); w: Tensor =
;      KERNEL
;      conv(transpose(x, p), w, *win, input=at)  =  conv(x, w, *win, input=[p[axes] for axes in at])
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
(declare-fun at_batch!2 () Int)
(declare-fun at_feature!4 () Int)
(declare-fun X!6 () Int)
(declare-sort Vector!13 0)
(declare-fun at!16 (Vector!13 Int) Int)
(declare-fun inverse_p_!20 () Vector!13)
(declare-fun axis_0!43 () Int)
(define-fun t!45 () Bool (>= (+ X!6 (* (- 1) axis_0!43) (- 1)) 0))
(define-fun t!46 () Bool (>= axis_0!43 0))
(declare-fun inverse_at_spatial_!49 () Vector!13)
(define-fun t!50 () Int (at!16 inverse_p_!20 axis_0!43))
(define-fun t!51 () Int (at!16 inverse_at_spatial_!49 t!50))
(define-fun t!56 () Bool (>= t!51 0))
(declare-fun A!57 () Int)
(define-fun t!59 () Bool (>= (+ (* (- 1) t!51) A!57 (- 1)) 0))
(define-fun t!62 () Bool (>= t!50 0))
(define-fun t!64 () Bool (>= (+ (* (- 1) t!50) X!6 (- 1)) 0))
(define-fun t!72 () Bool (not (and t!62 t!64)))
(define-fun t!123 () Bool (= (+ t!50 (* (- 1) at_feature!4)) 0))
(define-fun t!125 () Bool (= (+ at_batch!2 (* (- 1) t!50)) 0))
(define-fun t!127 () Bool (not (and t!123 t!125)))
(define-fun t!161 () Bool (not (and t!123 t!56 t!59)))
(define-fun t!183 () Bool (not (and t!56 t!125 t!59)))
(assert t!45)
(assert t!46)
(assert (or (and t!62 t!45 t!64 t!46) (and t!72 (not (and t!45 t!46)))))
(assert (or t!72 t!127))
(assert (or t!72 t!161))
(assert (or t!72 t!183))
(assert (not (and t!183 t!161 t!127)))
(check-sat)
(reset)

; proof: right side is valid: convolution: dim_labels must name each axis once
(set-logic ALL)
(declare-fun at_batch!2 () Int)
(declare-fun at_feature!4 () Int)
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
(declare-fun inverse_at_spatial_!63 () Vector!13)
(define-fun t!64 () Int (at!16 inverse_at_spatial_!63 t!47))
(declare-fun A!70 () Int)
(define-fun t!73 () Bool (and (>= t!64 0) (>= (+ (* (- 1) t!64) A!70 (- 1)) 0)))
(define-fun t!130 () Bool (= (+ t!47 (* (- 1) at_feature!4)) 0))
(define-fun t!132 () Bool (= (+ at_batch!2 (* (- 1) t!47)) 0))
(assert t!45)
(assert t!46)
(assert (or (and t!51 t!45 t!53 t!46) (and t!56 (not (and t!45 t!46)))))
(assert (or t!56 t!130 t!132 t!73))
(assert (not (or t!130 t!132 t!73)))
(check-sat)
