"""Pairs that differ, though some step of the checker could take them for equal; and equal pairs that look different."""

import pytest
from rewright.verify.refuter import find_counterexample
from rewright.verify.settings import Budget
from support.checking import proves
from support.expressions import (
    array,
    clamp,
    collector,
    concat,
    dot,
    function,
    iota,
    loop,
    maximum,
    modules,
    op,
    switch,
    where,
)

BIT_FOR_BIT, differs_in_bits = collector()
OVER_REALS, differs = collector()
EQUAL, equal = collector()
EQUAL_OVER_REALS, equal_over_reals = collector()
INF, NAN = float("inf"), float("nan")


@differs_in_bits
def two_orders_beside_the_sum_that_allows_both(x="f32[3]"):
    sums = (x.sum(0), x.reverse(0).sum(0))
    return (0.0 + x[0] + x[1] + x[2], *sums), (0.0 + x[2] + x[1] + x[0], *sums)


@differs_in_bits
def two_groupings_beside_the_sum_that_allows_both(x="f32[3]"):
    return (x[:2].sum(0) + x[2], x.sum(0)), (x[1:].sum(0) + x[0], x.sum(0))


@differs_in_bits
def a_written_order_used_where_a_sum_was(x="f32[3]"):
    forward, backward = 0.0 + x[0] + x[1] + x[2], 0.0 + x[2] + x[1] + x[0]
    return (forward, x.reverse(0).sum(0) * 3), (backward, backward * 3)


@differs_in_bits
def the_sign_of_a_folded_nan(p="pred[]", x="f32[]"):
    return where(p, -array(NAN, "f32"), x).bits("s32"), where(p, NAN, x).bits("s32")


@differs_in_bits
def the_sign_of_a_constant_nan(p="pred[2]", x="f32[2]"):
    return where(p, -NAN, x).bits("s32"), where(p, NAN, x).bits("s32")


@differs_in_bits
def the_sign_of_a_nan_in_a_table(i="s32[2]", x="f32[2]"):
    return [where(x > 0, array([1, nan], "f32").take(i), x).bits("s32") for nan in (NAN, -NAN)]


@differs_in_bits
def a_replaced_nan_carried_round_a_loop(x="f32[]", n="s32[]"):
    steps = (lambda i, a, n: (i + 1, -a, n), lambda i, a, n: (i + 1, where(a != a, NAN, -a), n))
    return [loop(lambda i, a, n: i < n, step, 0, x, n)[1].bits("s32") for step in steps]


@differs_in_bits
def the_sign_of_a_folded_zero(x="f32[2]"):
    return x + -array([0.0, 1.0], "f32"), x + array([0.0, -1.0], "f32")


@differs
def a_moved_constant_is_not_rounded(x="bf16[2]"):
    return x - array([256, 3], "bf16").reverse(0), x - array([3, 258], "bf16")


@differs
def an_exact_sum_of_constants_is_not_rounded(x="f8e5m2[]"):
    return x * (array(1, "f8e5m2") + 3), x * 5


@differs
def a_converted_count_is_not_rounded(x="bf16[2]"):
    return x - (iota(2) + 200).to("bf16"), x - array([201, 202], "bf16")


@differs
def a_sum_of_nothing(x="s32[0,2]", y="s32[2]"):
    return x.reduce("maximum", 7, 0) * y + (y & 64), where(y == 12345, y, y * 7 + (y & 64))


@differs
def inner_and_outer_counters_swapped(n="s32[]"):
    def nest(term):
        def outer(i, total, n):
            inner = loop(lambda j, t, i, n: j < n, lambda j, t, i, n: (j + 1, t * 3 + term(i, j), i, n), 0, total, i, n)
            return i + 1, inner[1], n

        return loop(lambda i, total, n: i < n, outer, 0, 0, n)[1]

    return nest(lambda i, j: i), nest(lambda i, j: j)


@differs
def a_second_loop_reads_its_own_state_for_the_first_one_s_result(n="s32[]"):
    first = loop(lambda i, a, n: i < n, lambda i, a, n: (i + 1, a + a, n), 0, 1, n)[1]
    steps = (lambda i, a, b, n: (i + 1, a + b, b, n), lambda i, a, b, n: (i + 1, a + a, b, n))
    return [loop(lambda i, a, b, n: i < n, step, 0, first, first, n)[1] for step in steps]


@differs
def variables_that_part_late(n="s32[]"):
    state = loop(
        lambda i, a, b, c, n: i < n, lambda i, a, b, c, n: (i + 1, b, c, (i > 900).to("s32"), n), 0, 0, 0, 0, n
    )
    return state[1], state[2]


@differs
def a_loop_that_no_longer_ends(n="s32[]", x="s32[]"):
    return [loop(lambda i, x, n: i != n, lambda i, x, n, k=k: (i + k, x, n), 0, x, n)[1] for k in (1, 2)]


@differs
def a_loop_taken_out_of_its_branch(n="s32[]", x="s32[]"):
    def spin(n, x):
        return loop(lambda n, x: n < 0, lambda n, x: (n, x + 1), n, x)[1]

    return switch(n >= 0, [spin, lambda n, x: x], n, x), where(n >= 0, spin(n, x), x)


@differs
def a_narrow_counter_wraps(n="s32[]"):
    count = loop(lambda i, k, n: i < n, lambda i, k, n: (i + 1, k + 1, n), 0, array(0, "s8"), n)
    return count[0], count[1].to("s32")


@differs
def an_ordered_reduction_reversed(x="s32[2,3]"):
    return x.reduce("set", 0, 0, 1), x.reverse(1).reduce("set", 0, 0, 1)


