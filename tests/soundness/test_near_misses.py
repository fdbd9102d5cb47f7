"""Wrong rules that come close to a law of the engine. Each fails at one goal, on an input that was run."""

import math

import pytest
from rewright.ir.dtypes import f16, f32, s8, s32
from rewright.rules import (
    COMPLEX,
    INTEGERS,
    Axes,
    Axis,
    Elementwise,
    Int,
    Ints,
    Offsets,
    Permutation,
    Rewrite,
    Scalar,
    Tensor,
    Unary,
    add,
    broadcast,
    concat,
    count,
    dot,
    dynamic_slice,
    every,
    groups,
    increasing,
    listed,
    maximum,
    minimum,
    offset,
    one_of,
    over,
    pad,
    reduce,
    reducer,
    repeat,
    reshape,
    reverse,
    rule,
    same,
    select,
    sizes,
    slice,
    splat,
    sum_over,
    tensor,
    transpose,
)
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.results import Goal, Verdict
from rewright.verify.settings import Budget

[A], [n, m] = groups("A"), sizes("n m")
WRONG = []


def wrong(goal=Goal.VALUES, types=(s32,)):
    return lambda function: WRONG.append(pytest.param(rule(types=types)(function), goal, id=function.__name__))


@wrong()
def condition_on_a_prefix(k: Int, x: Tensor = tensor(n)):
    return Rewrite(x + 1, splat(1, n, like=x), when=[slice(x, 0, k) == 0, k >= 1, k <= n])


@wrong()
def condition_on_a_corner(k: Ints, x: Tensor):
    return Rewrite(x * x, x, when=[same(slice(x, 0, k), 1), k >= 1, k <= x.shape])


@wrong(types=[f32])
def equal_to_zero_has_two_signs(x: Tensor):
    return Rewrite(x, splat(0, x.shape, like=x), when=[x == 0])


@wrong(types=[f32])
def choices_that_python_finds_equal(x: Tensor, zero=one_of(-0.0, 0.0)):
    return Rewrite(x + zero, x)


@wrong(types=COMPLEX)
def fractions_in_a_type_variable(x: Tensor):
    return Rewrite(x + 0.5, x + 0.25)


@wrong(types=[f32, f16])
def size_that_rounds_in_one_type(k: Int, x: Tensor):
    return Rewrite(select(splat(k, x.shape, like=x) == 2048, x, -x), -x, when=[k == 2049])


@wrong(types=[s32, s8])
def size_that_wraps_in_one_type(k: Int, x: Tensor):
    return Rewrite(select(splat(k, x.shape, like=x) > 0, x, -x), x, when=[k == 200])


@wrong()
def case_that_needs_a_functions_result_type(f: Unary, x: Tensor, is_right=one_of(True, False)):
    return Rewrite(select(x == x, f(x), f(x)), f(x) if is_right else splat(2, x.shape, like=f(x)))


@wrong()
def case_that_suits_some_result_types(f: Unary, x: Tensor, g=one_of("add", "subtract")):
    return Rewrite(Elementwise(g)(f(x), f(-x)), Elementwise(g)(f(-x), f(x) if g == "subtract" else f(x + 0)))


@wrong(Goal.SHAPE)
def conditions_compared(s: Int, t: Int, x: Tensor = tensor(n)):
    return Rewrite(slice(x, s, n), x, when=[((s > 0) == (t > 0)) | (s == 0)])


@wrong(Goal.VALID)
def offset_from_a_missing_element(k: Int, x: Tensor = tensor(n), i: Tensor = tensor(m)):
    return Rewrite(reverse(reverse(x, 0), 0), dynamic_slice(x, offset(reshape(slice(i, k, k + 1), [])), n))


@wrong(types=INTEGERS)
def offsets_that_wrap(i: Offsets, k: Ints, x: Tensor):
    return Rewrite(dynamic_slice(x, i + 1, k), dynamic_slice(x, maximum(i + 1, i), k))


