"""Under `real`: results that are undefined, and values that a written infinity reaches."""

import math

import pytest
from rewright.ir.dtypes import f32
from rewright.rules import (
    Rewrite,
    Tensor,
    broadcast,
    convert,
    elementwise,
    exp,
    log,
    reduce,
    rsqrt,
    select,
    sizes,
    sqrt,
    tensor,
)
from rewright.verify import check
from rewright.verify.results import Verdict
from support.pairs import pair, splat
from support.proofs import is_proved

n, m = sizes("n m")


def top(x):
    return broadcast(reduce(x, "maximum", -math.inf, 0), x.shape, [1])


def total(x):
    return reduce(x, "add", 0, 0)


def capped(x):
    return select(x > 0, x, math.inf)


def is_finite(x):
    return elementwise("is-finite", x)


def proves(sides, when=lambda x, y: []):
    def claim(x: Tensor = tensor(n, m), y: Tensor = tensor(n, m)):
        return Rewrite(*sides(x, y), when=when(x, y))

    return is_proved(claim, f32, "real")


# In each pair, the first is defined wherever the second is, and elsewhere too.
MORE_AND_LESS_DEFINED = {
    "mask for choice": lambda x, y: (select(x > 0, log(x), 0), log(x) * convert(x > 0, f32)),
    "divided mask": lambda x, y: (select(x > 0, 1 / y, 0), convert(x > 0, f32) / y),
    "times zero": lambda x, y: (x * 0, sqrt(y) * 0),
    "cancelled": lambda x, y: (x, x + (rsqrt(y) - rsqrt(y))),
    "divisor of a divisor": lambda x, y: (x * y, x / (1 / y)),
    "power": lambda x, y: (x * 0, x**y * 0),
    "in a sum": lambda x, y: (total(x * y), total(x / (1 / y))),
}


@pytest.mark.parametrize("name", MORE_AND_LESS_DEFINED)
def test_a_rule_may_only_make_a_result_more_defined(name):
    sides = MORE_AND_LESS_DEFINED[name]
    assert not proves(sides)
    assert proves(lambda x, y: sides(x, y)[::-1])
    assert proves(sides, when=lambda x, y: [x > 0, y > 0])


@pytest.mark.parametrize(
    "sides",
    [
        lambda x, y: (x / y * y, x),
        lambda x, y: (0 / y, x * 0),
        lambda x, y: (y / y, y**0),
        lambda x, y: (sqrt(y) * sqrt(y), y),
        lambda x, y: (exp(log(y)), y),
        lambda x, y: ((y**2) ** 0.5, y),
        lambda x, y: (log(y * y), log(y) * 2),
    ],
)
def test_an_inverse_cancels_only_within_its_domain(sides):
    assert not proves(sides)
    assert proves(sides, when=lambda x, y: [y > 0])


def test_what_is_defined_in_one_sum_is_so_in_another_order():
    assert proves(lambda x, y: (reduce(x / y, "add", 0, [0, 1]), total(total(x * (1 / y)))))


def test_a_divisor_may_be_a_sum_that_is_written_in_two_ways():
    assert proves(lambda x, y: (1 / reduce(x, "add", 0, [0, 1]), 1 / total(total(x))))


def test_an_element_that_is_defined_says_nothing_of_the_others():
    assert not proves(lambda x, y: (log(x) * 0, broadcast(total(log(x)), x.shape, [1]) * 0))


def test_a_test_for_infinity_sees_an_undefined_result():
    def drops_guard(x, y):
        return select(is_finite(1 / x), 1 / x, 0), 1 / x

    assert not proves(drops_guard, when=lambda x, y: [is_finite(x)])
    assert proves(drops_guard, when=lambda x, y: [is_finite(x), x != 0])


def of_no_terms(sides):
    return lambda x, y: sides(reduce(x, "maximum", -math.inf, 0))


@pytest.mark.parametrize(
    "sides",
    [
        lambda x, y: (capped(x) - capped(x), x * 0),
        lambda x, y: (capped(x) * 0, x * 0),
        lambda x, y: (capped(x) * (x + y), capped(x) * x + capped(x) * y),
        lambda x, y: (total(capped(x) * convert(y > 0, f32)), total(select(y > 0, capped(x), 0))),
        lambda x, y: (exp(y) ** capped(x), exp(y * capped(x))),
        of_no_terms(lambda most: (most, most * 2 - most)),
        of_no_terms(lambda most: (exp(most) > 0, exp(most) >= 0)),
    ],
)
def test_an_infinity_does_not_cancel(sides):
    assert not proves(sides)


def test_a_maximum_of_some_terms_is_finite():
    assert proves(lambda x, y: (y - top(x) + top(x), y))


@pytest.mark.parametrize(
    ("value", "mask_may_go", "mask_may_come"),
    [
        ("log(x)", True, False),
        ("divide(y, x)", True, False),
        ("select(p, y, lowest)", False, False),  # a written infinity times 0 is NaN, not undefined
        ("add(y, x)", True, True),
    ],
)
def test_a_mask_does_not_hide_what_both_programs_compute(value, mask_may_go, mask_may_come):
    common = f"""x = f32[4] parameter(0); y = f32[4] parameter(1); {splat("zero", "f32[4]", 0)};
        {splat("lowest", "f32[4]", "-inf")}; p = pred[4] compare(x, zero), direction=GT;
        v = f32[4] {value}; w = f32[4] add(v, x)"""
    chosen, masked = pair(common, "r = f32[4] select(p, w, zero)", "m = f32[4] convert(p); r = f32[4] multiply(w, m)")
    [gone], [come] = check(masked, chosen, floats="real", jobs=0), check(chosen, masked, floats="real", jobs=0)
    assert (gone.verdict is Verdict.PROVED, come.verdict is Verdict.PROVED) == (mask_may_go, mask_may_come)


def test_nested_choices_that_cannot_be_undefined_are_not_walked_path_by_path():
    def sides(x, y):
        for k in range(40):
            x = select(y > k, x, -x)
        return x + y, y + x

    assert proves(sides)
