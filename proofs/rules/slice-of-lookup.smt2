; Rule slice-of-lookup
;
; for  x: Tensor = TABLE; i: Tensor = INDICES; s, l, t: Ints = over(G, W)
;      slice(lookup(x, i), s, l, t)
;   =  lookup(slice(x, s[1], l[1], t[1], on=W), slice(i, s[0], l[0], t[0], on=G))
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}
(set-logic ALL)
(declare-fun M!0 () Int)
(define-fun t!1 () Bool (>= M!0 0))
(declare-fun every!2 () Bool)
(declare-fun every!5 () Bool)
(declare-fun every!6 () Bool)
(declare-fun every!7 () Bool)
(declare-fun every!8 () Bool)
(declare-fun every!9 () Bool)
(declare-fun every!10 () Bool)
(declare-sort Vector!11 0)
(declare-fun l_1!12 () Vector!11)
(declare-fun witness_0!13 () Int)
(declare-fun at!14 (Vector!11 Int) Int)
(define-fun t!15 () Int (at!14 l_1!12 witness_0!13))
(declare-fun s_1!16 () Vector!11)
(define-fun t!17 () Int (at!14 s_1!16 witness_0!13))
(define-fun t!18 () Int (+ t!15 (* (- 1) t!17) (- 1)))
(declare-fun t_1!19 () Vector!11)
(define-fun t!20 () Int (at!14 t_1!19 witness_0!13))
(declare-fun quotient!21 (Int Int) Int)
(define-fun t!22 () Int (quotient!21 t!18 t!20))
(declare-fun remainder!23 (Int Int) Int)
(define-fun t!24 () Int (remainder!23 t!18 t!20))
(declare-fun times!25 (Int Int) Int)
(define-fun t!26 () Int (times!25 t!20 t!22))
(assert (= t!18 (+ t!26 t!24)))
(assert (=> (> t!20 0) (and (<= 0 t!24) (< t!24 t!20))))
(define-fun t!29 () Bool (>= witness_0!13 0))
(declare-fun W!30 () Int)
(define-fun t!32 () Bool (>= (+ W!30 (* (- 1) witness_0!13) (- 1)) 0))
(declare-fun W!64 () Vector!11)
(define-fun t!125 () Bool (not (and t!29 t!32)))
(assert (=> (and (>= t!20 0) (< (+ t!22 1) 0)) (<= (+ t!26 (* 2 t!20)) 0)))
(assert t!1)
(assert every!2)
(assert every!5)
(assert every!6)
(assert every!7)
(assert every!8)
(assert every!9)
(assert (or every!10 (and (>= (+ (* (- 1) t!22) (- 2)) 0) t!29 t!32)))
(assert (or t!125 (>= (+ t!20 (- 1)) 0)))
(assert (or t!125 (and (>= (+ (* (- 1) t!15) (at!14 W!64 witness_0!13)) 0) (>= t!17 0) (>= (+ t!15 (* (- 1) t!17)) 0))))
(assert (not (and every!10 every!6 every!7 every!8 every!2 t!1 every!9 every!5)))
(check-sat)
