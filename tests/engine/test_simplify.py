"""The work of simplifying stays bounded."""

import pytest
from rewright.ir.dtypes import f32
from rewright.ir.symbolic.evaluate import evaluate
from rewright.ir.symbolic.logic import ite
from rewright.ir.symbolic.term import var
from rewright.ir.symbolic.values import from_int
from rewright.verify.engine.facts import Facts
from rewright.verify.engine.simplify import simplify
from rewright.verify.settings import Budget, OutOfTimeError
from support.scalars import op

INDICES = [var(f"i{k}") for k in range(30)]


def nested_choices():
    """Both branches of each choice hold the one before, so there are 2^30 paths."""
    term = from_int(INDICES[0], f32)
    for index in INDICES:
        term = ite(index >= 0, op("add", term, 1), op("multiply", term, 3))
    return term


def test_nested_choices_are_not_visited_path_by_path():
    term, point = nested_choices(), {index: k % 3 - 1 for k, index in enumerate(INDICES)}
    assert evaluate(simplify(term, Facts()), point) == evaluate(term, point)


def test_simplifying_stops_when_the_time_is_up():
    with pytest.raises(OutOfTimeError):
        simplify(nested_choices(), Facts(), Budget.start(timeout=0))
