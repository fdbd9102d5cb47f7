"""Dot and convolution: sums of products."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from ..dtypes import DType, bf16
from ..errors import UnsupportedError
from ..graph import Node
from ..shapes import Shape
from ..symbolic import values
from ..symbolic.dimensions import Dims, blank, distinct, pick, place, rest, zeros
from ..symbolic.flat import Index
from ..symbolic.integers import all_equal, equal, floor_div, floor_mod
from ..symbolic.logic import both, either, ite
from ..symbolic.term import Expr, Term
from ..symbolic.values import Fold, Operation
from .movement import require_per_axis, require_permutation
from .reductions import Window, binary_computation, variables_over
from .registry import Read, Require, index_rule, shape_rule


def _precedence(dtype: DType) -> tuple[bool, bool, int, bool]:
    """XLA ranks floats by their range first, which puts bf16 above f16."""
    return dtype.is_complex, dtype.is_float, dtype.bits, dtype is bf16


def accumulator(result: DType, *operands: DType) -> DType:
    """The type that the sum is taken in. As in XLA, a narrower result is converted from it afterwards."""
    types = list(dict.fromkeys((result, *operands)))
    if not any(dtype.members for dtype in types):
        return max(types, key=_precedence)
    choices = list(product(*[dtype.choices for dtype in types]))
    for position, dtype in enumerate(types):
        if all(_precedence(choice[position]) == max(map(_precedence, choice)) for choice in choices):
            return dtype
    raise UnsupportedError(f"a sum of products whose widest type may be any of {', '.join(map(str, types))}")


def _sum_of_products(result: DType, over: tuple[Term, ...], extents: Index, guard: Expr, *factors: Expr) -> Expr:
    dtype = accumulator(result, *map(values.dtype_of, factors))
    term = values.apply(Operation("multiply"), dtype, *[values.convert(factor, dtype) for factor in factors])
    total = Fold(binary_computation("add", dtype), over, extents, guard, (values.number(0, dtype),), (term,))
    return values.convert(total.close(), result)


@shape_rule("dot")
def dot_shape(
    require: Require,
    x: Shape,
    y: Shape,
    *,
    dtype: DType,
    lhs_batch: Dims = (),
    rhs_batch: Dims = (),
    lhs_contracting: Dims = (),
    rhs_contracting: Dims = (),
) -> Shape:
    left, right = (*lhs_batch, *lhs_contracting), (*rhs_batch, *rhs_contracting)
    require(len(lhs_batch) == len(rhs_batch), "both operands must have as many batch dimensions")
    require(len(left) == len(right), "both operands must have as many contracting dimensions")
    require(both(distinct(x.dims, left), distinct(y.dims, right)), "dimensions must be different axes")
    require(all_equal(pick(x.dims, left), pick(y.dims, right)), "paired dimensions must have the same sizes")
    return Shape(dtype, (*pick(x.dims, (*lhs_batch, *rest(x.dims, left))), *pick(y.dims, rest(y.dims, right))))


@index_rule("dot")
def dot_element(read: Read, node: Node, index: Index) -> Expr:
    extents = pick(node.operands[0].array.dims, node.attrs["lhs_contracting"])
    over = variables_over(extents)
    count = len(node.attrs["lhs_batch"])
    batch, free = index[:count], index[count:]
    factors: list[Expr] = []
    for operand, side in zip(node.operands, ("lhs", "rhs"), strict=True):
        dims, paired = operand.array.dims, (*node.attrs[f"{side}_batch"], *node.attrs[f"{side}_contracting"])
        own = rest(dims, paired)
        factors.append(read(operand, place(zeros(dims), (*paired, *own), (*batch, *over, *free[: len(own)]))))
        free = free[len(own) :]
    return _sum_of_products(node.array.dtype, over, extents, True, *factors)


class ConvolutionDims(NamedTuple):
    """Where each axis is. The input and output list batch, feature, then the spatial axes;
    the kernel lists output feature, input feature, then the spatial axes."""

    input: Dims
    kernel: Dims
    output: Dims


@shape_rule("convolution")
def convolution_shape(
    require: Require,
    x: Shape,
    w: Shape,
    *,
    dtype: DType,
    labels: ConvolutionDims,
    window: Window,
    reversal: Index,
    feature_groups: Expr = 1,
    batch_groups: Expr = 1,
) -> Shape:
    require(len(labels.input) == len(labels.kernel) == len(labels.output) >= 2, "ranks must agree, and be at least 2")
    for dims, order in zip((x.dims, w.dims, blank(labels.output, len(labels.output))), labels, strict=True):
        require_permutation(require, dims, order, "dim_labels")
    batch, features, *spatial = pick(x.dims, labels.input)
    outputs, inputs, *taps = pick(w.dims, labels.kernel)
    require(both(feature_groups >= 1, batch_groups >= 1), "group counts must be positive")
    require(either(equal(feature_groups, 1), equal(batch_groups, 1)), "only one group count may exceed 1")
    require(equal(features, inputs * feature_groups), "input features must be the kernel's times the feature groups")
    for total, groups in ((batch, batch_groups), (outputs, batch_groups), (outputs, feature_groups)):
        require(equal(floor_mod(total, groups), 0), "group counts must divide the batch and the output features")
    require(all_equal(tuple(taps), window.size), "the window must have the kernel's spatial sizes")
    require_per_axis(require, window.size, reversal=reversal)
    sizes = (floor_div(batch, batch_groups), outputs, *window.result_dims(require, tuple(spatial)))
    return Shape(dtype, place(blank(labels.output, len(labels.output)), labels.output, sizes))


@index_rule("convolution")
def convolution_element(read: Read, node: Node, index: Index) -> Expr:
    """As in XLA's evaluator, a tap on padding or on a hole is skipped, not multiplied by zero."""
    (x, w), attrs = node.operands, node.attrs
    labels: ConvolutionDims = attrs["labels"]
    window: Window = attrs["window"]
    batch, _, *spatial = pick(x.array.dims, labels.input)
    outputs, inputs, *_ = pick(w.array.dims, labels.kernel)
    sample, output, *position = pick(index, labels.output)

    def group(count: Expr) -> Expr:
        return 0 if count == 1 else floor_div(output, floor_div(outputs, count))

    extents = (inputs, *window.size)
    channel, *tap = over = variables_over(extents)
    hit, source = window.source(tuple(spatial), tuple(position), tuple(tap))
    row = group(attrs["batch_groups"]) * floor_div(batch, attrs["batch_groups"]) + sample
    weight = [ite(flipped, n - 1 - k, k) for flipped, n, k in zip(attrs["reversal"], window.size, tap, strict=True)]
    feature = group(attrs["feature_groups"]) * inputs + channel
    left = read(x, place(zeros(x.array.dims), labels.input, (row, feature, *source)))
    right = read(w, place(zeros(w.array.dims), labels.kernel, (output, channel, *weight)))
    return _sum_of_products(node.array.dtype, over, extents, hit, left, right)
