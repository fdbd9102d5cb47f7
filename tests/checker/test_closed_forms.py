"""Loops too long to write out. A case gives a program, a wrong form and an equal one."""

import pytest
from rewright.verify.checker.rewrites.closed_forms import without_identity
from support.checking import assert_triple, proves
from support.expressions import array, collector, loop, maximum, modules, op, where

CASES, case = collector()
GREATEST = 2**31 - 1


def repeated(count, body, x, start=0, stride=1):
    return loop(lambda i, x: i < count, lambda i, x: (i + stride, body(i, x)), start, x)[1]


@case
def a_stride_that_passes_the_bound(x="s32[]"):
    return x + loop(lambda i: i < 1000, lambda i: (i + 7,), 0)[0], x + 1000, x + 1001


@case
def a_sum_of_one_array(x="s32[2]", y="s32[2]"):
    return loop(lambda i, x, y: i < 300, lambda i, x, y: (i + 1, x - y, y), 0, x, y)[1], x - y * 299, x - y * 300


@case
def a_bound_that_may_be_negative(n="s32[]", x="s32[]"):
    total = loop(lambda i, n, x: i < n, lambda i, n, x: (i + 1, n, x + 5), 0, n, x)[2]
    return total, x + n * 5, x + maximum(n, 0) * 5


@case
def a_count_down_to_an_inclusive_bound(n="s8[]"):
    wide = n.to("s32")
    return loop(lambda i, k: i >= 0, lambda i, k: (i - 1, k + 1), wide, 0)[1], maximum(wide, 0), maximum(wide + 1, 0)


@case
def a_counter_that_wraps_on_its_way(x="s32[]"):
    return loop(lambda i, x: i != 4, lambda i, x: (i + 1, x + 1), array(10, "u8"), x)[1], x, x + 250


@case
def a_value_that_each_step_overwrites(n="s32[]", x="s32[]"):
    last = loop(lambda i, n, x: i < n, lambda i, n, x: (i + 1, n, i * 2), 0, n, x)[2]
    return last, (n - 1) * 2, where(n > 0, (n - 1) * 2, x)


@case
def a_comparison_that_the_range_settles(x="s32[]"):
    def below(limit):
        return repeated(300, lambda i, x: where(i < limit, x * 3, x), x)

    return below(300), below(299), repeated(300, lambda i, x: x * 3, x)


@case
def a_counter_that_is_made_to_start_at_zero(x="s32[]"):
    def normalised(count):
        return repeated(count, lambda i, x: x * 3 + (i * 3 + 5), x)

    return repeated(906, lambda i, x: x * 3 + i, x, start=5, stride=3), normalised(300), normalised(301)


@case
def a_loop_in_a_loop(x="s32[]"):
    return repeated(10, lambda i, x: repeated(70, lambda j, x: x + 1, x), x), x + 80, x + 700


@pytest.mark.parametrize("triple", CASES)
def test_the_wrong_form_is_refuted_and_the_equal_one_proved(triple):
    assert_triple(triple)


UNEQUAL, unequal = collector()


@unequal
def an_inclusive_bound_that_may_never_be_passed(n="s32[]"):
    return maximum(n + 1, 0), loop(lambda i, n: i <= n, lambda i, n: (i + 1, n), 0, n)[0]


@unequal
def a_stride_that_may_wrap_past_the_bound(n="s32[]"):
    return (maximum(n, 0) + 1) & -2, loop(lambda i, n: i < n, lambda i, n: (i + 2, n), 0, n)[0]


@unequal
def a_stride_that_never_meets_the_bound(x="s32[]"):
    return x, loop(lambda i, x: i != 301, lambda i, x: (i + 2, x), 0, x)[1]


@unequal
def a_stride_of_zero(x="s32[]"):
    return x, loop(lambda i, x: i < 1, lambda i, x: (i + 0, x), 0, x)[1]


@unequal
def a_stride_that_changes_at_one_value(x="s32[]"):
    return repeated(300, lambda i, x: where(x == GREATEST - 12345, x, x + 1), x), x + 300


@unequal
def a_step_that_forgets_all_but_one_earlier_step(x="s32[]"):
    return repeated(300, lambda i, x: where(i == 150, 7, x), x), x


@unequal
def a_float_that_stops_growing(x="f32[]"):
    return repeated(300, lambda i, x: x + 1, x), x + 300


@unequal
def a_step_that_undoes_the_one_before(x="f32[]"):
    return repeated(300, lambda i, x: op("negate", x), x), -x


@pytest.mark.parametrize("pair", UNEQUAL)
def test_a_guess_that_is_nearly_right_proves_nothing(pair):
    assert not proves(*modules(pair))


def test_only_integers_lose_their_identities():
    whole, real = array(5), array(-0.0, "f32")
    for same in (whole + 0, 0 + whole, whole * 1):
        assert without_identity(same.node) is whole.node
    for other in (whole + 1, whole * 0, 0 - whole, real + 0):
        assert without_identity(other.node) is other.node
