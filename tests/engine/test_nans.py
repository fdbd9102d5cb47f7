"""Two NaNs are the same result, but not the same operand for an op that sees their bits."""

import math

import pytest
from rewright.ir.dtypes import f32, s32
from rewright.rules import (
    Rewrite,
    Tensor,
    bitcast_convert,
    elementwise,
    reduce,
    reducer,
    reverse,
    select,
    sizes,
    tensor,
)
from support.proofs import is_proved

n, m = sizes("n m")


def with_nan(x, nan):
    return select(x != x, nan, x)


def is_below(a, b):
    return elementwise("compare", a, b, direction="LT", total_order=True)


greatest = reducer(lambda old, new: select(is_below(old, new), new, old))


@pytest.mark.parametrize(("step", "keeps_bits"), [(lambda old, new: -new, True), (lambda old, new: old + new, False)])
def test_the_bits_of_a_fold_are_open_only_after_arithmetic(step, keeps_bits):
    def replaces_nans(x: Tensor = tensor(n, m)):
        return Rewrite(*[bitcast_convert(reduce(y, reducer(step), 0, 0), s32) for y in (with_nan(x, math.nan), x)])

    assert is_proved(replaces_nans, f32) is not keeps_bits


def test_reducers_that_keep_different_nans_differ():
    forgetful = reducer(lambda old, new: select(is_below(old, new), with_nan(new, -math.nan), old))

    def changes_reducer(x: Tensor = tensor(n, m)):
        return Rewrite(reduce(x, greatest, 0, 0), reduce(x, forgetful, 0, 0))

    assert not is_proved(changes_reducer, f32)


def test_the_greatest_in_the_total_order_is_so_in_any_order():
    def reverses(x: Tensor = tensor(n, m)):
        return Rewrite(reduce(reverse(x, 0), greatest, 0, 0), reduce(x, greatest, 0, 0))

    assert is_proved(reverses, f32)
