; Rule gather-clamp-indices
;
; for  x: Tensor; k: Ints; d: Axes = INDEXED; i: Tensor = INDICES
; let  last = broadcast(vector((x.shape - k)[d], like=i), i.shape, -1)
;      gather(x, i, d, k)  =  gather(x, clamp(0, i, last), d, k)
; when fits(x.shape - k, i)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun M!0 () Int)
(declare-fun A!8 () Int)
(declare-fun axis_0!9 () Int)
(define-fun t!11 () Bool (>= (+ A!8 (* (- 1) axis_0!9) (- 1)) 0))
(define-fun t!13 () Bool (>= axis_0!9 0))
(declare-sort Vector!16 0)
(declare-fun inverse_d_!17 () Vector!16)
(declare-fun at!18 (Vector!16 Int) Int)
(define-fun t!19 () Int (at!18 inverse_d_!17 axis_0!9))
(define-fun t!28 () Bool (and (>= t!19 0) (>= (+ M!0 (* (- 1) t!19) (- 1)) 0)))
(declare-fun x_shape!33 () Vector!16)
(define-fun t!34 () Int (at!18 x_shape!33 axis_0!9))
(define-fun t!36 () Bool (not (and t!11 t!13)))
(declare-fun k!38 () Vector!16)
(define-fun t!39 () Int (at!18 k!38 axis_0!9))
(define-fun t!40 () Int (+ (* (- 1) t!39) t!34))
(declare-fun least_I!45 () Int)
(declare-fun greatest_I!46 () Int)
(declare-fun wrap!48 (Int) Int)
(define-fun t!50 () Int (ite (and (<= least_I!45 t!40) (<= t!40 greatest_I!46)) t!40 (wrap!48 t!40)))
(declare-sort Vector!61 0)
(declare-fun i_0!62 () Vector!61)
(declare-fun i!63 (Vector!61 Int) Int)
(define-fun t!64 () Int (i!63 i_0!62 t!19))
(define-fun t!65 () Int (ite (>= t!64 0) t!64 0))
(define-fun t!66 () Int (ite (<= t!65 t!50) t!65 t!50))
(define-fun t!67 () Int (ite (>= t!66 0) t!66 0))
(assert t!11)
(assert t!13)
(assert (or t!36 (and (>= t!40 0) (>= t!39 0))))
(assert (or (= (+ t!39 (* (- 1) t!34) t!50) 0) t!36))
(assert (not (= (+ (ite t!28 (ite (<= t!67 t!40) t!67 t!40) 0) (* (- 1) (ite t!28 (ite (<= t!65 t!40) t!65 t!40) 0))) 0)))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun M!0 () Int)
(define-fun t!1 () Bool (>= M!0 0))
(declare-fun every!3 () Bool)
(declare-fun every!4 () Bool)
(assert t!1)
(assert every!3)
(assert every!4)
(assert (not (and every!3 t!1 every!4)))
(check-sat)
