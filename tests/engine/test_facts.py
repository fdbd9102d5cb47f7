"""Facts that contradict each other."""

import math

from rewright.ir.symbolic.integers import floor_div
from rewright.ir.symbolic.term import var
from rewright.verify.engine.facts import Facts


def test_a_divisor_with_no_possible_value_bounds_nothing():
    a, b = var("a"), var("b")
    facts = Facts().assume(a >= 1, a <= 5, b >= 1, b <= 0)
    assert facts.impossible
    assert facts.interval(floor_div(a, b)) == (-math.inf, math.inf)
