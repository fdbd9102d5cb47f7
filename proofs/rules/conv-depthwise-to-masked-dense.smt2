; Rule conv-depthwise-to-masked-dense
;
; for  win: Window = Window(); x: Tensor = INPUT; w: Tensor = tensor(c * m, 1, K)
; let  dense = [c * m, c, K]
;      masked = select(iota(dense, 0, s64) / m == iota(dense, 1, s64), broadcast(reshape(w, [c * m, K]), dense), 0)
;      conv(x, w, *win, feature_groups=c)  =  conv(x, masked, *win)
; when m >= 1
; and  fits(c * m, s64)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; integers, floats; real.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun m!0 () Int)
(declare-fun c!4 () Int)
(declare-fun times!5 (Int Int) Int)
(define-fun t!6 () Int (times!5 m!0 c!4))
(assert (=> (and (>= m!0 0) (< 0 c!4)) (<= (+ 0 m!0) t!6)))
(assert (>= m!0 0))
(assert (>= (+ (* (- 1) t!6) 9223372036854775807) 0))
(assert (>= (+ c!4 (- 1)) 0))
(assert (>= (+ m!0 (- 9223372036854775808)) 0))
(check-sat)
(reset)

; proof: side condition of the index algebra
(set-logic ALL)
(declare-fun i_3!0 () Int)
(declare-fun c!2 () Int)
(declare-fun m!8 () Int)
(declare-fun times!9 (Int Int) Int)
(define-fun t!10 () Int (times!9 m!8 c!2))
(assert (=> (and (>= c!2 0) (< 0 m!8)) (<= (+ 0 c!2) t!10)))
(assert (>= (+ (* (- 1) i_3!0) c!2 (- 1)) 0))
(assert (>= c!2 0))
(assert (>= (+ (* (- 1) t!10) 9223372036854775807) 0))
(assert (>= (+ m!8 (- 1)) 0))
(assert (>= (+ i_3!0 (- 9223372036854775808)) 0))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun c!2 () Int)
(define-fun t!3 () Bool (>= c!2 0))
(declare-fun m!4 () Int)
(declare-fun times!10 (Int Int) Int)
(define-fun t!12 () Bool (>= (times!10 m!4 c!2) 0))
(declare-fun every!18 () Bool)
(declare-fun every!19 () Bool)
(declare-fun every!20 () Bool)
(declare-fun every!21 () Bool)
(declare-fun every!22 () Bool)
(assert t!3)
(assert t!12)
(assert every!18)
(assert every!19)
(assert every!20)
(assert every!21)
(assert every!22)
(assert (not (and every!18 every!19 every!20 t!12 t!3 every!21 every!22)))
(check-sat)
