; Rule copy-bitcast-copy-to-one-copy
;
; for  x: Tensor = tensor(A, B, layout=[B, A]); L: tuple[int, int] = one_of((0, 1), (1, 0))
;      copy(bitcast(copy(x), [C, D]), L)  =  copy(bitcast(x, [C, D], [D, C]), L)
; when count(A) == count(C)
; and  count(B) == count(D)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, L = (0, 1)
(set-logic ALL)
(declare-fun every!2 () Bool)
(declare-fun every!3 () Bool)
(declare-sort Vector!4 0)
(declare-fun C!5 () Vector!4)
(declare-fun count!6 (Vector!4) Int)
(declare-sort Vector!8 0)
(declare-fun A!9 () Vector!8)
(declare-fun count!10 (Vector!8) Int)
(declare-sort Vector!92 0)
(declare-fun D!93 () Vector!92)
(declare-fun count!94 (Vector!92) Int)
(declare-sort Vector!96 0)
(declare-fun B!97 () Vector!96)
(declare-fun count!98 (Vector!96) Int)
(declare-fun times!180 (Int Int) Int)
(define-fun t!184 () Bool (= (+ (times!180 (count!94 D!93) (count!6 C!5)) (* (- 1) (times!180 (count!10 A!9) (count!98 B!97)))) 0))
(assert every!2)
(assert every!3)
(assert t!184)
(assert (not (and every!3 t!184 every!2)))
(check-sat)
