; Rule dot-on-packed-tiles
;
; for  tm, tk, tn: Int; x: Tensor = tensor(m, k); y: Tensor = tensor(k, n)
; let  tiles = dot(pack(x, [tm, tk], 0), pack(y, [tk, tn], 0), contract=([1, 3], [0, 2]))
;      dot(x, y, k)  =  unpack(transpose(tiles, [0, 2, 1, 3]), [m, n])
; when tm >= 1
; and  tk >= 1
; and  tn >= 1
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every size; integers, floats, pred; ieee.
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
(declare-fun k!0 () Int)
(declare-fun tk!2 () Int)
(declare-fun digit_1!5 () Int)
(declare-fun digit_0!9 () Int)
(declare-fun times!10 (Int Int) Int)
(define-fun t!11 () Int (times!10 tk!2 digit_0!9))
(assert (>= digit_1!5 0))
(assert (>= (+ k!0 (* (- 1) digit_1!5) (* (- 1) t!11) (- 1)) 0))
(assert (>= (+ (* (- 1) k!0) t!11) 0))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun m!0 () Int)
(define-fun t!1 () Bool (>= m!0 0))
(declare-fun k!2 () Int)
(declare-fun n!4 () Int)
(define-fun t!5 () Bool (>= n!4 0))
(declare-fun tm!6 () Int)
(define-fun t!8 () Bool (>= (+ tm!6 (- 1)) 0))
(declare-fun tk!9 () Int)
(define-fun t!11 () Bool (>= (+ tk!9 (- 1)) 0))
(declare-fun tn!12 () Int)
(define-fun t!14 () Bool (>= (+ tn!12 (- 1)) 0))
(assert t!1)
(assert (>= k!2 0))
(assert t!5)
(assert t!8)
(assert t!11)
(assert t!14)
(assert (not (and t!11 t!8 t!14 t!1 t!5)))
(check-sat)
