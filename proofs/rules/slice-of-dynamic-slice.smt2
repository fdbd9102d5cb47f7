; Rule slice-of-dynamic-slice
;
; for  x: Tensor; i: Offsets; k, s, l: Ints
; let  start = clamp(0, i, x.shape - k) + s
;      slice(dynamic_slice(x, i, k), s, l)  =  dynamic_slice(x, start, l - s)
; when fits(x.shape, i)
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
(declare-fun A!5 () Int)
(declare-fun axis_0!6 () Int)
(define-fun t!8 () Bool (>= (+ A!5 (* (- 1) axis_0!6) (- 1)) 0))
(define-fun t!10 () Bool (>= axis_0!6 0))
(declare-sort Vector!11 0)
(declare-fun x_shape!12 () Vector!11)
(declare-fun at!13 (Vector!11 Int) Int)
(define-fun t!14 () Int (at!13 x_shape!12 axis_0!6))
(define-fun t!17 () Bool (not (and t!8 t!10)))
(declare-fun least_I!19 () Int)
(declare-fun greatest_I!20 () Int)
(define-fun t!21 () Int (+ (- greatest_I!20 least_I!19) 1))
(assert (or (and (= least_I!19 (- 2147483648)) (= greatest_I!20 2147483647)) (and (= least_I!19 (- 128)) (= greatest_I!20 127)) (and (= least_I!19 (- 32768)) (= greatest_I!20 32767)) (and (= least_I!19 (- 9223372036854775808)) (= greatest_I!20 9223372036854775807)) (and (= least_I!19 0) (= greatest_I!20 4294967295)) (and (= least_I!19 0) (= greatest_I!20 255)) (and (= least_I!19 0) (= greatest_I!20 65535)) (and (= least_I!19 0) (= greatest_I!20 18446744073709551615))))
(declare-fun wrap!22 (Int) Int)
(define-fun t!23 () Int (wrap!22 t!14))
(assert (and (<= least_I!19 t!23) (<= t!23 greatest_I!20)))
(declare-fun k!28 () Vector!11)
(define-fun t!29 () Int (at!13 k!28 axis_0!6))
(define-fun t!30 () Int (+ (* (- 1) t!29) t!14))
(declare-fun l!35 () Vector!11)
(define-fun t!36 () Int (at!13 l!35 axis_0!6))
(declare-fun s!39 () Vector!11)
(define-fun t!40 () Int (at!13 s!39 axis_0!6))
(declare-fun i_0!46 () Vector!11)
(define-fun t!47 () Int (at!13 i_0!46 axis_0!6))
(declare-sort Vector!53 0)
(declare-fun i!54 () Vector!53)
(declare-fun at!55 (Vector!53 Int) Int)
(define-fun t!56 () Int (at!55 i!54 axis_0!6))
(assert (and (<= least_I!19 t!56) (<= t!56 greatest_I!20)))
(define-fun t!57 () Int (ite (>= t!56 0) t!56 0))
(define-fun t!59 () Int (+ t!14 (* (- 1) t!36) t!40))
(define-fun t!62 () Int (wrap!22 t!30))
(assert (and (<= least_I!19 t!62) (<= t!62 greatest_I!20)))
(define-fun t!63 () Int (ite (and (<= least_I!19 t!30) (<= t!30 greatest_I!20)) t!30 t!62))
(define-fun t!64 () Int (ite (< t!56 0) 0 t!56))
(define-fun t!66 () Int (+ (ite (and (<= least_I!19 t!40) (<= t!40 greatest_I!20)) t!40 (wrap!22 t!40)) (ite (< t!63 t!64) t!63 t!64)))
(define-fun t!67 () Int (ite (< t!66 least_I!19) (+ t!66 t!21) (ite (> t!66 greatest_I!20) (- t!66 t!21) t!66)))
(define-fun t!68 () Int (ite (>= 0 t!67) 0 t!67))
(assert t!8)
(assert t!10)
(assert (or (= (+ t!14 (* (- 1) (ite (and (<= least_I!19 t!14) (<= t!14 greatest_I!20)) t!14 t!23))) 0) t!17))
(assert (or t!17 (and (>= t!30 0) (>= t!29 0))))
(assert (or (and (>= (+ t!29 (* (- 1) t!36)) 0) (>= t!40 0) (>= (+ t!36 (* (- 1) t!40)) 0)) t!17))
(assert (or t!17 (and (>= t!47 0) (>= (+ t!36 (* (- 1) t!47) (* (- 1) t!40) (- 1)) 0))))
(assert (not (= (+ (ite (<= t!57 t!30) t!57 t!30) t!40 (* (- 1) (ite (<= t!59 t!68) t!59 t!68))) 0)))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun witness_0!4 () Int)
(declare-fun A!5 () Int)
(define-fun t!7 () Bool (>= (+ (* (- 1) witness_0!4) A!5 (- 1)) 0))
(declare-sort Vector!8 0)
(declare-fun s!9 () Vector!8)
(declare-fun at!10 (Vector!8 Int) Int)
(define-fun t!11 () Int (at!10 s!9 witness_0!4))
(declare-fun x_shape!12 () Vector!8)
(define-fun t!13 () Int (at!10 x_shape!12 witness_0!4))
(declare-fun l!14 () Vector!8)
(define-fun t!15 () Int (at!10 l!14 witness_0!4))
(define-fun t!19 () Bool (>= (+ (* (- 1) t!11) t!15) 0))
(define-fun t!22 () Bool (>= witness_0!4 0))
(declare-fun every!24 () Bool)
(define-fun t!29 () Bool (not (and t!7 t!22)))
(declare-fun k!40 () Vector!8)
(define-fun t!41 () Int (at!10 k!40 witness_0!4))
(assert (or (and t!7 (not (and (>= (+ t!11 t!13 (* (- 1) t!15)) 0) t!19)) t!22) every!24))
(assert (or (and (>= t!41 0) (>= (+ (* (- 1) t!41) t!13) 0)) t!29))
(assert (or (and (>= (+ t!41 (* (- 1) t!15)) 0) (>= t!11 0) t!19) t!29))
(assert (not every!24))
(check-sat)
