; Rule slice-of-split-axis-within-row
;
; for  i, j, k: Int; x: Tensor = tensor(a * b)
;      window(reshape(x, [a, b]), [i, j], [1, k])  =  reshape(window(x, i * b + j, k), [1, k])
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every size; every type; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun a!0 () Int)
(declare-fun b!2 () Int)
(declare-fun k!4 () Int)
(define-fun t!5 () Bool (>= k!4 0))
(declare-fun i!6 () Int)
(declare-fun j!8 () Int)
(declare-fun times!10 (Int Int) Int)
(define-fun t!11 () Int (times!10 a!0 b!2))
(define-fun t!17 () Int (times!10 i!6 b!2))
(assert (=> (and (>= b!2 0) (< i!6 a!0)) (<= (+ t!17 b!2) t!11)))
(assert (=> (and (>= i!6 0) (< 0 b!2)) (<= (+ 0 i!6) t!17)))
(assert (=> (= 0 b!2) (= 0 t!17)))
(assert (>= b!2 0))
(assert t!5)
(assert (>= i!6 0))
(assert (>= j!8 0))
(assert (>= (+ (* (- 1) i!6) a!0 (- 1)) 0))
(assert (>= (+ (* (- 1) j!8) (* (- 1) k!4) b!2) 0))
(assert (not (and t!5 (>= (+ t!11 (* (- 1) j!8) (* (- 1) k!4) (* (- 1) t!17)) 0) (>= (+ j!8 t!17) 0))))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun b!2 () Int)
(declare-fun i!6 () Int)
(declare-fun j!8 () Int)
(declare-fun times!10 (Int Int) Int)
(declare-fun i_0!17 () Int)
(declare-fun i_1!19 () Int)
(define-fun t!25 () Int (times!10 i!6 b!2))
(declare-sort T!27 0)
(declare-fun x!28 (Int) T!27)
(define-fun t!30 () Int (times!10 i_0!17 b!2))
(assert (=> (= 0 i_0!17) (= 0 t!30)))
(assert (=> (and (>= b!2 0) (< i_0!17 1)) (<= (+ t!30 b!2) b!2)))
(assert (>= b!2 0))
(assert (>= i_0!17 0))
(assert (>= (* (- 1) i_0!17) 0))
(assert (not (= (x!28 (+ j!8 i_1!19 t!25)) (x!28 (+ j!8 t!30 i_1!19 t!25)))))
(check-sat)
