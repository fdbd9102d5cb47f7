; Rule gather-split-indexed-axis
;
; for  x: Tensor = tensor(a, W); y: Tensor = tensor(b, W); i: Tensor = indices(G)
; let  j = clamp(0, i, a + b - 1)
;      take(concat([x, y], 0), i)  =  select(broadcast(j < a, [G, W]), take(x, j), take(y, j - a))
; when a >= 1
; and  b >= 1
; and  fits(a + b, i)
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
(declare-fun a!0 () Int)
(declare-fun b!2 () Int)
(define-fun t!4 () Int (+ a!0 (- 1)))
(define-fun t!6 () Int (+ b!2 (- 1)))
(define-fun t!8 () Int (+ a!0 b!2 (- 1)))
(define-fun t!12 () Int (+ a!0 b!2))
(declare-fun least_I!13 () Int)
(declare-fun greatest_I!14 () Int)
(define-fun t!15 () Int (+ (- greatest_I!14 least_I!13) 1))
(assert (or (and (= least_I!13 (- 2147483648)) (= greatest_I!14 2147483647)) (and (= least_I!13 (- 128)) (= greatest_I!14 127)) (and (= least_I!13 (- 32768)) (= greatest_I!14 32767)) (and (= least_I!13 (- 9223372036854775808)) (= greatest_I!14 9223372036854775807)) (and (= least_I!13 0) (= greatest_I!14 4294967295)) (and (= least_I!13 0) (= greatest_I!14 255)) (and (= least_I!13 0) (= greatest_I!14 65535)) (and (= least_I!13 0) (= greatest_I!14 18446744073709551615))))
(declare-fun wrap!16 (Int) Int)
(define-fun t!17 () Int (wrap!16 t!12))
(assert (and (<= least_I!13 t!17) (<= t!17 greatest_I!14)))
(define-fun t!23 () Int (wrap!16 t!8))
(assert (and (<= least_I!13 t!23) (<= t!23 greatest_I!14)))
(define-fun t!24 () Int (ite (and (<= least_I!13 t!8) (<= t!8 greatest_I!14)) t!8 t!23))
(declare-sort Vector!25 0)
(declare-fun i_0!26 () Vector!25)
(declare-fun i!27 (Vector!25) Int)
(define-fun t!28 () Int (i!27 i_0!26))
(assert (and (<= least_I!13 t!28) (<= t!28 greatest_I!14)))
(define-fun t!29 () Int (ite (>= 0 t!28) 0 t!28))
(define-fun t!30 () Int (ite (<= t!24 t!29) t!24 t!29))
(define-fun t!31 () Int (ite (>= t!30 0) t!30 0))
(declare-sort Vector!36 0)
(declare-fun i_1!37 () Vector!36)
(declare-sort T!38 0)
(declare-fun x!39 (Int Vector!36) T!38)
(define-fun t!45 () Int (ite (and (<= least_I!13 a!0) (<= a!0 greatest_I!14)) a!0 (wrap!16 a!0)))
(define-fun t!46 () Int (- t!45))
(define-fun t!48 () Int (ite (< t!28 0) 0 t!28))
(define-fun t!49 () Int (ite (< t!24 t!48) t!24 t!48))
(define-fun t!50 () Int (+ (ite (< t!46 least_I!13) (+ t!46 t!15) (ite (> t!46 greatest_I!14) (- t!46 t!15) t!46)) t!49))
(define-fun t!51 () Int (ite (< t!50 least_I!13) (+ t!50 t!15) (ite (> t!50 greatest_I!14) (- t!50 t!15) t!50)))
(define-fun t!52 () Int (ite (>= 0 t!51) 0 t!51))
(define-fun t!53 () Int (ite (<= t!52 t!6) t!52 t!6))
(define-fun t!54 () Int (ite (<= t!8 t!29) t!8 t!29))
(declare-fun y!59 (Int Vector!36) T!38)
(define-fun t!60 () T!38 (y!59 (+ t!54 (* (- 1) a!0)) i_1!37))
(define-fun t!61 () T!38 (y!59 t!53 i_1!37))
(assert (>= t!4 0))
(assert (>= t!6 0))
(assert (= (+ (ite (and (<= least_I!13 t!12) (<= t!12 greatest_I!14)) t!12 t!17) (* (- 1) a!0) (* (- 1) b!2)) 0))
(assert (or (not (= (+ t!53 (* (- 1) t!54) a!0) 0)) (= t!60 t!61)))
(assert (not (= (ite (< t!49 t!45) (x!39 (ite (<= t!4 t!31) t!4 t!31) i_1!37) t!61) (ite (>= (+ (* (- 1) t!29) a!0 (- 1)) 0) (x!39 t!29 i_1!37) t!60))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun a!0 () Int)
(declare-fun b!2 () Int)
(define-fun t!5 () Bool (>= (+ a!0 (- 1)) 0))
(define-fun t!7 () Bool (>= (+ b!2 (- 1)) 0))
(declare-fun every!10 () Bool)
(declare-fun every!11 () Bool)
(assert t!5)
(assert t!7)
(assert every!10)
(assert every!11)
(assert (not (and every!11 t!7 t!5 every!10)))
(check-sat)
