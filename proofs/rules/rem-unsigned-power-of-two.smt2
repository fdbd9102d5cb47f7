; Rule rem-unsigned-power-of-two
;
; for  x: Tensor; k: Constant
;      x % (1 << k)  =  x & (1 << k) - 1
; when k < x.dtype.bits
;
; Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has the same
; shape, and has the same element at every index. Scope: every rank, every size; unsigned integers; ieee.
;
; Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed
; whatever they do not cover; lemmas/ has the laws of its index algebra.
;
; Every (check-sat) below should answer unsat.

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun k!5 (Vector!3) (_ BitVec 32))
(define-fun t!6 () (_ BitVec 32) (k!5 i_0!4))
(define-fun t!7 () (_ BitVec 32) (_ bv32 32))
(declare-fun x!32 (Vector!3) (_ BitVec 32))
(define-fun t!33 () (_ BitVec 32) (x!32 i_0!4))
(define-fun t!34 () (_ BitVec 32) (_ bv1 32))
(define-fun t!35 () (_ BitVec 32) (bvshl t!34 t!6))
(define-fun t!36 () (_ BitVec 32) (_ bv0 32))
(define-fun t!37 () (_ BitVec 32) (bvsub t!35 t!34))
(declare-fun unsigned_remainder!38 ((_ BitVec 32) (_ BitVec 32)) (_ BitVec 32))
(define-fun t!41 () (_ BitVec 32) (ite false (bvneg t!33) t!33))
(define-fun t!42 () (_ BitVec 32) (ite (bvult t!6 t!7) (ite false (bvneg (bvand t!41 (bvsub t!35 t!34))) (bvand t!41 (bvsub t!35 t!34))) (ite (= t!35 t!36) t!33 (ite (bvult t!33 t!35) t!33 (ite (= (bvand t!35 t!37) t!36) (bvand t!33 t!37) (unsigned_remainder!38 t!33 t!35))))))
(assert every!1)
(assert (or (not every!1) (bvult t!6 t!7)))
(assert (not (= t!42 (bvand (bvadd t!35 (_ bv4294967295 32)) t!33))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun k!5 (Vector!3) (_ BitVec 8))
(define-fun t!6 () (_ BitVec 8) (k!5 i_0!4))
(define-fun t!7 () (_ BitVec 8) (_ bv8 8))
(define-fun t!33 () (_ BitVec 8) (_ bv1 8))
(define-fun t!34 () (_ BitVec 8) (bvshl t!33 t!6))
(declare-fun x!36 (Vector!3) (_ BitVec 8))
(define-fun t!37 () (_ BitVec 8) (x!36 i_0!4))
(define-fun t!39 () (_ BitVec 8) (_ bv0 8))
(define-fun t!40 () (_ BitVec 8) (bvsub t!34 t!33))
(declare-fun unsigned_remainder!41 ((_ BitVec 8) (_ BitVec 8)) (_ BitVec 8))
(define-fun t!44 () (_ BitVec 8) (ite false (bvneg t!37) t!37))
(define-fun t!45 () (_ BitVec 8) (ite (bvult t!6 t!7) (ite false (bvneg (bvand t!44 (bvsub t!34 t!33))) (bvand t!44 (bvsub t!34 t!33))) (ite (= t!34 t!39) t!37 (ite (bvult t!37 t!34) t!37 (ite (= (bvand t!34 t!40) t!39) (bvand t!37 t!40) (unsigned_remainder!41 t!37 t!34))))))
(assert every!1)
(assert (or (not every!1) (bvult t!6 t!7)))
(assert (not (= (bvand (bvadd (_ bv255 8) t!34) t!37) t!45)))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun k!5 (Vector!3) (_ BitVec 16))
(define-fun t!6 () (_ BitVec 16) (k!5 i_0!4))
(define-fun t!7 () (_ BitVec 16) (_ bv16 16))
(declare-fun x!32 (Vector!3) (_ BitVec 16))
(define-fun t!33 () (_ BitVec 16) (x!32 i_0!4))
(define-fun t!34 () (_ BitVec 16) (_ bv1 16))
(define-fun t!35 () (_ BitVec 16) (bvshl t!34 t!6))
(define-fun t!36 () (_ BitVec 16) (_ bv0 16))
(define-fun t!37 () (_ BitVec 16) (bvsub t!35 t!34))
(declare-fun unsigned_remainder!38 ((_ BitVec 16) (_ BitVec 16)) (_ BitVec 16))
(define-fun t!41 () (_ BitVec 16) (ite false (bvneg t!33) t!33))
(define-fun t!42 () (_ BitVec 16) (ite (bvult t!6 t!7) (ite false (bvneg (bvand t!41 (bvsub t!35 t!34))) (bvand t!41 (bvsub t!35 t!34))) (ite (= t!35 t!36) t!33 (ite (bvult t!33 t!35) t!33 (ite (= (bvand t!35 t!37) t!36) (bvand t!33 t!37) (unsigned_remainder!38 t!33 t!35))))))
(assert every!1)
(assert (or (not every!1) (bvult t!6 t!7)))
(assert (not (= t!42 (bvand t!33 (bvadd (_ bv65535 16) t!35)))))
(check-sat)
(reset)

; proof: same values
(set-logic ALL)
(declare-fun every!1 () Bool)
(declare-sort Vector!3 0)
(declare-fun i_0!4 () Vector!3)
(declare-fun k!5 (Vector!3) (_ BitVec 64))
(define-fun t!6 () (_ BitVec 64) (k!5 i_0!4))
(define-fun t!7 () (_ BitVec 64) (_ bv64 64))
(declare-fun x!32 (Vector!3) (_ BitVec 64))
(define-fun t!33 () (_ BitVec 64) (x!32 i_0!4))
(define-fun t!34 () (_ BitVec 64) (_ bv1 64))
(define-fun t!35 () (_ BitVec 64) (bvshl t!34 t!6))
(define-fun t!36 () (_ BitVec 64) (_ bv0 64))
(define-fun t!37 () (_ BitVec 64) (bvsub t!35 t!34))
(declare-fun unsigned_remainder!38 ((_ BitVec 64) (_ BitVec 64)) (_ BitVec 64))
(define-fun t!41 () (_ BitVec 64) (ite false (bvneg t!33) t!33))
(define-fun t!42 () (_ BitVec 64) (ite (bvult t!6 t!7) (ite false (bvneg (bvand t!41 (bvsub t!35 t!34))) (bvand t!41 (bvsub t!35 t!34))) (ite (= t!35 t!36) t!33 (ite (bvult t!33 t!35) t!33 (ite (= (bvand t!35 t!37) t!36) (bvand t!33 t!37) (unsigned_remainder!38 t!33 t!35))))))
(assert every!1)
(assert (or (not every!1) (bvult t!6 t!7)))
(assert (not (= t!42 (bvand (bvadd (_ bv18446744073709551615 64) t!35) t!33))))
(check-sat)
