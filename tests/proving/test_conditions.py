"""Conditions and symbols that say less than they seem to. The prover solves conditions, and must not assume more."""

import pytest
from rewright.ir.errors import InputError
from rewright.rules import (
    Axis,
    Binary,
    Int,
    Ints,
    Monoid,
    Permutation,
    Rewrite,
    Scalar,
    Tensor,
    Unary,
    add,
    argsort,
    convert,
    copy,
    groups,
    increasing,
    inv,
    literal,
    one_of,
    over,
    reverse,
    rule,
    same,
    sizes,
    slice,
    splat,
    tensor,
    transpose,
)
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.results import Verdict
from rewright.verify.settings import Budget

A, B = groups("A B")
n, m = sizes("n m")


def decide(function, types=("s32",)):
    return prove_rule(rule(types=types)(function), Budget.start(), suggest_seconds=0)


def a_multiple_of_a_negative_number(k: Int, x: Tensor = tensor(n)):
    return Rewrite(reverse(x, n), x, when=[n % k == 0, k <= 0])


def zeros_in_one_row(x: Tensor = tensor(n, m)):
    return Rewrite(x + x, x, when=[slice(x, 0, 1, on=n) == 0])


def zeros_in_either_tensor(x: Tensor, y: Tensor = tensor(lambda x: x.shape)):
    return Rewrite(x + y, y, when=[(x == 0) | (y == 0)])


def zeros_in_a_splat_that_may_be_empty(v: Scalar, x: Tensor):
    return Rewrite(v + v, v, when=[splat(v, x.shape) == 0])


def a_number_equal_to_each_of_no_attributes(v: Scalar, k: Int, s: Ints):
    return Rewrite(v + literal(k, v), v, when=[s == k, s == 0])


def its_own_inverse(x: Tensor, p: Permutation):
    return Rewrite(transpose(x, p), x, when=[p == inv(p), x.shape == 2])


def its_own_argsort(x: Tensor, p: Permutation):
    return Rewrite(transpose(x, p), x, when=[p == argsort(p), x.shape == 2])


def increasing_in_another_order(x: Tensor, p: Permutation, q: Permutation):
    return Rewrite(transpose(x, p), x, when=[increasing(p[q]), x.shape == 2])


def increasing_among_no_axes(x: Tensor, p: Permutation):
    return Rewrite(transpose(x, p), x, when=[increasing(p, among=x.shape[p] != 2), x.shape == 2])


def one_axis_fixed_and_one_bounded(x: Tensor, d: Axis, e: Axis):
    return Rewrite(reverse(x, d), reverse(x, e), when=[d == 0, e <= 1])


@pytest.mark.parametrize(
    "function",
    [
        a_multiple_of_a_negative_number,
        zeros_in_one_row,
        zeros_in_either_tensor,
        zeros_in_a_splat_that_may_be_empty,
        a_number_equal_to_each_of_no_attributes,
        its_own_inverse,
        its_own_argsort,
        increasing_in_another_order,
        increasing_among_no_axes,
        one_axis_fixed_and_one_bounded,
    ],
)
def test_a_condition_that_is_too_weak_is_refuted(function):
    assert decide(function).verdict is Verdict.REFUTED


def test_a_float_that_equals_zero_may_be_negative():
    def equal_to_zero(x: Tensor):
        return Rewrite(x, splat(0, x.shape, like=x), when=[x == 0])

    assert decide(equal_to_zero, ["f32"]).verdict is Verdict.REFUTED


def test_conditions_that_leave_one_group_no_axes_are_invalid():
    def contradictory(x: Tensor = tensor(A, B), s: Ints = over(B)):
        return Rewrite(reverse(x, B), x, when=[s > 0, s < 0])

    result = decide(contradictory)
    assert result.verdict is Verdict.INVALID and "any axis of B" in result.reason


def exempts_one_op(x: Tensor, f: Monoid, e: Scalar):
    return Rewrite(f(x, e), x, when=[f == add or same(e, f.identity(x))])


def looks_its_op_up(x: Tensor, f: Binary):
    return Rewrite(copy(f(x, x)), x if f in {add} else f(x, x))


def compares_two_functions(x: Tensor, f: Unary, g: Unary):
    return Rewrite(copy(f(x)), x if f == g else f(x))


@pytest.mark.parametrize("function", [exempts_one_op, looks_its_op_up, compares_two_functions])
def test_a_rule_cannot_ask_which_op_a_symbol_for_any_is(function):
    with pytest.raises(InputError, match="stands for any function"):
        decide(function)


def test_a_rule_may_ask_which_of_the_listed_ops_it_has():
    def exempts_addition(x: Tensor, e: Scalar, f: Monoid = one_of("multiply", "add")):
        return Rewrite(f(x, e), x, when=[f == add or same(e, f.identity(x))])

    assert decide(exempts_addition).counterexample.instance["f"] == "add"


def test_one_function_on_two_types_is_not_taken_to_have_one_result_type():
    def narrows(f: Unary, x: Tensor, y: Tensor = tensor(B, dtype="U")):
        return Rewrite((f(x) + x, f(y) + y), (x + f(x), convert(convert(f(y) + y, x), y)))

    assert decide(narrows, ["s8", "s32"]).verdict is Verdict.REFUTED


def test_a_case_that_cannot_be_built_is_not_skipped():
    kept = []

    def remembers(x: Tensor, is_wrong: bool = one_of(False, True)):
        kept.append(x)
        return Rewrite(copy(x), x + kept[0].dtype.bits if is_wrong else x)

    with pytest.raises(InputError, match="kept from an earlier call"):
        decide(remembers, ["s8", "s32"])
