; Rule dynamic-slice-of-slice
;
; for  x: Tensor; s, l: Ints; j: Offsets; k: Ints
; let  start = clamp(0, j, l - s - k) + s
;      dynamic_slice(slice(x, s, l), j, k)  =  dynamic_slice(x, start, k)
; when fits(x.shape, j)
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
(declare-fun l!31 () Vector!11)
(define-fun t!32 () Int (at!13 l!31 axis_0!6))
(declare-fun s!33 () Vector!11)
(define-fun t!34 () Int (at!13 s!33 axis_0!6))
(define-fun t!35 () Int (+ (* (- 1) t!29) t!32 (* (- 1) t!34)))
(declare-fun i_0!46 () Vector!11)
(define-fun t!47 () Int (at!13 i_0!46 axis_0!6))
(define-fun t!53 () Int (+ (* (- 1) t!29) t!14))
(define-fun t!55 () Int (ite (and (<= least_I!19 t!35) (<= t!35 greatest_I!20)) t!35 (wrap!22 t!35)))
(declare-sort Vector!56 0)
(declare-fun j!57 () Vector!56)
(declare-fun at!58 (Vector!56 Int) Int)
(define-fun t!59 () Int (at!58 j!57 axis_0!6))
(assert (and (<= least_I!19 t!59) (<= t!59 greatest_I!20)))
(define-fun t!60 () Int (ite (< t!59 0) 0 t!59))
(define-fun t!64 () Int (+ (ite (< t!55 t!60) t!55 t!60) (ite (and (<= least_I!19 t!34) (<= t!34 greatest_I!20)) t!34 (wrap!22 t!34))))
(define-fun t!65 () Int (ite (< t!64 least_I!19) (+ t!64 t!21) (ite (> t!64 greatest_I!20) (- t!64 t!21) t!64)))
(define-fun t!66 () Int (ite (>= t!65 0) t!65 0))
(define-fun t!68 () Int (ite (>= 0 t!59) 0 t!59))
(assert t!8)
(assert t!10)
(assert (or (= (+ t!14 (* (- 1) (ite (and (<= least_I!19 t!14) (<= t!14 greatest_I!20)) t!14 t!23))) 0) t!17))
(assert (or t!17 (and (>= t!29 0) (>= t!35 0))))
(assert (or t!17 (and (>= t!34 0) (>= (+ t!32 (* (- 1) t!34)) 0) (>= (+ t!14 (* (- 1) t!32)) 0))))
(assert (or t!17 (and (>= t!47 0) (>= (+ t!29 (* (- 1) t!47) (- 1)) 0))))
(assert (not (= (+ (ite (<= t!53 t!66) t!53 t!66) (* (- 1) t!34) (* (- 1) (ite (<= t!68 t!35) t!68 t!35))) 0)))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-sort Vector!4 0)
(declare-fun k!5 () Vector!4)
(declare-fun witness_0!6 () Int)
(declare-fun at!7 (Vector!4 Int) Int)
(define-fun t!8 () Int (at!7 k!5 witness_0!6))
(define-fun t!9 () Bool (>= t!8 0))
(declare-fun x_shape!10 () Vector!4)
(define-fun t!11 () Int (at!7 x_shape!10 witness_0!6))
(declare-fun A!16 () Int)
(define-fun t!18 () Bool (>= (+ (* (- 1) witness_0!6) A!16 (- 1)) 0))
(define-fun t!19 () Bool (>= witness_0!6 0))
(declare-fun every!21 () Bool)
(define-fun t!26 () Bool (not (and t!18 t!19)))
(declare-fun s!37 () Vector!4)
(define-fun t!38 () Int (at!7 s!37 witness_0!6))
(declare-fun l!39 () Vector!4)
(define-fun t!40 () Int (at!7 l!39 witness_0!6))
(assert (or (and (not (and t!9 (>= (+ (* (- 1) t!8) t!11) 0))) t!18 t!19) every!21))
(assert (or (and t!9 (>= (+ (* (- 1) t!38) (* (- 1) t!8) t!40) 0)) t!26))
(assert (or (and (>= (+ t!11 (* (- 1) t!40)) 0) (>= t!38 0) (>= (+ (* (- 1) t!38) t!40) 0)) t!26))
(assert (not every!21))
(check-sat)
