"""Reductions, dots and convolutions."""

from __future__ import annotations

from typing import TypeAlias

from ...ir.dtypes import DType
from ...ir.errors import InputError, ShapeError
from ...ir.ops import make
from ...ir.ops.contractions import ConvolutionDims
from ...ir.ops.reductions import Window
from ...ir.symbolic.dimensions import pick
from ...ir.symbolic.flat import Index
from .arithmetic import add, type_of
from .functions import ReducerLike, reducer
from .ints import AxesLike, Condition, Ints, IntsLike, locate, locate_or_all, one_number, per_axis, terms_of, truths_of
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
def dot(x: Tensor, y: Tensor, contract: Paired = (), batch: Paired = (), to: DType | str | None = None) -> Tensor:
    """The result has the batch axes, then the others of `x`, then those of `y`. Its type is `to`, or that of `x`."""
    attrs = {}
    for name, axes in (("contracting", contract), ("batch", batch)):
        if isinstance(axes, tuple) and len(axes) not in (0, 2):
            raise InputError("a tuple is the left operand's axes and the right's; for axes of both, give a list")
        left, right = axes if isinstance(axes, tuple) and axes else (axes, axes)
        attrs |= {f"lhs_{name}": locate(x.dims, left), f"rhs_{name}": locate(y.dims, right)}
    return Tensor(make("dot", x.node, y.node, dtype=type_of(x if to is None else to), **attrs))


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
    inputs, kernels = locate_or_all(x.dims, input), locate_or_all(w.dims, kernel)
    if min(len(inputs), len(kernels)) < 2:
        raise ShapeError("a convolution's operands need two axes before the spatial ones")
    frame = pick(x.dims, inputs) if output_like is None else terms_of(output_like)
    outputs = locate_or_all(frame, output)
    taps = pick(w.dims, kernels[2:])
    return Tensor(
        make(
            "convolution",
            x.node,
            w.node,
            dtype=x.node.array.dtype,
            labels=ConvolutionDims(inputs, kernels, outputs),
            window=_window(taps, Ints(taps), stride, low, high, base_dilation, window_dilation),
            reversal=per_axis(truths_of(reversal), taps, "reversal"),
            feature_groups=one_number(feature_groups),
            batch_groups=one_number(batch_groups),
        )
    )
