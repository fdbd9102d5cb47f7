"""Ops that make elements, or move them without looking at them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..errors import UnsupportedError
from ..graph import Node
from ..symbolic.term import Term
from .limits import UndefinedError
from .numbers import bitcast_convert, convert
from .table import Array, inverse, kernel


@kernel("constant")
def constant(node: Node) -> Array:
    return node.attrs["value"].array


@kernel("scalar")
def scalar(node: Node) -> Array:
    from ..symbolic.evaluate import evaluate  # which itself computes with the executor

    value: Term = node.attrs["value"]
    if value.free:
        raise UnsupportedError(f"the scalar {value}, whose variables have no values")
    return evaluate(value)


@kernel("iota")
def iota(node: Node) -> Array:
    dtype, dims, _ = node.array
    axis = node.attrs["dimension"]
    counting = convert(np.arange(dims[axis]), dtype)
    return np.broadcast_to(counting.reshape(dims[axis], *[1] * (len(dims) - axis - 1)), dims)


@kernel("broadcast")
def broadcast(node: Node, x: Array) -> Array:
    dims, axes = node.array.dims, node.attrs["dimensions"]
    if not dims:
        return x
    with_units = [size if axis in axes else 1 for axis, size in enumerate(dims)]
    return np.broadcast_to(x.transpose(inverse(axes)).reshape(with_units), dims)


@kernel("transpose")
def transpose(node: Node, x: Array) -> Array:
    return x.transpose(node.attrs["dimensions"])


@kernel("reshape")
def reshape(node: Node, x: Array) -> Array:
    return x if node.array.dims == node.operands[0].array.dims else x.reshape(node.array.dims)


@kernel("bitcast")
def bitcast(node: Node, x: Array) -> Array:
    """Lays the operand out in memory, and reads that memory under the result's layout."""
    old, new = node.operands[0].array, node.array
    if not (old.is_packed and new.is_packed):
        raise UnsupportedError("a bitcast under a tiled, padded or sparse layout")
    if old.dtype.bits != new.dtype.bits:
        raise UnsupportedError("a bitcast between element types of different widths")
    if not old.dims and not new.dims:
        return bitcast_convert(x, new.dtype)
    memory = x.transpose(old.major_to_minor).reshape([new.dims[axis] for axis in new.major_to_minor])
    return bitcast_convert(memory, new.dtype).transpose(inverse(new.major_to_minor))


@kernel("reverse")
def reverse(node: Node, x: Array) -> Array:
    return np.flip(x, tuple(node.attrs["dimensions"]))


@kernel("slice")
def static_slice(node: Node, x: Array) -> Array:
    return x[tuple(map(slice, node.attrs["start"], node.attrs["limit"], node.attrs["stride"]))]


@kernel("concatenate")
def concatenate(node: Node, *arrays: Array) -> Array:
    return np.concatenate(arrays, node.attrs["dimension"])


@kernel("pad")
def pad(node: Node, x: Array, fill: Array) -> Array:
    result = np.full(node.array.dims, fill, x.dtype)
    sources: list[slice] = []
    targets: list[slice] = []
    for size, room, low, gap in zip(x.shape, result.shape, node.attrs["low"], node.attrs["interior"], strict=True):
        cropped = len(range(low, 0, gap + 1))
        places = range(low, room, gap + 1)[cropped:size]
        if not places:
            return result
        sources.append(slice(cropped, cropped + len(places)))
        targets.append(slice(places[0], places[-1] + 1, gap + 1))
    result[tuple(targets)] = x[tuple(sources)]
    return result


def _clamped_window(x: Array, starts: Sequence[Array], sizes: Sequence[int]) -> tuple[slice, ...]:
    corner = [max(0, min(int(start), room - size)) for start, room, size in zip(starts, x.shape, sizes, strict=True)]
    return tuple([slice(start, start + size) for start, size in zip(corner, sizes, strict=True)])


@kernel("dynamic-slice")
def dynamic_slice(node: Node, x: Array, *starts: Array) -> Array:
    return x[_clamped_window(x, starts, node.array.dims)]


@kernel("dynamic-update-slice")
def dynamic_update_slice(node: Node, x: Array, update: Array, *starts: Array) -> Array:
    result = x.copy()
    result[_clamped_window(x, starts, update.shape)] = update
    return result


@kernel("tile")
def tile(node: Node, x: Array, *scalars: Array) -> Array:
    sizes = node.array.dims
    if 0 in sizes:
        return np.empty(sizes, x.dtype)
    offsets, strides = list(map(int, scalars[: x.ndim])), list(map(int, scalars[x.ndim :]))
    steps = [1 if size == 1 else stride for stride, size in zip(strides, sizes, strict=True)]
    if all(offset >= 0 for offset in offsets) and all(step >= 1 for step in steps):
        axes = zip(offsets, steps, sizes, strict=True)
        result = x[tuple([slice(offset, offset + stride * size, stride) for offset, stride, size in axes])]
        if result.shape == sizes:
            return result
    raise UndefinedError(f"a tile of sizes {list(sizes)} at {offsets} with strides {strides} leaves {list(x.shape)}")