@differs
def an_ordered_reduction_transposed(x="s32[2,3]"):
    horner = function(lambda a, b: a * 3 + b, "s32[]", "s32[]")
    return [op("reduce", y, array(0), dimensions=(0, 1), reducer=horner) for y in (x, x.transpose(1, 0))]


@differs
def repeated_updates_reordered(x="s32[4]", i="s32[2]", u="s32[2]"):
    return x.scatter("set", i, u), x.scatter("set", i.reverse(0), u.reverse(0))


@differs
def ties_of_a_reversed_stable_sort(x="s32[3]", y="s32[3]"):
    by_key = function(lambda a, b, c, d: a < b, *["s32[]"] * 4)
    pairs = ((x, y), (x.reverse(0), y.reverse(0)))
    return [op("sort", *pair, dimension=0, comparator=by_key, stable=True)[1] for pair in pairs]


@differs
def integer_division_stays_whole(x="s32[2]"):
    return (x / 2).to("f32"), x.to("f32") / 2


@differs
def a_narrow_product_wraps_before_it_is_a_float(x="s8[3]", y="bf16[]"):
    return dot(x, x, ((0,), (0,))).to("f32") + y.to("f32"), dot(x.to("f32"), x.to("f32"), ((0,), (0,))) + y.to("f32")


@differs
def a_float_cut_to_an_integer(x="f32[3]", y="bf16[3]"):
    return (x.to("s32").to("f32") * y.to("f32")).sum(0), (x * y.to("f32")).sum(0)


@differs
def a_mask_of_infinity_is_not_a_large_number(x="f32[2]"):
    return maximum(x, -INF), maximum(x, -1e9)


@differs
def two_views_of_one_array(x="s32[3,3]"):
    y = x * x
    return y - y.transpose(1, 0), y.transpose(1, 0) - y


@differs
def a_first_minimum_from_a_sort_that_is_not_stable(x="s32[2]"):
    by_key = function(lambda a, b, i, j: a < b, *["s32[]"] * 4)
    return (x[1] < x[0]).to("s32"), op("sort", x, iota(2), dimension=0, comparator=by_key, stable=False)[1][0]


@differs_in_bits
def a_sort_whose_comparator_is_no_order(x="f32[2]"):
    return x.sort()[0], where(x[1] < x[0], x[1], x[0])


@differs
def a_loop_one_step_longer_than_is_written_out(n="s32[]"):
    steps = loop(lambda i, n: i < n, lambda i, n: (i + 1, n), 0, clamp(0, n, 17))[0]
    return steps, clamp(0, n, 16)


@differs
def one_pair_of_bytes_in_65536(a="u8[2]", b="u8[2]"):
    return a * b, where((a == 201) & (b == 77), 0, a * b)


@differs
def two_elements_of_one_array_of_bytes(x="u8[3]"):
    return (x[1:] == 201) & (x[:2] == 77), (x[1:] == 201) & (x[1:] == 77)


@differs
def a_product_that_differs_in_one_case(a="s32[2]", b="s32[2]"):
    return abs(a) * b, where(a < -70, -(a * b), where(a < -69, a * b, abs(a) * b))


@differs_in_bits
def library_functions_that_agree_only_in_the_executor(x="f16[2]"):
    return op("tanh", x), op("tanh", clamp(-20, x, 20))


@equal
def sum_in_another_order(x="f32[20]"):
    return x.sum(0), concat(x[7:], x[:7]).sum(0)


@equal
def sign_of_a_computed_nan(x="f32[2]"):
    return (x * 0.0).bits("s32"), (0.0 * x).bits("s32")


@equal
def threshold_on_a_reordered_sum(x="f32[4]"):
    return x.sum(0) > 1, x.reshape(2, 2).sum(0).sum(0) > 1


@equal
def sum_of_nothing(x="s32[0,2]", y="s32[2]"):
    return x.reduce("maximum", 7, 0) * y, (y << 3) - y


@equal_over_reals
def floor_of_a_reassociated_product(x="f32[2]"):
    return op("floor", x / 3 * 3), op("floor", x)


@equal_over_reals
def cancellation(x="f32[2]"):
    return (x + 1e8) - 1e8, x


@equal_over_reals
def logarithm_of_an_exponential(x="f32[2]"):
    return op("log", op("exponential", x)) > 100, x > 100


@equal_over_reals
def a_sort_of_rounded_keys(x="f32[4]"):
    return op("topk", x + 1e8, k=1, largest=True)[1], op("topk", x, k=1, largest=True)[1]


@equal_over_reals
def a_loop_that_counts_in_floats(x="f32[]"):
    return loop(lambda i, a: a < 1.05e8, lambda i, a: (i + 1, a + 1e6), 0, array(1e8, "f32"))[0], array(5)


@equal_over_reals
def an_index_from_a_rounded_float(x="f32[]", t="s32[9]"):
    return t.window((1,), (x + 1e8 - 1e8).to("s32")), t.window((1,), x.to("s32"))


@pytest.mark.parametrize("pair", BIT_FOR_BIT + OVER_REALS)
def test_a_difference_is_never_proved_away(pair):
    a, b = modules(pair)
    assert not proves(a, b)
    assert not (pair in OVER_REALS and proves(a, b, "real"))


@pytest.mark.parametrize("pair", EQUAL + EQUAL_OVER_REALS)
def test_what_the_float_model_leaves_open_is_not_refuted(pair):
    assert find_counterexample(*modules(pair), Budget.start("ieee" if pair in EQUAL else "real")) is None
