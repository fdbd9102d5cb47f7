"""A rule that would mean something other than what it seems to say is refused."""

# ruff: noqa: F403, F405

import math

import numpy as np
import pytest
from rewright.ir.errors import InputError
from rewright.rules import *
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.settings import Budget

[B], [n] = groups("B"), sizes("n")
WIDTH = n
MISLEADING = []


def past_the_width(size):
    return size - WIDTH


def refused(message):
    return lambda function: MISLEADING.append(pytest.param(rule(function), message, id=function.__name__))


@refused("the parameter `n` has the name of a size")
def attribute_named_like_a_declared_size(n: Int, x: Tensor = tensor(n)):
    return Rewrite(slice(x, 0, n), x)


@refused("the parameter `n` has the name of a size")
def attribute_named_like_a_size_in_the_body(n: Int, x: Tensor):
    return Rewrite(slice(x, n - WIDTH, x.shape), x)


@refused("the parameter `A` has the name of a size or a group")
def list_named_like_the_default_group(A: Axes, x: Tensor):
    return Rewrite(reverse(x, A), reverse(x, x.shape))


@refused("the parameter `k` has the name of a size")
def attribute_named_like_a_size_that_the_body_makes(k: Int, x: Tensor = tensor(n)):
    return Rewrite(slice(x, k - sizes("k")[0], n), x)


@refused("the parameter `n` has the name of a size")
def attribute_named_like_a_size_in_a_helper(n: Int, x: Tensor):
    return Rewrite(slice(x, past_the_width(n), x.shape), x)


@refused("the parameter `K` has the name of a size")
def attributes_named_like_the_sizes_that_name_an_axis(K: Ints, v: Scalar):
    [others] = groups("K", like=groups("A")[0])
    return Rewrite(splat(v, K), splat(v, others))


@refused("the parameter `B` has the name of a size or a group")
def list_named_like_a_group(B: Axes, x: Tensor, y: Tensor = tensor(B)):
    return Rewrite(reverse(x, B), x, when=[length(y.shape) == 0])


@refused("two different symbols are named `B`")
def sizes_of_two_groups_under_one_name(x: Tensor = tensor(B), y: Tensor = tensor(*groups("B", like=groups("A")[0]))):
    return Rewrite(dot(-x, -y), dot(x, y))


@refused("has no axis -1")
def last_axis_of_a_plain_tensor(x: Tensor, p: Permutation):
    return Rewrite(sum_over(transpose(x, p), -1), sum_over(x, -1))


@refused("has no axis 0")
def first_size_of_a_plain_tensor(x: Tensor, d: Axes):
    return Rewrite(reverse(x, d), x, when=[x.shape[0] == 1])


@refused("has no entry 0")
def first_entry_of_a_list(p: Permutation = over(B), x: Tensor = tensor(B)):
    return Rewrite(transpose(x, p), x, when=[increasing(p[0])])


@refused("names no axes")
def attribute_as_a_permutation(x: Tensor, p: Ints):
    return Rewrite(transpose(transpose(x, p), p), x)


@refused("Python cannot loop over them")
def product_of_a_group_s_sizes(x: Tensor):
    return Rewrite(reshape(x, math.prod(x.shape)), x)


@refused("Python cannot loop over them")
def sum_of_a_group_s_sizes(x: Tensor):
    return Rewrite(reshape(x, sum(x.shape)), x)


@refused("NumPy cannot compute")
def numpy_on_a_shape(x: Tensor):
    return Rewrite(reshape(x, np.prod(x.shape)), x)


@refused("NumPy cannot compute")
def numpy_on_a_tensor(x: Tensor):
    return Rewrite(np.max(-x), -np.max(x))


@refused("to join shapes, list them")
def shapes_joined_as_tuples(v: Scalar, x: Tensor):
    return Rewrite(splat(v, x.shape + (1,)), pad(splat(v, x.shape), v, 0, 1))  # noqa: RUF005


@refused("expected one number")
def attribute_for_each_axis_as_an_element(s: Ints, x: Tensor):
    return Rewrite(x + s - s, x)


@refused("has no result 1")
def places_from_a_sort_of_one_operand(x: Tensor = tensor(n)):
    return Rewrite(*[sort(x, 0, lambda a, b: a < b, result) for result in (0, 1)])


@refused("must come from axes")
def list_declared_as_an_axis_is(d: Axes = over(B), x: Tensor = tensor(B)):
    return Rewrite(reverse(x, d), x)


@refused("must come from over")
def permutation_declared_as_a_list_is(p: Permutation = axes(into=B), x: Tensor = tensor(B)):
    return Rewrite(transpose(x, p), x)


