; Rule scatter-window-axes-last
;
; for  x: Tensor; f: Reducer; d: Axes = INDEXED; u: Tensor = tensor(W); places: Axes = axes(of=A, into=W); i:
;      Tensor = indices(lambda places: W[rest(places)], length(M))
;      scatter(x, i, u, f, d, window_places=places)
;   =  scatter(x, i, transpose(u, [rest(places), places]), f, d)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: right side is valid: transpose: dimensions must name each axis once
(set-logic ALL)
(declare-fun W!7 () Int)
(declare-fun axis_0!8 () Int)
(define-fun t!10 () Bool (>= (+ W!7 (* (- 1) axis_0!8) (- 1)) 0))
(define-fun t!12 () Bool (>= axis_0!8 0))
(declare-sort Vector!15 0)
(declare-fun inverse_places_!16 () Vector!15)
(declare-fun at!17 (Vector!15 Int) Int)
(define-fun t!18 () Int (at!17 inverse_places_!16 axis_0!8))
(define-fun t!23 () Bool (>= t!18 0))
(declare-fun A!24 () Int)
(define-fun t!26 () Bool (>= (+ (* (- 1) t!18) A!24 (- 1)) 0))
(declare-fun inverse_rest_places_!36 () Vector!15)
(define-fun t!37 () Int (at!17 inverse_rest_places_!36 axis_0!8))
(define-fun t!42 () Bool (>= t!37 0))
(declare-fun rest_places_!43 () Int)
(define-fun t!45 () Bool (>= (+ (* (- 1) t!37) rest_places_!43 (- 1)) 0))
(assert t!10)
(assert t!12)
(assert (or (and (not (and t!23 t!26)) t!42 t!45) (and t!23 (not (and t!42 t!45)) t!26) (not (and t!10 t!12))))
(assert (and t!23 t!42 t!26 t!45))
(check-sat)
(reset)

; proof: right side is valid: transpose: dimensions must name each axis once
(set-logic ALL)
(declare-fun W!7 () Int)
(declare-fun axis_0!8 () Int)
(define-fun t!10 () Bool (>= (+ W!7 (* (- 1) axis_0!8) (- 1)) 0))
(define-fun t!12 () Bool (>= axis_0!8 0))
(declare-sort Vector!15 0)
(declare-fun inverse_rest_places_!16 () Vector!15)
(declare-fun at!17 (Vector!15 Int) Int)
(define-fun t!18 () Int (at!17 inverse_rest_places_!16 axis_0!8))
(define-fun t!23 () Bool (>= t!18 0))
(declare-fun rest_places_!24 () Int)
(define-fun t!26 () Bool (>= (+ (* (- 1) t!18) rest_places_!24 (- 1)) 0))
(define-fun t!27 () Bool (and t!23 t!26))
(declare-fun inverse_places_!38 () Vector!15)
(define-fun t!39 () Int (at!17 inverse_places_!38 axis_0!8))
(define-fun t!44 () Bool (>= t!39 0))
(declare-fun A!45 () Int)
(define-fun t!47 () Bool (>= (+ (* (- 1) t!39) A!45 (- 1)) 0))
(define-fun t!48 () Bool (and t!44 t!47))
(assert t!10)
(assert t!12)
(assert (or (and (not t!48) t!23 t!26) (and t!44 (not t!27) t!47) (not (and t!10 t!12))))
(assert (not (or t!27 t!48)))
(check-sat)
