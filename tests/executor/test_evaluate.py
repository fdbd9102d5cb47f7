"""The concrete value of a term."""

import numpy as np
import pytest
from rewright.ir.dtypes import f32, s8, s32
from rewright.ir.errors import UnsupportedError
from rewright.ir.ops import Elements, binary_computation, constant, make, parameter
from rewright.ir.ops.reductions import Window
from rewright.ir.shapes import Shape
from rewright.ir.symbolic.evaluate import evaluate
from rewright.ir.symbolic.integers import floor_div, floor_mod
from rewright.ir.symbolic.term import var
from rewright.ir.symbolic.values import from_int, same

A, B = var("a"), var("b")
X = parameter(0, Shape(s32, (3,)))


@pytest.mark.parametrize(("a", "b", "expected"), [(-7, 2, [-4, 1]), (7, -2, [-4, -1]), (7, 0, [0, 7])])
def test_division_floors_and_is_total(a, b, expected):
    assert [evaluate(term, {A: a, B: b}) for term in (floor_div(A, B), floor_mod(A, B))] == expected


def test_an_unbounded_integer_wraps_as_an_element():
    assert evaluate(from_int(A, s8), {A: 2**70 + 129}) == np.int8(-127)


@pytest.mark.parametrize(("x", "y", "expected"), [(np.nan, -np.nan, True), (0.0, -0.0, False), (1, 1, True)])
def test_sameness(x, y, expected):
    a, b = var("a", f32), var("b", f32)
    assert evaluate(same(a, b), {a: np.float32(x), b: np.float32(y)}) is expected


def test_a_variable_needs_a_value():
    with pytest.raises(UnsupportedError, match="the value of `a`"):
        evaluate(A + 1)


def reads(node, position):
    made = []
    evaluate(Elements()(node, (A,)), {A: position}, lambda _, index: made.append(index) or np.int32(1))
    return made


def test_only_the_reads_that_count_are_made():
    zero = constant(0, s32)
    padded = make("pad", X, zero, low=(1,), high=(0,), interior=(0,))
    assert (reads(padded, 0), reads(padded, 2)) == ([], [(1,)])
    summed = make("reduce-window", X, zero, window=Window((3,), *[(1,)] * 5), reducer=binary_computation("add", s32))
    assert reads(summed, 0) == [(0,), (1,)]
