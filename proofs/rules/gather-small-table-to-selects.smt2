; Rule gather-small-table-to-selects
;
; for  rows: int = one_of(1, 2, 3, 4); x: Tensor = tensor('rows'); i: Tensor = indices(G)
; let  entries = [splat(reshape(window(x, row, 1), []), G) for row in range(rows)]
;      chosen = entries[0]
;      for row in range(1, rows):
;          chosen = select(i >= row, entries[row], chosen)
;      take(x, i)  =  chosen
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
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun least_I!4 () Int)
(declare-fun greatest_I!5 () Int)
(assert (or (and (= least_I!4 (- 2147483648)) (= greatest_I!5 2147483647)) (and (= least_I!4 (- 128)) (= greatest_I!5 127)) (and (= least_I!4 (- 32768)) (= greatest_I!5 32767)) (and (= least_I!4 (- 9223372036854775808)) (= greatest_I!5 9223372036854775807)) (and (= least_I!4 0) (= greatest_I!5 4294967295)) (and (= least_I!4 0) (= greatest_I!5 255)) (and (= least_I!4 0) (= greatest_I!5 65535)) (and (= least_I!4 0) (= greatest_I!5 18446744073709551615))))
(declare-fun i!7 (Vector!2) Int)
(define-fun t!8 () Int (i!7 i_0!3))
(assert (and (<= least_I!4 t!8) (<= t!8 greatest_I!5)))
(declare-sort T!10 0)
(declare-fun x!11 (Int) T!10)
(define-fun t!15 () Int (ite (>= 0 t!8) 0 t!8))
(assert every!0)
(assert every!1)
(assert (not (= (ite (< t!8 1) (x!11 0) (x!11 1)) (x!11 (ite (<= 1 t!15) 1 t!15)))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun least_I!4 () Int)
(declare-fun greatest_I!5 () Int)
(assert (or (and (= least_I!4 (- 2147483648)) (= greatest_I!5 2147483647)) (and (= least_I!4 (- 128)) (= greatest_I!5 127)) (and (= least_I!4 (- 32768)) (= greatest_I!5 32767)) (and (= least_I!4 (- 9223372036854775808)) (= greatest_I!5 9223372036854775807)) (and (= least_I!4 0) (= greatest_I!5 4294967295)) (and (= least_I!4 0) (= greatest_I!5 255)) (and (= least_I!4 0) (= greatest_I!5 65535)) (and (= least_I!4 0) (= greatest_I!5 18446744073709551615))))
(declare-fun i!7 (Vector!2) Int)
(define-fun t!8 () Int (i!7 i_0!3))
(assert (and (<= least_I!4 t!8) (<= t!8 greatest_I!5)))
(declare-sort T!11 0)
(declare-fun x!12 (Int) T!11)
(define-fun t!18 () Int (ite (>= 0 t!8) 0 t!8))
(assert every!0)
(assert every!1)
(assert (not (= (ite (< t!8 2) (ite (< t!8 1) (x!12 0) (x!12 1)) (x!12 2)) (x!12 (ite (<= 2 t!18) 2 t!18)))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun least_I!4 () Int)
(declare-fun greatest_I!5 () Int)
(assert (or (and (= least_I!4 (- 2147483648)) (= greatest_I!5 2147483647)) (and (= least_I!4 (- 128)) (= greatest_I!5 127)) (and (= least_I!4 (- 32768)) (= greatest_I!5 32767)) (and (= least_I!4 (- 9223372036854775808)) (= greatest_I!5 9223372036854775807)) (and (= least_I!4 0) (= greatest_I!5 4294967295)) (and (= least_I!4 0) (= greatest_I!5 255)) (and (= least_I!4 0) (= greatest_I!5 65535)) (and (= least_I!4 0) (= greatest_I!5 18446744073709551615))))
(declare-fun i!7 (Vector!2) Int)
(define-fun t!8 () Int (i!7 i_0!3))
(assert (and (<= least_I!4 t!8) (<= t!8 greatest_I!5)))
(declare-sort T!12 0)
(declare-fun x!13 (Int) T!12)
(define-fun t!21 () Int (ite (>= 0 t!8) 0 t!8))
(assert every!0)
(assert every!1)
(assert (not (= (ite (< t!8 3) (ite (< t!8 2) (ite (< t!8 1) (x!13 0) (x!13 1)) (x!13 2)) (x!13 3)) (x!13 (ite (<= 3 t!21) 3 t!21)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, rows = 1
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun witness_0!1 () Int)
(define-fun t!2 () Bool (>= witness_0!1 0))
(declare-sort Vector!3 0)
(declare-fun G!4 () Vector!3)
(declare-fun at!5 (Vector!3 Int) Int)
(define-fun t!6 () Int (at!5 G!4 witness_0!1))
(declare-fun G!9 () Int)
(define-fun t!11 () Bool (>= (+ (* (- 1) witness_0!1) G!9 (- 1)) 0))
(assert every!0)
(assert (or every!0 (and t!2 (>= (+ (* (- 1) t!6) (- 1)) 0) t!11)))
(assert (>= G!9 0))
(assert (or (not (and t!2 t!11)) (>= t!6 0)))
(assert (not every!0))
(check-sat)
