"""Rules that are wrong in ways that a drawn instance rarely shows, each beside a right one that is proved."""

import math

import pytest
from rewright.ir.dtypes import DTYPES, c64, f32, s32
from rewright.ir.errors import ShapeError
from rewright.rules import (
    Axes,
    Binary,
    Elementwise,
    Ints,
    Monoid,
    Offsets,
    Permutation,
    Reducer,
    Rewrite,
    Scalar,
    Tensor,
    bitcast_convert,
    copy,
    dynamic_slice,
    elementwise,
    indices,
    iota,
    offset,
    one_of,
    reduce,
    reduce_together,
    reducer,
    reshape,
    reverse,
    rule,
    select,
    sizes,
    tensor,
    top_k,
    transpose,
    where,
)
from rewright.verify.engine.prover import Prover
from rewright.verify.proving.cases import prove_cases
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.results import Goal
from rewright.verify.settings import Budget

n, m = sizes("n m")


def failed_goal(function, dtype=f32, floats="ieee"):
    attempt = prove_cases(rule(types=[dtype])(function), Prover(Budget.start(floats)))
    assert attempt.failure or attempt.proved
    return attempt.failure and attempt.failure.goal


def with_plain_nans(x):
    return select(x != x, math.nan, x)


def greater_first(best, place, item, own_place):
    is_better = elementwise("compare", best, item, direction="LT", total_order=True)
    return select(is_better, item, best), select(is_better, own_place, place)


@pytest.mark.parametrize(
    "use",
    [
        lambda x, f: top_k(x, 1, result=1),
        lambda x, f: reduce_together([x, iota(n, 0, s32)], greater_first, [0, -1], 0, result=1),
        lambda x, f: f(x, x),
        lambda x, f: bitcast_convert(reduce(x, reducer(lambda old, new: new), 0, 0), s32),
    ],
    ids=["sort", "reducer", "any function", "last element"],
)
def test_a_total_order_tells_nans_apart(use):
    def replaces_nans(f: Binary, x: Tensor = tensor(n)):
        return Rewrite(use(with_plain_nans(x), f), use(x, f))

    def keeps_them(f: Binary, x: Tensor = tensor(n)):
        return Rewrite(use(select(iota(n, 0, s32) < 2, x, reverse(reverse(x, 0), 0)), f), use(x, f))

    assert failed_goal(replaces_nans) is Goal.VALUES
    assert failed_goal(keeps_them) is None


def test_a_reducer_may_mind_the_order_of_its_terms():
    def reverses(f: Reducer, e: Scalar, x: Tensor = tensor(n)):
        return Rewrite(reduce(reverse(x, 0), f, e, 0), reduce(x, f, e, 0))

    def transposes(f: Reducer, e: Scalar, x: Tensor = tensor(n, m)):
        return Rewrite(reduce(transpose(x, [1, 0]), f, e, [0, 1]), reduce(x, f, e, [0, 1]))

    assert (failed_goal(reverses, s32), failed_goal(transposes, s32)) == (Goal.VALUES, Goal.VALUES)


def test_a_proof_names_its_choices_when_others_cannot_occur():
    @rule(types=[f32])
    def twice(x: Tensor, op=one_of("negate", "not")):
        return Rewrite(elementwise(op, elementwise(op, x)), x)

    assert "op: only 'negate'" in prove_rule(twice, Budget.start()).scope


def test_a_monoid_may_be_a_float_sum():
    def regroups(f: Monoid, x: Tensor, y: Tensor, z: Tensor):
        return Rewrite(f(f(x, y), z), f(x, f(y, z)))

    assert failed_goal(regroups) is Goal.VALUES
    assert failed_goal(regroups, floats="real") is None
    assert failed_goal(regroups, s32) is None


@pytest.mark.parametrize(("op", "dtype"), [("multiply", c64), ("maximum", c64), ("maximum", DTYPES["f8e4m3fn"])])
def test_an_op_has_no_identity_in_a_type_that_lacks_one(op, dtype):
    @rule(types=[dtype])
    def drops_identity(x: Tensor):
        return Rewrite(Elementwise(op)(x, Elementwise(op).identity(x)), x)

    assert isinstance(drops_identity.pattern(next(drops_identity.cases())).lhs, ShapeError)


def test_a_layout_must_name_each_axis_once():
    def repeats_an_axis(x: Tensor = tensor(n, m)):
        return Rewrite(copy(x), copy(x, [0, 0]))

    def leaves_axes_out(d: Axes, x: Tensor):
        return Rewrite(copy(x), copy(x, d))

    def permutes(p: Permutation, x: Tensor):
        return Rewrite(copy(x), copy(x, p))

    assert list(map(failed_goal, (repeats_an_axis, leaves_axes_out, permutes))) == [Goal.VALID, Goal.VALID, None]


def test_a_float_is_no_offset():
    @rule(types=[f32])
    def only_for_negative_offsets(v: Scalar, x: Tensor = tensor(n)):
        return Rewrite(x, -x, when=[offset(v) < 0])

    assert "must be an integer" in prove_rule(only_for_negative_offsets, Budget.start()).reason


def test_the_ops_that_give_an_offset_must_be_well_formed():
    def with_rows(condition):
        def from_one_index(x: Tensor = tensor(n), i: Tensor = indices(m)):
            return Rewrite(copy(x), dynamic_slice(x, offset(reshape(i, [])), n), when=[condition])

        return from_one_index

    assert (failed_goal(with_rows(m >= 1)), failed_goal(with_rows(m == 1))) == (Goal.VALID, None)


def test_a_choice_between_an_offset_and_a_number_is_an_offset():
    def on_whole_axes(i: Offsets, k: Ints, x: Tensor):
        return Rewrite(dynamic_slice(x, i, k), dynamic_slice(x, where(k == x.shape, 0, i), k))

    def on_the_others(i: Offsets, k: Ints, x: Tensor):
        return Rewrite(dynamic_slice(x, i, k), dynamic_slice(x, where(k == x.shape, i, 0), k))

    assert (failed_goal(on_whole_axes), failed_goal(on_the_others)) == (None, Goal.VALUES)
