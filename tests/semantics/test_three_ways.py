"""Random nodes of every op: the index function and real XLA must both agree with the executor.

`REWRIGHT_CASES=20 pytest tests/semantics` draws 20 times as many.
"""

import math
from collections import Counter
from inspect import signature
from random import Random

import numpy as np
import pytest
from rewright.ir import dtypes
from rewright.ir.executor import KERNELS
from rewright.ir.graph import all_nodes
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.ops import families, make
from rewright.ir.ops.derived import LOWERINGS
from rewright.ir.ops.registry import INDEX_RULES, SHAPE_RULES
from rewright.ir.shapes import Shape
from rewright.verify.fuzzing.nodes import MAKERS
from support.three_ways import SCALE, SUMS, Cases, differing

ALL_TYPES = [dtype for dtype in dtypes.DTYPES.values() if dtype is not dtypes.token]
# In narrower floats even sums of small integers round, and so depend on their order.
SUM_TYPES = [dtype for dtype in ALL_TYPES if not dtype.is_float or dtype.bits >= 32]
XLA_TYPES = [dtypes.named(name) for name in ("pred", "s8", "u8", "s32", "u32", "s64", "u64", "f32", "f64")]
HALF_TYPES = [dtypes.f16, dtypes.bf16]

APPROXIMATE = {
    *("exponential", "exponential-minus-one", "log", "log-plus-one", "logistic", "rsqrt", "cbrt"),
    *("sine", "cosine", "tan", "tanh", "erf", "power", "atan2"),
}
NOT_RUN_BY_XLA = {
    "tile": "is not one of XLA's ops",
    "bitcast": "cannot pass through StableHLO, which has no layouts",
    "fusion": "cannot hold the barriers that keep XLA from rewriting",
    **dict.fromkeys(("asin", "acos", "sinh", "cosh", "asinh", "acosh", "atanh"), "has no CPU code of its own"),
}


def test_the_tables_cover_the_same_ops():
    only_in_rules, given = {"apply", *LOWERINGS}, {"parameter"}
    opaque = {"after-all", "cholesky", "custom-call", "fft", "triangular-solve"}
    # The checker looks into these as whole computations, or not at all.
    without_index_rule = {"call", "conditional", "fusion", "select-and-scatter", "tuple", "while"}
    assert set(KERNELS) - opaque == set(SHAPE_RULES) - only_in_rules - given
    assert set(INDEX_RULES) == set(SHAPE_RULES) - without_index_rule
    assert set(MAKERS) == set(KERNELS) - opaque - {"scalar"}


def _taking(rules, parameter):
    return {op for op, rule in rules.items() if parameter in signature(rule).parameters}


def test_the_families_follow_the_rules():
    assert _taking(SHAPE_RULES, "reducer") == families.FOLDS
    assert _taking(SHAPE_RULES, "body") | _taking(SHAPE_RULES, "branches") == families.CONTROL_FLOW | {"map"}
    assert _taking(INDEX_RULES, "output") == families.SEVERAL_RESULTS


@pytest.mark.parametrize("op", sorted(MAKERS))
def test_every_attribute_has_a_spelling_in_hlo(op):
    cases = Cases()
    for seed in range(4 * SCALE):
        cases.add(cases.draw(op, seed, ALL_TYPES))
    assert parse_hlo(print_hlo(cases.module())).entry == cases.module().entry


def _count_agreeing(cases, node, array, seed):
    """Compares a few elements of the node's index function with `array`, and says how many."""
    assert (array.dtype, array.shape) == (node.shape.dtype.numpy, node.shape.dims)
    indices = Random(seed).sample(list(np.ndindex(array.shape)), min(array.size, 5))
    expected = np.array([array[index] for index in indices], array.dtype)
    found = cases.by_index_function(node, indices, symbolic=seed % 2 == 0)
    assert not differing(found, expected).any(), (seed, node, node.attrs, indices, found, expected)
    return len(indices)


@pytest.mark.parametrize("op", sorted(MAKERS.keys() & INDEX_RULES.keys()))
def test_index_function_agrees_with_executor(op):
    compared = 0
    for seed in range((40 if op in SUMS or op == "gather" else 16) * SCALE):
        cases = Cases()
        cases.add(cases.draw(op, seed, SUM_TYPES if op in SUMS else ALL_TYPES))
        for node, array in zip(cases.results, cases.by_executor(), strict=True):
            compared += _count_agreeing(cases, node, array, seed)
    assert compared >= 16


