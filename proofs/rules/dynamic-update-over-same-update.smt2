; Rule dynamic-update-over-same-update
;
; for  x, u, w: Tensor; i: Offsets
; let  twice = dynamic_update(dynamic_update(x, u, i), w, i)
;      twice  =  dynamic_update(x, w, i)
; when u.shape <= w.shape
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
(declare-fun witness_0!7 () Int)
(declare-fun A!8 () Int)
(define-fun t!10 () Bool (>= (+ (* (- 1) witness_0!7) A!8 (- 1)) 0))
(declare-sort Vector!11 0)
(declare-fun i_0!12 () Vector!11)
(declare-fun at!13 (Vector!11 Int) Int)
(define-fun t!14 () Int (at!13 i_0!12 witness_0!7))
(declare-fun w_shape!15 () Vector!11)
(define-fun t!16 () Int (at!13 w_shape!15 witness_0!7))
(declare-fun x_shape!17 () Vector!11)
(define-fun t!18 () Int (at!13 x_shape!17 witness_0!7))
(define-fun t!19 () Int (+ (* (- 1) t!16) t!18))
(declare-sort Vector!20 0)
(declare-fun i!21 () Vector!20)
(declare-fun at!25 (Vector!20 Int) Int)
(define-fun t!26 () Int (at!25 i!21 witness_0!7))
(define-fun t!27 () Int (ite (>= 0 t!26) 0 t!26))
(define-fun t!28 () Int (ite (<= t!19 t!27) t!19 t!27))
(define-fun t!35 () Bool (>= witness_0!7 0))
(declare-fun every!37 () Bool)
(declare-fun u_shape!45 () Vector!11)
(declare-fun every!59 () Bool)
(define-fun t!63 () Bool (not (and t!10 t!35)))
(define-fun t!69 () Int (at!13 u_shape!45 witness_0!7))
(define-fun t!85 () Int (+ (* (- 1) t!69) t!18))
(define-fun t!119 () Int (ite (<= t!27 t!85) t!27 t!85))
(declare-fun each!127 () Vector!11)
(declare-sort T!128 0)
(declare-fun w!129 (Vector!11) T!128)
(define-fun t!130 () T!128 (w!129 each!127))
(declare-fun x!131 (Vector!11) T!128)
(define-fun t!132 () T!128 (x!131 i_0!12))
(declare-fun each!134 () Vector!11)
(declare-fun u!135 (Vector!11) T!128)
(assert (or (and t!10 (not (and (>= (+ (* (- 1) t!14) t!28 t!16 (- 1)) 0) (>= (+ t!14 (* (- 1) t!28)) 0))) t!35) every!37))
(assert (or t!63 (>= (+ (* (- 1) t!69) t!16) 0)))
(assert (or (and (>= t!14 0) (>= (+ (* (- 1) t!14) t!18 (- 1)) 0)) t!63))
(assert (or t!63 (not every!59) (and (>= (+ (* (- 1) t!14) t!69 t!119 (- 1)) 0) (>= (+ t!14 (* (- 1) t!119)) 0))))
(assert (not (= (ite every!37 t!130 t!132) (ite every!37 t!130 (ite every!59 (u!135 each!134) t!132)))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun every!5 () Bool)
(assert every!5)
(assert (not every!5))
(check-sat)
