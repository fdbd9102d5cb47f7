"""A rule that would mean something other than what it seems to say is refused."""

import pytest
from rewright.ir.dtypes import s8, s32
from rewright.ir.errors import InputError
from rewright.rules import (
    Axes,
    Axis,
    Int,
    Ints,
    Offsets,
    Permutation,
    Rewrite,
    Scalar,
    Tensor,
    clamp,
    dynamic_slice,
    exact,
    groups,
    length,
    offset,
    reduce,
    reducer,
    reverse,
    rule,
    sizes,
    slice,
    splat,
    tensor,
    transpose,
    window,
)
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.settings import Budget

[B], [n] = groups("B"), sizes("n")
WIDTH = n
MISLEADING = []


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
