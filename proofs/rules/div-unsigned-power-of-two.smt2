; Rule div-unsigned-power-of-two
;
; for  x: Tensor; k: Constant
;      x / (1 << k)  =  x >> k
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
(define-fun t!35 () (_ BitVec 32) (_ bv1 32))
(define-fun t!36 () (_ BitVec 32) (bvshl t!35 t!6))
(define-fun t!37 () (_ BitVec 32) (_ bv0 32))
(declare-fun unsigned_divide!39 ((_ BitVec 32) (_ BitVec 32)) (_ BitVec 32))
(define-fun t!52 () (_ BitVec 32) (ite false (bvneg t!33) t!33))
(define-fun t!53 () (_ BitVec 32) (ite (bvult t!6 t!7) (ite false (bvneg (bvlshr t!52 t!6)) (bvlshr t!52 t!6)) (ite (= t!36 t!37) (_ bv4294967295 32) (ite (bvult t!33 t!36) t!37 (ite (= (bvand t!36 (bvsub t!36 t!35)) t!37) (bvlshr t!33 (bvor (ite (= (bvand t!36 (_ bv2863311530 32)) t!37) t!37 t!35) (ite (= (bvand t!36 (_ bv3435973836 32)) t!37) t!37 (_ bv2 32)) (ite (= (bvand t!36 (_ bv4042322160 32)) t!37) t!37 (_ bv4 32)) (ite (= (bvand t!36 (_ bv4278255360 32)) t!37) t!37 (_ bv8 32)) (ite (= (bvand t!36 (_ bv4294901760 32)) t!37) t!37 (_ bv16 32)))) (unsigned_divide!39 t!33 t!36))))))
(assert every!1)
(assert (or (not every!1) (bvult t!6 t!7)))
(assert (not (= (bvlshr t!33 t!6) t!53)))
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
(declare-fun x!32 (Vector!3) (_ BitVec 8))
(define-fun t!33 () (_ BitVec 8) (x!32 i_0!4))
(define-fun t!35 () (_ BitVec 8) (_ bv1 8))
(define-fun t!36 () (_ BitVec 8) (bvshl t!35 t!6))
(define-fun t!37 () (_ BitVec 8) (_ bv0 8))
(declare-fun unsigned_divide!39 ((_ BitVec 8) (_ BitVec 8)) (_ BitVec 8))
(define-fun t!48 () (_ BitVec 8) (ite false (bvneg t!33) t!33))
(define-fun t!49 () (_ BitVec 8) (ite (bvult t!6 t!7) (ite false (bvneg (bvlshr t!48 t!6)) (bvlshr t!48 t!6)) (ite (= t!36 t!37) (_ bv255 8) (ite (bvult t!33 t!36) t!37 (ite (= (bvand t!36 (bvsub t!36 t!35)) t!37) (bvlshr t!33 (bvor (ite (= (bvand t!36 (_ bv170 8)) t!37) t!37 t!35) (ite (= (bvand t!36 (_ bv204 8)) t!37) t!37 (_ bv2 8)) (ite (= (bvand t!36 (_ bv240 8)) t!37) t!37 (_ bv4 8)))) (unsigned_divide!39 t!33 t!36))))))
(assert every!1)
(assert (or (not every!1) (bvult t!6 t!7)))
(assert (not (= (bvlshr t!33 t!6) t!49)))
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
(define-fun t!35 () (_ BitVec 16) (_ bv1 16))
(define-fun t!36 () (_ BitVec 16) (bvshl t!35 t!6))
(define-fun t!37 () (_ BitVec 16) (_ bv0 16))
(declare-fun unsigned_divide!39 ((_ BitVec 16) (_ BitVec 16)) (_ BitVec 16))
(define-fun t!50 () (_ BitVec 16) (ite false (bvneg t!33) t!33))
(define-fun t!51 () (_ BitVec 16) (ite (bvult t!6 t!7) (ite false (bvneg (bvlshr t!50 t!6)) (bvlshr t!50 t!6)) (ite (= t!36 t!37) (_ bv65535 16) (ite (bvult t!33 t!36) t!37 (ite (= (bvand t!36 (bvsub t!36 t!35)) t!37) (bvlshr t!33 (bvor (ite (= (bvand t!36 (_ bv43690 16)) t!37) t!37 t!35) (ite (= (bvand t!36 (_ bv52428 16)) t!37) t!37 (_ bv2 16)) (ite (= (bvand t!36 (_ bv61680 16)) t!37) t!37 (_ bv4 16)) (ite (= (bvand t!36 (_ bv65280 16)) t!37) t!37 (_ bv8 16)))) (unsigned_divide!39 t!33 t!36))))))
(assert every!1)
(assert (or (not every!1) (bvult t!6 t!7)))
(assert (not (= (bvlshr t!33 t!6) t!51)))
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
(define-fun t!35 () (_ BitVec 64) (_ bv1 64))
(define-fun t!36 () (_ BitVec 64) (bvshl t!35 t!6))
(define-fun t!37 () (_ BitVec 64) (_ bv0 64))
(declare-fun unsigned_divide!39 ((_ BitVec 64) (_ BitVec 64)) (_ BitVec 64))
(define-fun t!54 () (_ BitVec 64) (ite false (bvneg t!33) t!33))
(define-fun t!55 () (_ BitVec 64) (ite (bvult t!6 t!7) (ite false (bvneg (bvlshr t!54 t!6)) (bvlshr t!54 t!6)) (ite (= t!36 t!37) (_ bv18446744073709551615 64) (ite (bvult t!33 t!36) t!37 (ite (= (bvand t!36 (bvsub t!36 t!35)) t!37) (bvlshr t!33 (bvor (ite (= (bvand t!36 (_ bv12297829382473034410 64)) t!37) t!37 t!35) (ite (= (bvand t!36 (_ bv14757395258967641292 64)) t!37) t!37 (_ bv2 64)) (ite (= (bvand t!36 (_ bv17361641481138401520 64)) t!37) t!37 (_ bv4 64)) (ite (= (bvand t!36 (_ bv18374966859414961920 64)) t!37) t!37 (_ bv8 64)) (ite (= (bvand t!36 (_ bv18446462603027742720 64)) t!37) t!37 (_ bv16 64)) (ite (= (bvand t!36 (_ bv18446744069414584320 64)) t!37) t!37 (_ bv32 64)))) (unsigned_divide!39 t!33 t!36))))))
(assert every!1)
(assert (or (not every!1) (bvult t!6 t!7)))
(assert (not (= (bvlshr t!33 t!6) t!55)))
(check-sat)
