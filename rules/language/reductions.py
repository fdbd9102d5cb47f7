"""Reductions, dots and convolutions."""

from __future__ import annotations

from typing import TypeAlias

from ...ir.dtypes import DType
from ...ir.errors import ShapeError
from ...ir.ops import make
from ...ir.ops.contractions import ConvolutionDims
from ...ir.ops.reductions import Window
from ...ir.symbolic.dimensions import pick
from ...ir.symbolic.flat import Index
from .arithmetic import add, type_of
from .functions import ReducerLike, reducer
from .ints import AxesLike, Condition, Ints, IntsLike, locate, per_axis, terms_of
from .tensors import Tensor, TensorLike, pattern_op, scalar


@pattern_op
def reduce(x: Tensor, f: ReducerLike, init: TensorLike, axes: AxesLike) -> Tensor:
    dtype = x.node.array.dtype
    dimensions, combiner = locate(x.dims, axes), reducer(f).computation(dtype)
    return Tensor(make("reduce", x.node, scalar(init, dtype), dimensions=dimensions, reducer=combiner))


def sum_over(x: Tensor, axes: AxesLike) -> Tensor:
    return reduce(x, add, 0, axes)


def _window(dims: Index, *attributes: IntsLike) -> Window:
    return Window(*[per_axis(given, dims, name) for name, given in zip(Window._fields, attributes, strict=True)])


@pattern_op
def reduce_window(
    x: Tensor,
    f: ReducerLike,
    init: TensorLike,
    size: IntsLike,
    stride: IntsLike = 1,
    low: IntsLike = 0,
    high: IntsLike = 0,
    base_dilation: IntsLike = 1,
    window_dilation: IntsLike = 1,
) -> Tensor:
    dtype = x.node.array.dtype
    window = _window(x.dims, size, stride, low, high, base_dilation, window_dilation)
    combiner = reducer(f).computation(dtype)
    return Tensor(make("reduce-window", x.node, scalar(init, dtype), window=window, reducer=combiner))


Paired: TypeAlias = "AxesLike | tuple[AxesLike, AxesLike]"
"""Axes that have the same names in both operands; or a tuple of the left's axes and the right's."""


@pattern_op
def dot(
    x: Tensor, y: Tensor, contract: Paired = range(0), batch: Paired = range(0), to: DType | str | None = None
) -> Tensor:
    """The result has the batch axes, then the others of `x`, then those of `y`. Its type is `to`, or that of `x`."""
    attrs = {}
    for name, axes in (("contracting", contract), ("batch", batch)):
        left, right = axes if isinstance(axes, tuple) else (axes, axes)
        attrs |= {f"lhs_{name}": locate(x.dims, left), f"rhs_{name}": locate(y.dims, right)}
    return Tensor(make("dot", x.node, y.node, dtype=type_of(to or x), **attrs))


@pattern_op
def conv(
    x: Tensor,
    w: Tensor,
    stride: IntsLike = 1,
    low: IntsLike = 0,
    high: IntsLike = 0,
    base_dilation: IntsLike = 1,
    window_dilation: IntsLike = 1,
    *,
    reversal: Condition | bool = False,
    feature_groups: IntsLike = 1,
    batch_groups: IntsLike = 1,
    input: AxesLike | None = None,
    kernel: AxesLike | None = None,
    output: AxesLike | None = None,
    output_like: IntsLike | None = None,
) -> Tensor:
    """By default `x` is [batch, feature, spatial], `w` is [output, input, spatial], and the result is like `x`.

    `input`, `kernel` and `output` say where those axes are instead. `output` points into a shape
    with the slots of `output_like`, by default those of `x` in the standard order.
    """
    inputs = locate(x.dims, range(len(x.dims)) if input is None else input)
    kernels = locate(w.dims, range(len(w.dims)) if kernel is None else kernel)
    if min(len(inputs), len(kernels)) < 2:
        raise ShapeError("a convolution's operands need two axes before the spatial ones")
    frame = pick(x.dims, inputs) if output_like is None else terms_of(output_like)
    outputs = locate(frame, range(len(frame)) if output is None else output)
    taps = pick(w.dims, kernels[2:])
    [features], [batches] = terms_of(feature_groups), terms_of(batch_groups)
    return Tensor(
        make(
            "convolution",
            x.node,
            w.node,
            dtype=x.node.array.dtype,
            labels=ConvolutionDims(inputs, kernels, outputs),
            window=_window(taps, Ints(taps), stride, low, high, base_dilation, window_dilation),
            reversal=per_axis(reversal, taps, "reversal"),
            feature_groups=features,
            batch_groups=batches,
        )
    )
