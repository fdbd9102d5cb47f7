"""Instances meet their rule's conditions, and vary."""

from itertools import islice
from random import Random

import numpy as np
import pytest
from rewright.ir.dtypes import s8
from rewright.ir.executor import execute
from rewright.ir.symbolic.evaluate import evaluate
from rewright.ir.symbolic.integers import equal
from rewright.ir.symbolic.term import var
from rewright.rules import (
    FLOATS,
    INTEGERS,
    Axes,
    Constant,
    Int,
    Ints,
    Monoid,
    Offsets,
    Permutation,
    Reducer,
    Rewrite,
    Scalar,
    Tensor,
    clamp,
    components,
    copy,
    count,
    dynamic_slice,
    exact,
    groups,
    increasing,
    indices,
    length,
    reduce,
    reshape,
    rule,
    slice,
    tensor,
    tile,
    transpose,
    window,
)
from rewright.verify.instances import draw_instance
from rewright.verify.instances.backtracking import search

A, B = groups("A B")


def instances(drawn_rule, number):
    rng = Random(0)
    return [draw_instance(drawn_rule, rng) for _ in range(number)]


def numbers(instance, name):
    return instance.binding.entries(instance.pattern.arguments[name].terms)


@rule
def any_slice(x: Tensor, s: Ints, l: Ints, t: Ints):
    return Rewrite(slice(x, s, l, t), copy(slice(x, s, l, t)))


def test_ranks_sizes_and_strides_vary():
    drawn = instances(any_slice, 120)
    shapes = [instance.parameters[0].array for instance in drawn]
    assert {shape.rank for shape in shapes} == {0, 1, 2, 3, 4}
    assert {0, 1, 2, 5} <= {size for shape in shapes for size in shape.dims}
    assert any(size > 127 for shape in shapes for size in shape.dims)
    assert {1, 2, 3} <= {stride for instance in drawn for stride in numbers(instance, "t")}
    assert len({shape.dtype for shape in shapes}) > 10
    assert 5 < sum(instance.is_empty for instance in drawn) < 30


def test_a_seed_repeats_its_instances():
    first, second = ([instance.before.entry for instance in instances(any_slice, 10)] for _ in range(2))
    assert first == second


def test_reshapes_keep_their_element_count_and_change_their_shape():
    @rule
    def any_reshape(x: Tensor):
        return Rewrite(reshape(x, B), copy(reshape(x, B)))

    shapes = [(i.parameters[0].array.dims, i.before.entry.root.array.dims) for i in instances(any_reshape, 60)]
    assert all(np.prod(old) == np.prod(new) for old, new in shapes)
    assert sum(np.prod(old) > 3 and sorted(set(old) - {1}) != sorted(set(new) - {1}) for old, new in shapes) > 5


def test_dimension_lists_meet_their_conditions():
    @rule
    def shuffling(x: Tensor, p: Permutation):
        return Rewrite(transpose(x, p), copy(transpose(x, p)), when=[~increasing(p)])

    orders = {numbers(instance, "p") for instance in instances(shuffling, 40)}
    assert all(list(order) != sorted(order) for order in orders)
    assert {(1, 0), (1, 2, 0), (2, 0, 1)} <= orders


def test_the_solver_meets_conditions_that_small_numbers_do_not():
    @rule
    def particular(x: Tensor, a: Int, b: Int):
        return Rewrite(x, copy(x), when=[a * b == 391, a > b, b > 1])

    [instance] = instances(particular, 1)
    assert (numbers(instance, "a"), numbers(instance, "b")) == ((23,), (17,))


def test_inputs_meet_conditions_on_data_and_keep_special_values():
    @rule(types=FLOATS)
    def ordered(x: Tensor, y: Tensor = tensor(lambda x: x.shape)):
        return Rewrite(x + y, y + x, when=[x > 0, y < x])

    drawn = [inputs for instance in instances(ordered, 8) for inputs in islice(instance.draw_inputs(Random(0)), 8)]
    assert len(drawn) > 40
    assert all((x > 0).all() and (y < x).all() for x, y in drawn)
    assert any(np.isinf(y).any() for _, y in drawn)


def test_the_solver_finds_rare_data():
    @rule(types=INTEGERS[:1])
    def rare(v: Scalar):
        return Rewrite(v, copy(v), when=[v * 7 == 86415])

    [instance] = instances(rare, 1)
    assert next(instance.draw_inputs(Random(0))) == [12345]


def test_offsets_stray_where_they_are_clamped_and_not_where_that_is_undefined():
    @rule
    def clamping(x: Tensor, i: Offsets, k: Ints):
        return Rewrite(dynamic_slice(x, i, k), copy(dynamic_slice(x, i, k)))

    @rule(index_types=[s8])
    def tiling(x: Tensor, i: Offsets, k: Ints, t: Offsets):
        return Rewrite(tile(x, i, k, t), copy(tile(x, i, k, t)))

    offsets = [
        int(i)
        for drawn in instances(clamping, 8)
        for inputs in islice(drawn.draw_inputs(Random(0)), 8)
        for i in inputs[1:]
    ]
    assert min(offsets) < 0 and max(offsets) > 100
    for instance in instances(tiling, 12):
        for inputs in islice(instance.draw_inputs(Random(0)), 4):
            assert execute(instance.before, inputs)[0].shape == numbers(instance, "k")


def test_a_function_is_a_real_op_that_obeys_its_laws():
    @rule
    def any_reducer(x: Tensor, f: Reducer, e: Scalar, d: Axes):
        return Rewrite(reduce(x, f, e, d), copy(reduce(x, f, e, d)))

    @rule
    def any_monoid(x: Tensor, f: Monoid):
        return Rewrite(f(x, x), copy(f(x, x)))

    assert "subtract" in {instance.pattern.case["f"].op for instance in instances(any_reducer, 60)}
    roots = [instance.before.entry.root for instance in instances(any_monoid, 60)]
    assert {root.op for root in roots if root.array.dtype.is_float} == {"minimum", "maximum"}


def test_a_tensor_that_gives_an_attribute_is_a_constant():
    @rule
    def known_start(x: Tensor, k: Ints, c: Constant = indices(length(A))):
        start = components(c, A)
        return Rewrite(dynamic_slice(x, start, k), window(x, clamp(0, exact(start), x.shape - k), k))

    for instance in instances(known_start, 5):
        assert instance.names == ("x",)
        inputs = next(instance.draw_inputs(Random(0)))
        np.testing.assert_array_equal(execute(instance.before, inputs), execute(instance.after, inputs))


def test_no_instance_of_a_rule_that_cannot_apply():
    @rule
    def never(x: Tensor):
        return Rewrite(x, copy(x), when=[count(x.shape) < 0])

    assert instances(never, 1) == [None]


@pytest.mark.parametrize(("total", "expected"), [(8, [4, 0, 0, 4]), (9, None)])
def test_the_search_goes_back_to_the_unknown_at_fault(total, expected):
    unknowns = [var(name) for name in "abcd"]
    condition = equal(unknowns[0] + unknowns[3], total)
    # Trying `b` and `c` as well would take more setbacks than are allowed.
    found = search(unknowns, {condition: condition.free}, [lambda *_: iter(range(5))], evaluate, setbacks=30)
    assert (found and list(found.values())) == expected
