; Rule gather-window-runs-last
;
; for  vector: int | None = one_of(None, 0, 1, 2, 3, 4); x: Tensor = tensor(*WS); i: Tensor =
;      indices(_index_sizes); k: Ints = over(*WS); d0: Axes = axes(of=D0, into=W0); d1: Axes = axes(of=D1,
;      into=W1); d2: Axes = axes(of=D2, into=W2); c0: Axes = axes(into=W0); c1: Axes = axes(into=W1); c2: Axes =
;      axes(into=W2)
; let  indexed, collapsed = ([d0, d1, d2], [c0, c1, c2])
;      if vector is None:
;          last = reshape(i, [*GS, 1])
;      else:
;          last = i if vector == len(GS) else transpose(i, [*(slot for slot in range(5) if slot != vector), vector])
;      gather(x, i, indexed, k, collapsed, vector, window_places=[1, 3, 5])
;   =  transpose(gather(x, last, indexed, k, collapsed), LACED)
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

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, vector = None
(set-logic ALL)
(declare-fun D0!0 () Int)
(declare-fun D2!1 () Int)
(declare-fun D1!2 () Int)
(define-fun t!4 () Bool (= (+ D0!0 D2!1 D1!2 (- 1)) 0))
(declare-fun every!11 () Bool)
(declare-fun every!12 () Bool)
(declare-fun every!13 () Bool)
(declare-fun every!14 () Bool)
(declare-fun every!15 () Bool)
(declare-fun every!16 () Bool)
(declare-fun every!17 () Bool)
(declare-fun every!18 () Bool)
(declare-fun every!19 () Bool)
(declare-fun every!20 () Bool)
(assert t!4)
(assert every!11)
(assert every!12)
(assert every!13)
(assert every!14)
(assert every!15)
(assert every!16)
(assert every!17)
(assert every!18)
(assert every!19)
(assert every!20)
(assert (not (and every!11 every!14 every!15 every!16 every!12 every!18 every!13 every!17 every!19 t!4 every!20)))
(check-sat)
(reset)

; direct: right side is valid, for T in {s32, s8, s16, ...}, I in {s32, s8, s16, s64, u32, u8, u16, u64}, vector = 0
(set-logic ALL)
(declare-fun every!15 () Bool)
(declare-fun every!16 () Bool)
(declare-fun every!17 () Bool)
(declare-fun every!18 () Bool)
(declare-fun every!19 () Bool)
(declare-fun every!20 () Bool)
(assert every!15)
(assert every!16)
(assert every!17)
(assert every!18)
(assert every!19)
(assert every!20)
(assert (not (and every!15 every!16 every!18 every!17 every!19 every!20)))
(check-sat)
