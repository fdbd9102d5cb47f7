; Rule slice-of-rank-reducing-slice
;
; for  s1, k1, s2, k2: Ints; i: Ints = over(U); x: Tensor = tensor(U, A)
; let  one = filled(U, 1)
;      window(reshape(window(x, [i, s1], [one, k1]), k1), s2, k2)
;   =  reshape(window(x, [i, s1 + s2], [one, k2]), k2)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
;
; The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it.
;
; Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. They
; are a second opinion, kept where the solver can give one quickly.
;
; Every (check-sat) below should answer unsat.

; direct: right side is valid, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!3 () Bool)
(declare-fun witness_0!6 () Int)
(declare-fun A!7 () Int)
(define-fun t!9 () Bool (>= (+ (* (- 1) witness_0!6) A!7 (- 1)) 0))
(define-fun t!10 () Bool (>= witness_0!6 0))
(declare-sort Vector!11 0)
(declare-fun k2!12 () Vector!11)
(declare-fun at!13 (Vector!11 Int) Int)
(define-fun t!14 () Int (at!13 k2!12 witness_0!6))
(declare-fun every!18 () Bool)
(declare-fun every!21 () Bool)
(declare-fun witness_1!22 () Int)
(define-fun t!23 () Bool (>= witness_1!22 0))
(define-fun t!25 () Bool (>= (+ A!7 (* (- 1) witness_1!22) (- 1)) 0))
(define-fun t!26 () Int (at!13 k2!12 witness_1!22))
(define-fun t!27 () Bool (>= t!26 0))
(declare-fun s1!28 () Vector!11)
(define-fun t!29 () Int (at!13 s1!28 witness_1!22))
(declare-fun A!30 () Vector!11)
(define-fun t!31 () Int (at!13 A!30 witness_1!22))
(declare-fun s2!32 () Vector!11)
(define-fun t!33 () Int (at!13 s2!32 witness_1!22))
(define-fun t!71 () Bool (not (and t!23 t!25)))
(declare-fun k1!74 () Vector!11)
(define-fun t!78 () Int (at!13 k1!74 witness_1!22))
(define-fun t!93 () Int (at!13 s2!32 witness_0!6))
(assert every!3)
(assert (or (and t!9 t!10 (>= (+ (* (- 1) t!14) (- 1)) 0)) every!18))
(assert (or every!21 (and t!23 t!25 (not (and t!27 (>= (+ (* (- 1) t!29) (* (- 1) t!26) t!31 (* (- 1) t!33)) 0) (>= (+ t!29 t!33) 0))))))
(assert (or (and (>= t!78 0) (>= t!29 0) (>= (+ (* (- 1) t!29) t!31 (* (- 1) t!78)) 0)) t!71))
(assert (or (not (and t!9 t!10)) (and (>= (+ (* (- 1) t!93) (* (- 1) t!14) (at!13 k1!74 witness_0!6)) 0) (>= t!14 0) (>= t!93 0))))
(assert (or (and t!27 (>= t!33 0) (>= (+ (* (- 1) t!26) t!78 (* (- 1) t!33)) 0)) t!71))
(assert (not (and every!18 every!21 every!3)))
(check-sat)
