"""Parts of a budget are processor time, and only the whole is on the wall clock."""

import time

import pytest
from rewright.verify.settings import Budget, OutOfTimeError
from rewright.verify.smt.backend import Strategy, check

HARD = "(declare-const x (_ BitVec 64)) (declare-const y (_ BitVec 64))" + (
    "(assert (distinct (bvmul x (bvudiv y x)) (bvsub y (bvurem y x))))"
)


def test_waiting_uses_up_the_timeout_and_no_part_of_it():
    whole, part = Budget.start(timeout=0.02), Budget.start().at_most(0.02)
    time.sleep(0.03)
    part.check_time()
    for budget in (whole, whole.share(1)):
        with pytest.raises(OutOfTimeError):
            budget.check_time()


def test_the_solver_stops_when_its_part_is_used_up():
    whole = Budget.start(timeout=600)
    with pytest.raises(OutOfTimeError):
        check(HARD, Strategy(2_000_000_000), whole.at_most(0.1))
    assert check("(assert false)", Strategy(1000), whole) == "unsat"