def test_index_functions_compose():
    """Here a bound variable that is captured, or a law that is misapplied, would show."""
    ops = ["reshape", "transpose", "pad", "slice", "reverse", "concatenate", "broadcast", "bitcast", "subtract"]
    ops += ["dynamic-update-slice", "gather", "scatter", "reduce", "reduce-window", "dot", "sort"]
    compared = 0
    for seed in range(60 * SCALE):
        cases = Cases()
        for op in Random(seed).choices(ops, k=3):
            cases.add(cases.draw(op, seed, [dtypes.s32], pool=cases.results))
        compared += _count_agreeing(cases, cases.results[-1], cases.by_executor()[-1], seed)
    assert compared >= 100


def _derived(cases, rng):
    def tensor(dims):
        return cases.given(Shape(dtypes.s32, dims), np.int32(rng.sample(range(10_000), math.prod(dims))).reshape(dims))

    def per_axis(least, greatest):
        return tuple(rng.randint(least, greatest) for _ in range(rank))

    rank = rng.randint(0, 3)
    x, start, stride, tiles = tensor(per_axis(1, 5)), per_axis(0, 1), per_axis(1, 2), per_axis(1, 3)
    dims, axes = x.shape.dims, tuple(rng.sample(range(rank), rng.randint(0, rank)))
    update = tensor(tuple(len(places) for places in map(range, start, dims, stride)))
    counts = tuple(math.ceil(size / tile) for size, tile in zip(dims, tiles, strict=True))
    yield make("insert", x, update, start=start, stride=stride)
    yield make("repeat", x, times=per_axis(0, 2))
    yield make("pack", x, tensor(()), dimensions=axes, tiles=tiles[: len(axes)])
    yield make("unpack", tensor(counts + tiles), dims=dims)
    yield make("vector", entries=tiles, dtype=dtypes.s8)
    windows = {"size": tiles[: len(axes)], "stride": stride[: len(axes)], "dilation": per_axis(1, 2)[: len(axes)]}
    yield make("patches", x, dimensions=axes, **windows)


def test_a_derived_op_agrees_with_its_lowering():
    compared = Counter()
    for seed in range(20 * SCALE):
        cases = Cases()
        for node in _derived(cases, Random(seed)):
            compared[node.op] += _count_agreeing(cases, node, cases.value(LOWERINGS[node.op](node)), seed)
    assert set(+compared) == set(LOWERINGS)


def _constants(node):
    return [inner.attrs["value"].array for inner in all_nodes([node]) if inner.op == "constant"]


def _xla_departs(node, cases):
    """Where XLA's CPU backend, or the way to it, fails or takes another choice than ours. See docs/semantics.md."""
    if any(array.size and np.all((array == 0) & np.signbit(array.real.astype(float))) for array in _constants(node)):
        return True  # a constant that is -0 throughout arrives as +0
    if node.op == "pad":
        return not node.shape.dims  # XLA cannot parse the text that it prints for this
    if node.op == "dot":
        return any(0 in operand.shape.dims for operand in node.operands)  # the compiler divides by zero
    if node.op == "convolution":
        grouped = node.attrs["feature_groups"] * node.attrs["batch_groups"] > 1
        met_by_zeros = node.operands if grouped else node.operands[1:]  # those of padding, or of other groups
        return not all(np.isfinite(cases.value(operand)).all() for operand in met_by_zeros)
    if node.op == "select-and-scatter":
        window = node.attrs["window"]
        return len(window.size) > 1 and any(window.low + window.high)  # ties may then be met in another order
    if node.op == "power" and node.shape.dtype.is_integer:
        return (cases.value(node.operands[1]) >= 64).any()  # only six bits of the exponent are used
    return False


@pytest.mark.parametrize("op", sorted(MAKERS.keys() - NOT_RUN_BY_XLA.keys()))
def test_xla_agrees_with_executor(op):
    cases = Cases()
    for seed in range((12 if op in SUMS or op == "gather" else 3) * SCALE):
        node = cases.draw(op, seed, XLA_TYPES if op in SUMS else XLA_TYPES + HALF_TYPES)
        if not _xla_departs(node, cases):
            cases.add(node)
    assert cases.results
    for node, ours, theirs in zip(cases.results, cases.by_executor(), cases.by_xla(), strict=True):
        if op in ("dot", "convolution"):
            theirs = theirs + theirs.dtype.type(0)  # XLA may leave out the +0 that a sum starts from
        wrong = differing(ours, theirs, ulps=16 if op in APPROXIMATE else 0)
        assert not wrong.any(), (node, node.operands, node.attrs, ours[wrong], theirs[wrong])
