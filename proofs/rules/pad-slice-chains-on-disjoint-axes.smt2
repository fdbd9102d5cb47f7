; Rule pad-slice-chains-on-disjoint-axes
;
; for  v: Scalar; x: Tensor = tensor(A, B); s, l, h: Ints = over(A, B)
; let  def cut_and_pad(y: Tensor, axes: int) -> Tensor:
;          return pad(slice(y, s[axes], l[axes], on=axes), v, 0, h[axes], on=axes)
;      cut_and_pad(cut_and_pad(x, 0), 1)  =  pad(slice(x, s, l), v, 0, h)
; when h >= 0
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
(declare-fun every!4 () Bool)
(declare-fun every!5 () Bool)
(declare-fun every!6 () Bool)
(declare-fun every!7 () Bool)
(assert every!4)
(assert every!5)
(assert every!6)
(assert every!7)
(assert (not (and every!7 every!5 every!4 every!6)))
(check-sat)
(reset)

; direct: same values, for T in {s32, s8, s16, ...}
(set-logic ALL)
(declare-fun every!8 () Bool)
(declare-sort Vector!15 0)
(declare-fun every!29 () Bool)
(declare-fun B!34 () Int)
(declare-sort Vector!37 0)
(declare-fun l_1!38 () Vector!37)
(declare-fun at!39 (Vector!37 Int) Int)
(declare-fun s_1!41 () Vector!37)
(declare-fun i_1!43 () Vector!37)
(declare-fun every!51 () Bool)
(declare-fun witness_3!70 () Int)
(define-fun t!71 () Bool (>= witness_3!70 0))
(define-fun t!72 () Int (at!39 s_1!41 witness_3!70))
(define-fun t!73 () Int (at!39 i_1!43 witness_3!70))
(declare-fun B!76 () Vector!37)
(define-fun t!77 () Int (at!39 B!76 witness_3!70))
(define-fun t!83 () Bool (>= (+ B!34 (* (- 1) witness_3!70) (- 1)) 0))
(declare-fun every!85 () Bool)
(define-fun t!105 () Bool (not (and t!71 t!83)))
(declare-fun h_1!112 () Vector!37)
(define-fun t!128 () Int (at!39 l_1!38 witness_3!70))
(define-fun t!171 () Bool (>= t!73 0))
(declare-fun each!195 () Vector!15)
(declare-fun each!196 () Vector!37)
(declare-sort T!197 0)
(declare-fun x!198 (Vector!15 Vector!37) T!197)
(define-fun t!199 () T!197 (x!198 each!195 each!196))
(declare-fun v!200 () T!197)
(assert every!8)
(assert (or (and t!71 (not (and (>= (+ t!72 t!73) 0) (>= (+ t!77 (* (- 1) t!72) (* (- 1) t!73) (- 1)) 0))) t!83) every!85))
(assert (or (and (>= (+ t!77 (* (- 1) t!128)) 0) (>= t!72 0) (>= (+ t!128 (* (- 1) t!72)) 0)) t!105))
(assert (or t!105 (and (>= (+ t!128 (at!39 h_1!112 witness_3!70) (* (- 1) t!72) (* (- 1) t!73) (- 1)) 0) t!171)))
(assert (or (and (>= (+ t!128 (* (- 1) t!72) (* (- 1) t!73) (- 1)) 0) t!171) (not every!51) t!105))
(assert (not (= (ite (and every!29 every!51) t!199 v!200) (ite (and every!8 every!51) (ite (and every!29 every!85) t!199 v!200) v!200))))
(check-sat)
