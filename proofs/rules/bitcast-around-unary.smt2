; Rule bitcast-around-unary
;
; for  g: Unary; L1: Permutation; L2: Permutation = over(B); L3: Permutation = over(C); x: Tensor = tensor(A,
;      layout='L1')
;      bitcast(laid_out(g(bitcast(x, B, L2)), L2), C, L3)  =  bitcast(laid_out(g(x), L1), C, L3)
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; every type; ieee.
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
(declare-sort Vector!91 0)
(declare-fun C!92 () Vector!91)
(declare-fun C!107 () Int)
(declare-fun at!110 (Vector!91 Int) Int)
(declare-fun every!141 () Bool)
(declare-fun witness_6!142 () Int)
(define-fun t!143 () Bool (>= witness_6!142 0))
(define-fun t!145 () Bool (>= (+ C!107 (* (- 1) witness_6!142) (- 1)) 0))
(declare-fun L3!146 () Vector!91)
(define-fun t!147 () Int (at!110 L3!146 witness_6!142))
(declare-fun i_0!149 () Vector!91)
(define-fun t!150 () Int (at!110 i_0!149 t!147))
(define-fun t!154 () Bool (and (>= (+ (at!110 C!92 t!147) (* (- 1) t!150) (- 1)) 0) (>= t!150 0)))
(define-fun t!164 () Bool (>= t!147 0))
(define-fun t!166 () Bool (>= (+ (* (- 1) t!147) C!107 (- 1)) 0))
(define-fun t!168 () Bool (not (and t!164 t!166)))
(assert (or every!141 (and t!143 t!145 (not t!154))))
(assert (or (and (not (and t!143 t!145)) t!168) (and t!164 t!143 t!145 t!166)))
(assert (or t!168 t!154))
(assert (not every!141))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, g = g
(set-logic ALL)
(declare-fun every!2 () Bool)
(declare-sort Vector!3 0)
(declare-fun A!4 () Vector!3)
(declare-fun count!5 (Vector!3) Int)
(declare-sort Vector!91 0)
(declare-fun C!92 () Vector!91)
(declare-fun count!93 (Vector!91) Int)
(define-fun t!137 () Bool (= (+ (count!93 C!92) (* (- 1) (count!5 A!4))) 0))
(assert every!2)
(assert t!137)
(assert (not (and t!137 every!2)))
(check-sat)
