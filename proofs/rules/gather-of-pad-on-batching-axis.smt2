; Rule gather-of-pad-on-batching-axis
;
; for  v: Scalar; lo, hi, gap: Int; k: Ints; d: Axes = INDEXED; x: Tensor = tensor(b, A); i: Tensor = indices(b,
;      G, length(M)); u: Scalar = indices()
; let  def lookup(table: Tensor, where: Tensor) -> Tensor:
;          return gather(table, where, d, [1, k], batching=(0, 0))
;      padded = pad(x, v, lo, hi, gap, on=b)
;      lookup(padded, pad(i, u, lo, hi, gap, on=b))  =  pad(lookup(x, i), v, lo, hi, gap, on=0)
; when b >= 1
; and  padded.shape[0] >= 1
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
(declare-fun M!2 () Int)
(declare-fun gap!4 () Int)
(declare-fun lo!11 () Int)
(declare-fun times!12 (Int Int) Int)
(declare-fun i_0!19 () Int)
(declare-fun witness_0!25 () Int)
(declare-fun A!26 () Int)
(define-fun t!28 () Bool (>= (+ (* (- 1) witness_0!25) A!26 (- 1)) 0))
(declare-sort Vector!29 0)
(declare-fun i_2!30 () Vector!29)
(declare-fun at!31 (Vector!29 Int) Int)
(define-fun t!32 () Int (at!31 i_2!30 witness_0!25))
(declare-fun inverse_d_!33 () Vector!29)
(define-fun t!34 () Int (at!31 inverse_d_!33 witness_0!25))
(declare-fun k!39 () Vector!29)
(define-fun t!40 () Int (at!31 k!39 witness_0!25))
(declare-fun A!41 () Vector!29)
(define-fun t!42 () Int (at!31 A!41 witness_0!25))
(define-fun t!43 () Int (+ (* (- 1) t!40) t!42))
(define-fun t!44 () Int (+ i_0!19 (* (- 1) lo!11)))
(define-fun t!45 () Int (+ gap!4 1))
(declare-fun quotient!46 (Int Int) Int)
(define-fun t!47 () Int (quotient!46 t!44 t!45))
(declare-fun remainder!48 (Int Int) Int)
(declare-sort Vector!51 0)
(declare-fun i_1!52 () Vector!51)
(declare-fun i!56 (Int Vector!51 Int) Int)
(define-fun t!57 () Int (i!56 t!47 i_1!52 t!34))
(define-fun t!58 () Int (ite (>= t!57 0) t!57 0))
(define-fun t!63 () Bool (>= witness_0!25 0))
(declare-fun every!65 () Bool)
(define-fun t!79 () Bool (not (and t!28 t!63)))
(define-fun t!95 () Bool (= (remainder!48 t!44 t!45) 0))
(define-fun t!97 () Bool (>= (+ (* (- 1) i_0!19) lo!11 (times!12 gap!4 b!0) b!0 (- 1)) 0))
(define-fun t!98 () Bool (>= t!44 0))
(declare-fun each!100 () Vector!29)
(declare-sort T!101 0)
(declare-fun x!102 (Int Vector!29) T!101)
(define-fun t!103 () T!101 (x!102 t!47 each!100))
(declare-fun v!104 () T!101)
(assert (or (and t!28 (>= (+ t!32 (ite (and (>= (+ (* (- 1) t!34) M!2 (- 1)) 0) (>= t!34 0)) (ite (<= t!43 t!58) t!43 t!58) 0) (* (- 1) t!42)) 0) t!63) every!65))
(assert (or (and (>= t!40 0) (>= t!43 0)) t!79))
(assert (or t!79 (and (>= (+ (* (- 1) t!32) t!40 (- 1)) 0) (>= t!32 0))))
(assert (not (= (ite (and t!95 t!97 t!98) t!103 v!104) (ite (and every!65 t!95 t!97 t!98) t!103 v!104))))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun b!0 () Int)
(declare-fun gap!4 () Int)
(define-fun t!5 () Bool (>= gap!4 0))
(define-fun t!6 () Int (+ b!0 (- 1)))
(define-fun t!7 () Bool (>= t!6 0))
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-fun times!12 (Int Int) Int)
(declare-fun lo!14 () Int)
(declare-fun hi!15 () Int)
(define-fun t!17 () Bool (>= (+ (times!12 (ite (>= t!6 0) t!6 0) gap!4) lo!14 b!0 hi!15) 0))
(declare-sort Vector!39 0)
(declare-fun k!40 () Vector!39)
(declare-fun at!42 (Vector!39 Int) Int)
(declare-fun A!45 () Vector!39)
(declare-fun A!52 () Int)
(declare-fun every!58 () Bool)
(declare-fun witness_2!59 () Int)
(define-fun t!60 () Int (at!42 k!40 witness_2!59))
(define-fun t!63 () Bool (>= witness_2!59 0))
(define-fun t!65 () Bool (>= (+ A!52 (* (- 1) witness_2!59) (- 1)) 0))
(assert t!5)
(assert t!7)
(assert every!9)
(assert every!10)
(assert t!17)
(assert (or every!58 (and (>= (+ (* (- 1) t!60) (- 1)) 0) t!63 t!65)))
(assert (or (and (>= t!60 0) (>= (+ (at!42 A!45 witness_2!59) (* (- 1) t!60)) 0)) (not (and t!63 t!65))))
(assert (not (and every!9 t!7 every!10 every!58 t!5 t!17)))
(check-sat)
