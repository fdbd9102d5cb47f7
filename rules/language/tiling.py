"""MLIR's tensor ops that HLO lacks."""

from __future__ import annotations

from ...ir.ops import make
from ...ir.symbolic.dimensions import pick
from .ints import AxesLike, IntsLike, locate, locate_or_all, per_axis, terms_of
from .tensors import Tensor, TensorLike, pattern_op, scalar


@pattern_op
def insert(x: Tensor, update: Tensor, start: IntsLike, stride: IntsLike = 1) -> Tensor:
    """`x` with a strided region, which must be in range, overwritten."""
    starts, strides = per_axis(start, x.dims, "start"), per_axis(stride, x.dims, "stride")
    return Tensor(make("insert", x.node, update.node, start=starts, stride=strides))


@pattern_op
def repeat(x: Tensor, times: IntsLike) -> Tensor:
    """Copies of `x` side by side along each axis."""
    return Tensor(make("repeat", x.node, times=per_axis(times, x.dims, "times")))


@pattern_op
def patches(x: Tensor, size: IntsLike, stride: IntsLike, dilation: IntsLike, on: AxesLike) -> Tensor:
    """Every window that fits along the axes `on`. The axes within a window come last."""
    dimensions = locate(x.dims, on)
    given = {"size": size, "stride": stride, "dilation": dilation}
    attrs = {name: per_axis(value, pick(x.dims, dimensions), name) for name, value in given.items()}
    return Tensor(make("patches", x.node, dimensions=dimensions, layout=None, **attrs))


@pattern_op
def pack(x: Tensor, tiles: IntsLike, value: TensorLike, on: AxesLike | None = None) -> Tensor:
    """`x` padded with `value` and cut into tiles. The axes within a tile come last."""
    dimensions = locate_or_all(x.dims, on)
    sizes = per_axis(tiles, pick(x.dims, dimensions), "tiles")
    return Tensor(make("pack", x.node, scalar(value, x.node.array.dtype), dimensions=dimensions, tiles=sizes))


@pattern_op
def unpack(y: Tensor, shape: IntsLike) -> Tensor:
    """Undoes a `pack` of every axis, and trims to `shape`."""
    return Tensor(make("unpack", y.node, dims=terms_of(shape)))
