; Rule dynamic-update-whole
;
; for  x, u: Tensor; i: Offsets
;      dynamic_update(x, u, i)  =  u
; when u.shape == x.shape
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; indices: integers; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: same values, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun witness_0!2 () Int)
(declare-fun A!3 () Int)
(define-fun t!5 () Bool (>= (+ (* (- 1) witness_0!2) A!3 (- 1)) 0))
(define-fun t!6 () Bool (>= witness_0!2 0))
(declare-sort Vector!7 0)
(declare-fun i_0!8 () Vector!7)
(declare-fun at!9 (Vector!7 Int) Int)
(define-fun t!10 () Int (at!9 i_0!8 witness_0!2))
(declare-sort Vector!11 0)
(declare-fun i!12 () Vector!11)
(declare-fun at!16 (Vector!11 Int) Int)
(define-fun t!17 () Int (at!16 i!12 witness_0!2))
(define-fun t!18 () Int (ite (>= 0 t!17) 0 t!17))
(define-fun t!19 () Int (ite (<= t!18 0) t!18 0))
(declare-fun x_shape!20 () Vector!7)
(define-fun t!21 () Int (at!9 x_shape!20 witness_0!2))
(declare-fun every!29 () Bool)
(declare-fun every!32 () Bool)
(declare-fun each!34 () Vector!7)
(declare-sort T!35 0)
(declare-fun u!36 (Vector!7) T!35)
(define-fun t!37 () T!35 (u!36 each!34))
(define-fun t!38 () T!35 (u!36 i_0!8))
(declare-fun witness_1!41 () Int)
(define-fun t!45 () Int (at!16 i!12 witness_1!41))
(define-fun t!46 () Int (ite (>= 0 t!45) 0 t!45))
(declare-fun x!80 (Vector!7) T!35)
(assert (or (and t!5 t!6 (not (and (>= (+ (* (- 1) t!10) t!19 t!21 (- 1)) 0) (>= (+ t!10 (* (- 1) t!19)) 0)))) every!29))
(assert (or (not every!32) (= t!37 t!38)))
(assert (or every!32 (and (>= witness_1!41 0) (>= (+ A!3 (* (- 1) witness_1!41) (- 1)) 0) (not (= (ite (<= 0 t!46) 0 t!46) 0)))))
(assert (or (and (>= t!10 0) (>= (+ (* (- 1) t!10) t!21 (- 1)) 0)) (not (and t!5 t!6))))
(assert (not (= (ite every!29 t!37 (x!80 i_0!8)) t!38)))
(check-sat)
