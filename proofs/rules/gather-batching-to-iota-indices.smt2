; Rule gather-batching-to-iota-indices
;
; for  k: Ints; d: Axes = INDEXED; x: Tensor = tensor(b, A); i: Tensor = indices(b, G, length(M))
;      gather(x, i, d, [1, k], batching=(b, b))
;   =  gather(x, concat([iota([b, G, 1], b, like=i), i], -1), [b, d], [1, k], collapsed=b)
; when b >= 1
; and  fits(b - 1, i)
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
(declare-fun b!0 () Int)
(define-fun t!4 () Int (+ b!0 (- 1)))
(declare-fun least_I!8 () Int)
(declare-fun greatest_I!9 () Int)
(assert (or (and (= least_I!8 (- 2147483648)) (= greatest_I!9 2147483647)) (and (= least_I!8 (- 128)) (= greatest_I!9 127)) (and (= least_I!8 (- 32768)) (= greatest_I!9 32767)) (and (= least_I!8 (- 9223372036854775808)) (= greatest_I!9 9223372036854775807)) (and (= least_I!8 0) (= greatest_I!9 4294967295)) (and (= least_I!8 0) (= greatest_I!9 255)) (and (= least_I!8 0) (= greatest_I!9 65535)) (and (= least_I!8 0) (= greatest_I!9 18446744073709551615))))
(declare-fun wrap!11 (Int) Int)
(define-fun t!12 () Int (wrap!11 t!4))
(assert (and (<= least_I!8 t!12) (<= t!12 greatest_I!9)))
(declare-fun i_0!17 () Int)
(define-fun t!24 () Int (ite (and (<= least_I!8 i_0!17) (<= i_0!17 greatest_I!9)) i_0!17 (wrap!11 i_0!17)))
(define-fun t!25 () Int (ite (>= 0 t!24) 0 t!24))
(assert (= (+ (ite (and (<= least_I!8 t!4) (<= t!4 greatest_I!9)) t!4 t!12) (* (- 1) b!0) 1) 0))
(assert (>= i_0!17 0))
(assert (>= (+ (* (- 1) i_0!17) b!0 (- 1)) 0))
(assert (not (= (+ i_0!17 (* (- 1) (ite (<= t!4 t!25) t!4 t!25))) 0)))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun b!0 () Int)
(define-fun t!1 () Bool (>= b!0 0))
(define-fun t!5 () Bool (>= (+ b!0 (- 1)) 0))
(declare-fun every!7 () Bool)
(declare-fun every!16 () Bool)
(assert t!1)
(assert t!5)
(assert every!7)
(assert every!16)
(assert (not (and every!7 t!5 every!16 t!1)))
(check-sat)