@refused("declare it `Ints`")
def one_attribute_for_a_group(k: Int = over(B), x: Tensor = tensor(B)):
    return Rewrite(pad(x, 0, k, -k), x)


@refused("cannot have the shape")
def scalar_with_axes(v: Scalar = tensor(n)):
    return Rewrite(copy(v), v)


@refused("`fits` is about integer types")
def float_that_holds_a_number(k: Int, x: Tensor = tensor(n, dtype=f32)):
    return Rewrite(pad(x, 0, minimum(k, 0), 0), x, when=[fits(k, x)])


@refused("cannot pair the axes")
def right_side_whose_sizes_cannot_be_computed(
    slot=one_of(0, 1), s: Ints = over(B, *groups("C")), x: Tensor = tensor(B)
):
    return Rewrite(copy(x), pad(x, 0, s[0] - s[slot], 0))


@refused("put each comparison in parentheses")
def and_before_a_comparison(a: Int, b: Int, x: Tensor = tensor(n)):
    return Rewrite(pad(x, 0, a, b), x, when=[(a == 0) & b == 0])


@refused("is a number, not a condition")
def python_truth_value_inverted_within_a_condition(x: Tensor = tensor(n)):
    return Rewrite(x + 0, x, when=[~((n >= 1) & ~int(x.dtype.is_float))])


@refused("is symbolic")
def membership(k: Int, x: Tensor = tensor(n)):
    return Rewrite(pad(x, 0, k, 0), x, when=[k in (0, 1)])


@refused("is symbolic")
def python_s_max_of_sizes(k: Int, x: Tensor = tensor(n)):
    return Rewrite(slice(x, 0, max(k, n)), x)


@refused("not offsets")
def reducer_that_reads_its_argument_as_an_offset(x: Tensor = tensor(n, dtype=s32)):
    return Rewrite(*[reduce(y, lambda _, b: literal(offset(b), b), 0, 0) for y in (x, -x)])


@refused("expected Python names")
def size_named_like_an_index_of_the_proof(x: Tensor):
    [first] = sizes("i'0")
    return Rewrite(x + first, x)


@refused("is a number, not a condition")
def number_as_a_condition(s: Int, x: Tensor = tensor(n)):
    return Rewrite(slice(x, s, n), x, when=[s % 2])


@refused("is a number, not a condition")
def python_truth_value_inverted(x: Tensor):
    return Rewrite(x + 0, x, when=[~int(x.dtype.is_float)])


@refused("is symbolic")
def chained_comparison(s: Int, x: Tensor = tensor(n)):
    return Rewrite(slice(x, s, n), x, when=[0 <= s <= 0])


@refused("is symbolic")
def branch_on_a_size(x: Tensor = tensor(n)):
    return Rewrite(reverse(x, 0), x if n == 1 else reverse(x, 0))


@refused("whose entries cannot be set")
def axis_out_of_range(a: Axis, x: Tensor):
    return Rewrite(reverse(reverse(x, a), a), reverse(reverse(x, a.set(0, 7)), a.set(0, 7)))


@refused("is computed from dimension numbers")
def arithmetic_on_a_permutation(p: Permutation, x: Tensor):
    return Rewrite(transpose(x, length(p) - 1 - p), x)


@refused("`i`, which is known only at run time")
def offset_as_an_attribute(i: Offsets, k: Ints, x: Tensor):
    return Rewrite(dynamic_slice(x, i, k), window(x, clamp(0, exact(i), x.shape - k), k))


@refused("`offset` takes a scalar")
def tensor_as_an_offset(i: Tensor = tensor(B, dtype=s32), x: Tensor = tensor(n)):
    return Rewrite(dynamic_slice(x, offset(i), n), x)


@refused("where one of type s32 is needed")
def offsets_of_two_types(i: Scalar = tensor(dtype=s32), j: Scalar = tensor(dtype=s8), x: Tensor = tensor(n)):
    return Rewrite(dynamic_slice(x, offset(i) + offset(j), n), x)


@refused("on its own arguments, not `c`")
def reducer_that_reads_an_input(c: Scalar, x: Tensor = tensor(n)):
    return Rewrite(reduce(x, reducer(lambda a, b: a + b * c), 0, 0), c)


@refused("on its own arguments, not")
def reducer_within_a_reducer(x: Tensor = tensor(n)):
    outer = reducer(lambda a, b: reduce(splat(b, 2), reducer(lambda c, _: c + a), b, 0))
    return Rewrite(reduce(x, outer, 0, 0), reduce(x, reducer(lambda _, b: b * 4), 0, 0))


@pytest.mark.parametrize(("misleading", "message"), MISLEADING)
def test_it_is_refused(misleading, message):
    with pytest.raises(InputError, match=message):
        prove_rule(misleading, Budget.start())
