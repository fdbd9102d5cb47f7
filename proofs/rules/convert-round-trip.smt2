; Rule convert-round-trip
;
; for  x: Tensor; T, U: DType
;      convert(convert(x, U), T)  =  x
; when holds_all(U, T)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats, pred; U: integers,
; floats, pred; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: same values, for T = s32, U = s64
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun x!4 (Vector!2) Int)
(define-fun t!5 () Int (x!4 i_0!3))
(assert (and (<= (- 2147483648) t!5) (<= t!5 2147483647)))
(define-fun t!6 () Int (ite (and (<= (- 9223372036854775808) t!5) (<= t!5 9223372036854775807)) t!5 (+ (- 9223372036854775808) (mod (- t!5 (- 9223372036854775808)) 18446744073709551616))))
(assert every!0)
(assert every!1)
(assert (not (= (ite (and (<= (- 2147483648) t!6) (<= t!6 2147483647)) t!6 (+ (- 2147483648) (mod (- t!6 (- 2147483648)) 4294967296))) t!5)))
(check-sat)
(reset)

; direct: same values, for T = s32, U = f64
(set-logic ALL)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun x!4 (Vector!2) Int)
(define-fun t!5 () Int (x!4 i_0!3))
(assert (and (<= (- 2147483648) t!5) (<= t!5 2147483647)))
(declare-fun from_int!6 (Int) Int)
(define-fun t!7 () Int (from_int!6 t!5))
(declare-fun truncate!8 (Int) Int)
(define-fun t!9 () Int (truncate!8 t!7))
(assert (=> (and (<= (- 9007199254740992) t!5 9007199254740992) (= t!7 t!7)) (= (truncate!8 t!7) t!5)))
(assert (not (= (ite (< t!9 (- 2147483648)) (- 2147483648) (ite (> t!9 2147483647) 2147483647 t!9)) t!5)))
(check-sat)
(reset)

; direct: same values, for T = s8, U = s32
(set-logic ALL)
(declare-fun every!0 () Bool)
(declare-fun every!1 () Bool)
(declare-sort Vector!2 0)
(declare-fun i_0!3 () Vector!2)
(declare-fun x!4 (Vector!2) Int)
(define-fun t!5 () Int (x!4 i_0!3))
(assert (and (<= (- 128) t!5) (<= t!5 127)))
(define-fun t!6 () Int (ite (and (<= (- 2147483648) t!5) (<= t!5 2147483647)) t!5 (+ (- 2147483648) (mod (- t!5 (- 2147483648)) 4294967296))))
(assert every!0)
(assert every!1)
(assert (not (= (ite (and (<= (- 128) t!6) (<= t!6 127)) t!6 (+ (- 128) (mod (- t!6 (- 128)) 256))) t!5)))
(check-sat)
