"""Ops that only rules use. Each has an index function of its own, and is built from HLO ops to be run."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ..dtypes import DType, pred, s32
from ..graph import Node
from ..shapes import Shape
from ..symbolic.dimensions import Dims, distinct, length, pick, place, zeros
from ..symbolic.flat import Index, element_count, in_range
from ..symbolic.integers import all_equal, ceil_div, floor_div, floor_mod
from ..symbolic.logic import all_of, both, ite
from ..symbolic.term import Expr
from ..symbolic.values import from_int
from ..symbolic.vectors import at, spread
from .movement import dilated, require_per_axis, undilate
from .reductions import Window
from .registry import Read, Require, index_rule, make, shape_rule
from .sources import constant, require_sizes


def _interleaved(first: Index, second: Index) -> Index:
    return tuple([entry for pair in zip(first, second, strict=True) for entry in pair])


@shape_rule("insert")
def insert_shape(require: Require, x: Shape, update: Shape, *, start: Index, stride: Index) -> Shape:
    """`x` with a strided region overwritten."""
    require(update.dtype is x.dtype, "the update must have the operand's element type")
    require_per_axis(require, x.dims, update=update.dims, start=start, stride=stride)
    axes = zip(start, stride, update.dims, x.dims, strict=True)
    require(all_of(both(s >= 0, t >= 1, s + dilated(k, t) <= n) for s, t, k, n in axes), "the region must be in range")
    return Shape(x.dtype, x.dims)


@index_rule("insert")
def insert_element(read: Read, node: Node, index: Index) -> Expr:
    x, update = node.operands
    axes = zip(index, node.attrs["start"], node.attrs["stride"], update.array.dims, strict=True)
    found = [undilate(i - start, size, stride) for i, start, stride, size in axes]
    return ite(all_of(hit for hit, _ in found), read(update, tuple([k for _, k in found])), read(x, index))


def _lower_insert(node: Node) -> Node:
    (x, update), start, stride = node.operands, node.attrs["start"], node.attrs["stride"]
    axes = zip(x.array.dims, start, update.array.dims, stride, strict=True)
    high, interior = tuple([n - s - dilated(k, t) for n, s, k, t in axes]), tuple([t - 1 for t in stride])
    written = make("broadcast", constant(True), dims=update.array.dims, dimensions=())
    mask, values = (
        make("pad", part, constant(0, dtype), low=start, high=high, interior=interior)
        for part, dtype in ((written, pred), (update, x.array.dtype))
    )
    return make("select", mask, values, x)


@shape_rule("repeat")
def repeat_shape(require: Require, x: Shape, *, times: Index) -> Shape:
    """Copies of `x` side by side along each axis."""
    require_per_axis(require, x.dims, times=times)
    require_sizes(require, times)
    return Shape(x.dtype, tuple([r * n for r, n in zip(times, x.dims, strict=True)]))


@index_rule("repeat")
def repeat_element(read: Read, node: Node, index: Index) -> Expr:
    [x] = node.operands
    return read(x, tuple(map(floor_mod, index, x.array.dims)))


def _lower_repeat(node: Node) -> Node:
    [x] = node.operands
    dims = _interleaved(node.attrs["times"], x.array.dims)
    copies = make("broadcast", x, dims=dims, dimensions=tuple(range(1, len(dims), 2)))
    return make("reshape", copies, dims=node.array.dims)


@shape_rule("pack")
def pack_shape(require: Require, x: Shape, fill: Shape, *, dimensions: Dims, tiles: Index) -> Shape:
    """Some axes padded and cut into tiles. The axes within a tile come last."""
    require(fill.dtype is x.dtype and not fill.dims, "the padding value must be a scalar of the operand's type")
    require(distinct(x.dims, dimensions), "dimensions must be different axes")
    require_per_axis(require, pick(x.dims, dimensions), tiles=tiles)
    require(all_of(tile >= 1 for tile in tiles), "tile sizes must be positive")
    return Shape(x.dtype, (*place(x.dims, dimensions, list(map(ceil_div, pick(x.dims, dimensions), tiles))), *tiles))


@index_rule("pack")
def pack_element(read: Read, node: Node, index: Index) -> Expr:
    (x, fill), dimensions = node.operands, node.attrs["dimensions"]
    outer, inner = index[: x.array.rank], index[x.array.rank :]
    tiled = [q * tile + t for q, tile, t in zip(pick(outer, dimensions), node.attrs["tiles"], inner, strict=True)]
    inside = in_range(tiled, pick(x.array.dims, dimensions))
    return ite(inside, read(x, place(outer, dimensions, tiled)), read(fill, ()))


def _lower_pack(node: Node) -> Node:
    (x, fill), dimensions = node.operands, node.attrs["dimensions"]
    rank = x.array.rank
    counts, tiles = node.array.dims[:rank], place((1,) * rank, dimensions, node.attrs["tiles"])
    high = tuple([q * tile - n for q, tile, n in zip(counts, tiles, x.array.dims, strict=True)])
    padded = make("pad", x, fill, low=(0,) * rank, high=high, interior=(0,) * rank)
    inner = [*dimensions, *(axis for axis in range(rank) if axis not in dimensions)]
    order = (*range(0, 2 * rank, 2), *(2 * axis + 1 for axis in inner))
    moved = make("transpose", make("reshape", padded, dims=_interleaved(counts, tiles)), dimensions=order)
    return moved if moved.shape == node.shape else make("reshape", moved, dims=node.array.dims)


@shape_rule("unpack")
def unpack_shape(require: Require, y: Shape, *, dims: Index) -> Shape:
    """Undoes a `pack` of every axis, and trims the padding."""
    counts, tiles = y.dims[: len(dims)], y.dims[len(dims) :]
    require_per_axis(require, dims, counts=counts, tiles=tiles)
    require_sizes(require, dims)
    require(all_of(tile >= 1 for tile in tiles), "tile sizes must be positive")
    require(all_equal(tuple(map(ceil_div, dims, tiles)), counts), "the result must need exactly these tiles")
    return Shape(y.dtype, dims)


@index_rule("unpack")
def unpack_element(read: Read, node: Node, index: Index) -> Expr:
    [y] = node.operands
    tiles = y.array.dims[len(index) :]
    return read(y, (*map(floor_div, index, tiles), *map(floor_mod, index, tiles)))


def _lower_unpack(node: Node) -> Node:
    [y], rank = node.operands, node.array.rank
    moved = make("transpose", y, dimensions=_interleaved(tuple(range(rank)), tuple(range(rank, 2 * rank))))
    whole = make("reshape", moved, dims=tuple([y.array.dims[k] * y.array.dims[rank + k] for k in range(rank)]))
    return make("slice", whole, start=(0,) * rank, limit=node.array.dims, stride=(1,) * rank)


@shape_rule("vector")
def vector_shape(require: Require, *, entries: Index, dtype: DType) -> Shape:
    """Sizes or attributes as a constant of rank 1."""
    return Shape(dtype, (length(entries, range(len(entries))),))


@index_rule("vector")
def vector_element(read: Read, node: Node, index: Index) -> Expr:
    entries, [position] = node.attrs["entries"], index
    chosen: Expr = 0
    for slot, entry in enumerate(entries):
        within = position - length(entries, range(slot))
        chosen = ite(within >= 0, at(entry, within), chosen)
    return from_int(chosen, node.array.dtype)


def _lower_vector(node: Node) -> Node:
    dtype = node.array.dtype
    return constant([dtype.wrap(entry) if dtype.is_integer else entry for entry in node.attrs["entries"]], dtype)


@shape_rule("patches")
def patches_shape(
    require: Require, x: Shape, *, dimensions: Dims, size: Index, stride: Index, dilation: Index
) -> Shape:
    """Every window that fits along some axes. The axes within a window come last."""
    require(distinct(x.dims, dimensions), "dimensions must be different axes")
    unpadded, ones = zeros(size), tuple([spread(k, 1) for k in size])
    counts = Window(size, stride, unpadded, unpadded, ones, dilation).result_dims(require, pick(x.dims, dimensions))
    return Shape(x.dtype, (*place(x.dims, dimensions, counts), *size))


@index_rule("patches")
def patches_element(read: Read, node: Node, index: Index) -> Expr:
    [x], attrs = node.operands, node.attrs
    outer, tap = index[: x.array.rank], index[x.array.rank :]
    axes = zip(pick(outer, attrs["dimensions"]), attrs["stride"], tap, attrs["dilation"], strict=True)
    return read(x, place(outer, attrs["dimensions"], [p * t + k * d for p, t, k, d in axes]))


def _lower_patches(node: Node) -> Node:
    """A gather of single elements from the flattened operand."""
    [x], attrs, dims = node.operands, node.attrs, node.array.dims
    if 0 in dims:
        return make("broadcast", constant(0, x.array.dtype), dims=dims, dimensions=())
    coordinates = list(np.indices(dims))
    for tap, (axis, t, d) in enumerate(zip(attrs["dimensions"], attrs["stride"], attrs["dilation"], strict=True)):
        coordinates[axis] = coordinates[axis] * t + coordinates[x.array.rank + tap] * d
    positions = constant(np.ravel_multi_index(coordinates[: x.array.rank], x.array.dims), s32)
    numbers = {"window_dims": (), "collapsed_dims": (0,), "index_map": (0,), "index_vector_dim": len(dims)}
    flat = make("reshape", x, dims=(element_count(x.array.dims),))
    return make("gather", flat, positions, layout=None, sizes=(1,), **numbers)


LOWERINGS: dict[str, Callable[[Node], Node]] = {
    "insert": _lower_insert,
    "repeat": _lower_repeat,
    "pack": _lower_pack,
    "unpack": _lower_unpack,
    "vector": _lower_vector,
    "patches": _lower_patches,
}
