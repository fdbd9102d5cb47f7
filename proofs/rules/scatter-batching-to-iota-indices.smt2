; Rule scatter-batching-to-iota-indices
;
; for  f: Reducer; d: Axes = INDEXED; x: Tensor = tensor(b, A); i: Tensor = indices(b, G, length(M)); u: Tensor
;      = tensor(b, G, K)
;      scatter(x, i, u, f, d, batching=(b, b))
;   =  scatter(x, concat([iota([b, G, 1], b, like=i), i], -1), u, f, [b, d], collapsed=b)
; when fits(b - 1, i)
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
(define-fun t!7 () Int (+ b!0 (- 1)))
(declare-fun least_I!8 () Int)
(declare-fun greatest_I!9 () Int)
(assert (or (and (= least_I!8 (- 2147483648)) (= greatest_I!9 2147483647)) (and (= least_I!8 (- 128)) (= greatest_I!9 127)) (and (= least_I!8 (- 32768)) (= greatest_I!9 32767)) (and (= least_I!8 (- 9223372036854775808)) (= greatest_I!9 9223372036854775807)) (and (= least_I!8 0) (= greatest_I!9 4294967295)) (and (= least_I!8 0) (= greatest_I!9 255)) (and (= least_I!8 0) (= greatest_I!9 65535)) (and (= least_I!8 0) (= greatest_I!9 18446744073709551615))))
(declare-fun wrap!11 (Int) Int)
(define-fun t!12 () Int (wrap!11 t!7))
(assert (and (<= least_I!8 t!12) (<= t!12 greatest_I!9)))
(declare-fun i_0!17 () Int)
(declare-fun k_0!22 () Int)
(define-fun t!33 () Int (wrap!11 k_0!22))
(assert (and (<= least_I!8 t!33) (<= t!33 greatest_I!9)))
(define-fun t!34 () Int (ite (and (<= least_I!8 k_0!22) (<= k_0!22 greatest_I!9)) k_0!22 t!33))
(assert (= (+ (ite (and (<= least_I!8 t!7) (<= t!7 greatest_I!9)) t!7 t!12) (* (- 1) b!0) 1) 0))
(assert (>= i_0!17 0))
(assert (>= (+ (* (- 1) i_0!17) b!0 (- 1)) 0))
(assert (>= (+ (* (- 1) i_0!17) k_0!22) 0))
(assert (>= (+ i_0!17 (* (- 1) k_0!22)) 0))
(assert (not (and (>= t!34 0) (>= (+ (* (- 1) t!34) b!0 (- 1)) 0) (>= (+ (* (- 1) i_0!17) t!34) 0) (>= (+ i_0!17 (* (- 1) t!34)) 0))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun b!0 () Int)
(define-fun t!7 () Int (+ b!0 (- 1)))
(declare-fun least_I!8 () Int)
(declare-fun greatest_I!9 () Int)
(assert (or (and (= least_I!8 (- 2147483648)) (= greatest_I!9 2147483647)) (and (= least_I!8 (- 128)) (= greatest_I!9 127)) (and (= least_I!8 (- 32768)) (= greatest_I!9 32767)) (and (= least_I!8 (- 9223372036854775808)) (= greatest_I!9 9223372036854775807)) (and (= least_I!8 0) (= greatest_I!9 4294967295)) (and (= least_I!8 0) (= greatest_I!9 255)) (and (= least_I!8 0) (= greatest_I!9 65535)) (and (= least_I!8 0) (= greatest_I!9 18446744073709551615))))
(declare-fun wrap!11 (Int) Int)
(define-fun t!12 () Int (wrap!11 t!7))
(assert (and (<= least_I!8 t!12) (<= t!12 greatest_I!9)))
(declare-fun i_0!17 () Int)
(declare-fun k_2!22 () Int)
(define-fun t!28 () Int (wrap!11 k_2!22))
(assert (and (<= least_I!8 t!28) (<= t!28 greatest_I!9)))
(define-fun t!29 () Int (ite (and (<= least_I!8 k_2!22) (<= k_2!22 greatest_I!9)) k_2!22 t!28))
(assert (= (+ (ite (and (<= least_I!8 t!7) (<= t!7 greatest_I!9)) t!7 t!12) (* (- 1) b!0) 1) 0))
(assert (>= (+ (* (- 1) i_0!17) b!0 (- 1)) 0))
(assert (>= k_2!22 0))
(assert (>= (+ (* (- 1) k_2!22) b!0 (- 1)) 0))
(assert (>= (+ (* (- 1) i_0!17) t!29) 0))
(assert (>= (+ i_0!17 (* (- 1) t!29)) 0))
(assert (not (and (>= (+ i_0!17 (* (- 1) k_2!22)) 0) (>= (+ (* (- 1) i_0!17) k_2!22) 0))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun k_0!22 () Int)
(declare-fun k_4!43 () Int)
(declare-sort Vector!62 0)
(declare-fun k_1!63 () Vector!62)
(declare-fun G!64 () Vector!62)
(declare-fun ravel!65 (Vector!62 Vector!62) Int)
(define-fun t!66 () Int (ravel!65 k_1!63 G!64))
(declare-fun count!68 (Vector!62) Int)
(define-fun t!69 () Int (count!68 G!64))
(declare-fun k_5!128 () Vector!62)
(define-fun t!129 () Int (ravel!65 k_5!128 G!64))
(declare-fun times!321 (Int Int) Int)
(define-fun t!322 () Int (times!321 k_4!43 t!69))
(define-fun t!323 () Int (times!321 t!69 k_0!22))
(assert (not (or (>= (+ t!66 (* (- 1) t!322) (* (- 1) t!129) t!323 (- 1)) 0) (>= (+ (* (- 1) t!66) t!322 t!129 (* (- 1) t!323)) 0))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun k_0!22 () Int)
(declare-fun k_4!43 () Int)
(declare-sort Vector!62 0)
(declare-fun k_1!63 () Vector!62)
(declare-fun G!64 () Vector!62)
(declare-fun ravel!65 (Vector!62 Vector!62) Int)
(define-fun t!66 () Int (ravel!65 k_1!63 G!64))
(declare-fun count!68 (Vector!62) Int)
(define-fun t!69 () Int (count!68 G!64))
(declare-fun k_5!128 () Vector!62)
(define-fun t!129 () Int (ravel!65 k_5!128 G!64))
(declare-fun times!321 (Int Int) Int)
(define-fun t!322 () Int (times!321 k_4!43 t!69))
(define-fun t!323 () Int (times!321 t!69 k_0!22))
(assert (not (or (>= (+ (* (- 1) t!66) t!322 t!129 (* (- 1) t!323) (- 1)) 0) (>= (+ t!66 (* (- 1) t!322) (* (- 1) t!129) t!323) 0))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, f = f
(set-logic ALL)
(declare-fun b!0 () Int)
(define-fun t!1 () Bool (>= b!0 0))
(declare-fun every!5 () Bool)
(declare-fun every!16 () Bool)
(assert t!1)
(assert every!5)
(assert every!16)
(assert (not (and every!5 t!1 every!16)))
(check-sat)
