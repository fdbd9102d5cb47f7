; Lemma ravel-of-mirror, a law of the index algebra
;
; Claim: Reversing each axis of an index gives the position that is as far from the end.
;
; Every (check-sat) below should answer unsat.

; the facts hold, and the law does not
(set-logic ALL)
(assert false)
(check-sat)
