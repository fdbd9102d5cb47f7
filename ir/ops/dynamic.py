"""Slices at offsets that are known only at run time."""

from __future__ import annotations

from collections.abc import Sequence

from ..graph import Node
from ..shapes import Shape
from ..symbolic.flat import Index, in_range
from ..symbolic.integers import clamp, equal
from ..symbolic.logic import all_of, any_of, both, either, ite
from ..symbolic.term import Expr
from ..symbolic.values import to_int
from .movement import require_per_axis
from .registry import Read, Require, domain_rule, index_rule, shape_rule


def _require_offsets(require: Require, offsets: Sequence[Shape], count: int) -> None:
    require(len(offsets) == count, f"takes {count} index operands, not {len(offsets)}")
    require(all(not o.dims and o.dtype.is_integer for o in offsets), "index operands must be integer scalars")
    require(len({offset.dtype for offset in offsets}) <= 1, "index operands must have one type")


def require_window(require: Require, x: Shape, sizes: Index) -> None:
    require_per_axis(require, x.dims, sizes=sizes)
    fits = all_of(both(k >= 0, k <= n) for k, n in zip(sizes, x.dims, strict=True))
    require(fits, "the window must fit in the operand")


def _integers(read: Read, scalars: Sequence[Node]) -> Index:
    return tuple([to_int(read(scalar, ())) for scalar in scalars])


def clamped(starts: Index, dims: Index, sizes: Index) -> Index:
    """The nearest starts at which a window of these sizes is in range."""
    return tuple([0 if n == k else clamp(0, start, n - k) for start, n, k in zip(starts, dims, sizes, strict=True)])


@shape_rule("dynamic-slice")
def dynamic_slice_shape(require: Require, x: Shape, *starts: Shape, sizes: Index) -> Shape:
    _require_offsets(require, starts, x.rank)
    require_window(require, x, sizes)
    return Shape(x.dtype, sizes)


@index_rule("dynamic-slice")
def dynamic_slice_element(read: Read, node: Node, index: Index) -> Expr:
    x, *starts = node.operands
    corner = clamped(_integers(read, starts), x.array.dims, node.array.dims)
    return read(x, tuple([start + i for start, i in zip(corner, index, strict=True)]))


@shape_rule("dynamic-update-slice")
def dynamic_update_slice_shape(require: Require, x: Shape, update: Shape, *starts: Shape) -> Shape:
    require(update.dtype is x.dtype, "the update must have the operand's element type")
    _require_offsets(require, starts, x.rank)
    require_window(require, x, update.dims)
    return Shape(x.dtype, x.dims)


@index_rule("dynamic-update-slice")
def dynamic_update_slice_element(read: Read, node: Node, index: Index) -> Expr:
    x, update, *starts = node.operands
    corner = clamped(_integers(read, starts), x.array.dims, update.array.dims)
    within = tuple([i - start for start, i in zip(corner, index, strict=True)])
    return ite(in_range(within, update.array.dims), read(update, within), read(x, index))


@shape_rule("tile")
def tile_shape(require: Require, x: Shape, *offsets_and_strides: Shape, sizes: Index) -> Shape:
    """A strided window. Its operands are the tensor, an offset per axis, then a stride per axis."""
    _require_offsets(require, offsets_and_strides, 2 * x.rank)
    require_window(require, x, sizes)
    return Shape(x.dtype, sizes)


def _tile_axes(read: Read, node: Node) -> list[tuple[Expr, Expr]]:
    scalars, rank = _integers(read, node.operands[1:]), node.array.rank
    return list(zip(scalars[:rank], scalars[rank:], strict=True))


@index_rule("tile")
def tile_element(read: Read, node: Node, index: Index) -> Expr:
    axes = zip(_tile_axes(read, node), index, strict=True)
    return read(node.operands[0], tuple([offset + stride * i for (offset, stride), i in axes]))


@domain_rule("tile")
def tile_domain(read: Read, node: Node) -> Expr:
    """As in MLIR, nothing is clamped: a tile must be empty, or step forward and stay in range.

    An axis of size 1 takes no step, so its stride may be anything.
    """
    axes = zip(_tile_axes(read, node), node.array.dims, node.operands[0].array.dims, strict=True)
    inside = all_of(
        both(offset >= 0, either(stride >= 1, equal(k, 1)), offset + stride * (k - 1) < n)
        for (offset, stride), k, n in axes
    )
    return either(any_of(equal(k, 0) for k in node.array.dims), inside)