@wrong()
def equality_of_numbers_is_not_the_reducer(x: Tensor = tensor(n), y: Tensor = tensor(n)):
    return Rewrite(*[reduce(x == other, Elementwise("EQ"), 1, 0) for other in (y, reverse(y, 0))])


@wrong()
def initial_value_twice(e: Scalar, x: Tensor = tensor(n), y: Tensor = tensor(m)):
    return Rewrite(reduce(concat([x, y], 0), add, e, 0), reduce(x, add, e, 0) + reduce(y, add, e, 0))


@wrong()
def initial_value_for_each_row(e: Scalar, x: Tensor = tensor(n, m)):
    return Rewrite(reduce(reduce(x, add, e, 1), add, e, 0), reduce(x, add, e, [0, 1]))


@wrong()
def repeats_of_nothing(e: Scalar, x: Scalar, k: Int):
    return Rewrite(reduce(splat(x, k), reducer(maximum), e, 0), maximum(e, x))


@wrong()
def identity_on_one_side(x: Tensor = tensor(n), y: Tensor = tensor(m)):
    minus = Elementwise("subtract")
    return Rewrite(reduce(concat([x, y], 0), minus, 0, 0), reduce(x, minus, 0, 0) - reduce(y, minus, 0, 0))


@wrong()
def sum_forgets_broadcast_axes(d: Axes, t: Ints, x: Tensor = tensor(lambda d: A[d])):
    y = repeat(x, t[d])
    return Rewrite(sum_over(broadcast(x, A, d), A), sum_over(y, y.shape), when=[A >= 1, t[d] * t[d] == 1, t >= 0])


@wrong(types=[f32])
def float_sum_distributed(c: Scalar, x: Tensor = tensor(n)):
    return Rewrite(sum_over(x * c, 0), sum_over(x, 0) * c)


@wrong(types=[f32])
def float_sum_padded_with_plus_zero(x: Tensor = tensor(n)):
    return Rewrite(reduce(pad(x, 0.0, 1, 0), add, -0.0, 0), reduce(x, add, -0.0, 0))


@wrong(types=[f32])
def dot_with_padding_times_infinity(x: Tensor = tensor(n), y: Tensor = tensor(n)):
    return Rewrite(dot(pad(x, 0, 1, 0), pad(y, math.inf, 1, 0), 0), dot(x, y, 0))


@wrong()
def reshape_past_reordered_axes(p: Permutation, d: Axes, x: Tensor = tensor(A)):
    flat = [reshape(y, count(A)) for y in (transpose(x, p), x)]
    return Rewrite(*flat, when=[increasing(p, among=listed(A, d))])


@wrong(Goal.SHAPE)
def true_on_every_axis_says_nothing_at_rank_0(k: Int, x: Tensor = tensor(A, n)):
    return Rewrite(slice(x, k, n, on=1), x, when=[(A >= 1) & (k == 0), k >= 0])


@wrong()
def one_axis_is_not_all(a: Axis, x: Tensor):
    return Rewrite(reverse(x, x.shape), reverse(x, a))


@wrong()
def second_entry_of_a_list(p: Permutation, a: Axis, b: Axis, x: Tensor):
    return Rewrite(reverse(reverse(x, p[[a, b]]), p[a]), x)


@wrong()
def condition_on_a_slice_that_need_not_exist(k: Int, x: Tensor = tensor(n)):
    return Rewrite(slice(x, 0, minimum(k, n)), 0, when=[(k > n) | every(slice(x, 0, k) == 0)])


@wrong(Goal.VALID)
def padding_of_an_empty_axis(v: Scalar, x: Tensor = tensor(n), gap: Ints = over(n)):
    return Rewrite(pad(x, v, 0, 0, gap), reshape(pad(x, v, 0, 0, gap), n + (n - 1) * gap))


@pytest.mark.parametrize(("wrong_rule", "goal"), WRONG)
def test_it_is_refuted(wrong_rule, goal):
    result = prove_rule(wrong_rule, Budget.start(), suggest_seconds=0)
    assert (result.verdict, result.goal) == (Verdict.REFUTED, goal)
