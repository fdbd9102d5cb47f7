"""Ops that move elements by attributes alone."""

from __future__ import annotations

from ..dtypes import DType
from ..errors import UnsupportedError
from ..graph import Node
from ..shapes import AnyShape, Shape
from ..symbolic import values
from ..symbolic.dimensions import Dim, Dims, covers, distinct, mask, pick, place, zeros
from ..symbolic.flat import Index, element_count, reindex
from ..symbolic.integers import all_equal, below, ceil_div, equal, floor_div, floor_mod, maximum
from ..symbolic.logic import all_of, both, ite
from ..symbolic.term import Expr, group_of
from .registry import Read, Require, index_rule, shape_rule
from .sources import require_one_axis, require_sizes


def require_per_axis(require: Require, dims: Index, **attrs: Index) -> None:
    for name, given in attrs.items():
        matches = list(map(group_of, given)) == list(map(group_of, dims))
        require(matches, f"{name} has {len(given)} entries for {len(dims)} axes; give one per axis")


@shape_rule("copy", takes_tuples=True)
def copy_shape(require: Require, x: AnyShape) -> AnyShape:
    return Shape(x.dtype, x.dims) if isinstance(x, Shape) else x


@index_rule("copy")
def copy_element(read: Read, node: Node, index: Index) -> Expr:
    return read(node.operands[0], index)


@shape_rule("broadcast")
def broadcast_shape(require: Require, x: Shape, *, dims: Index, dimensions: Dims) -> Shape:
    require_sizes(require, dims)
    require(distinct(dims, dimensions), "dimensions must be different axes of the result")
    require(all_equal(pick(dims, dimensions), x.dims), "each operand axis must keep its size")
    return Shape(x.dtype, dims)


@index_rule("broadcast")
def broadcast_element(read: Read, node: Node, index: Index) -> Expr:
    return read(node.operands[0], pick(index, node.attrs["dimensions"]))


def require_permutation(require: Require, dims: Index, order: Dims, what: str) -> None:
    require(distinct(dims, order), f"{what} must name each axis once")
    require(covers(dims, order), f"{what} must name each axis once")


@shape_rule("transpose")
def transpose_shape(require: Require, x: Shape, *, dimensions: Dims) -> Shape:
    require_permutation(require, x.dims, dimensions, "dimensions")
    return Shape(x.dtype, pick(x.dims, dimensions))


@index_rule("transpose")
def transpose_element(read: Read, node: Node, index: Index) -> Expr:
    [x] = node.operands
    return read(x, place(zeros(x.array.dims), node.attrs["dimensions"], index))


@shape_rule("reshape")
def reshape_shape(require: Require, x: Shape, *, dims: Index) -> Shape:
    require_sizes(require, dims)
    require(equal(element_count(x.dims), element_count(dims)), "the number of elements must not change")
    return Shape(x.dtype, dims)


@index_rule("reshape")
def reshape_element(read: Read, node: Node, index: Index) -> Expr:
    [x] = node.operands
    return read(x, reindex(index, node.array.dims, x.array.dims))


@shape_rule("bitcast")
def bitcast_shape(require: Require, x: Shape, *, dims: Index, dtype: DType) -> Shape:
    """A buffer with tiles or padding holds more than its elements, so then their number may change."""
    require_sizes(require, dims)
    if dtype.bits == x.dtype.bits and x.is_packed:
        require(equal(element_count(x.dims), element_count(dims)), "the number of elements must not change")
    return Shape(dtype, dims)


@index_rule("bitcast")
def bitcast_element(read: Read, node: Node, index: Index) -> Expr:
    """The element at the same place in the buffer."""
    [x] = node.operands
    old, new = x.array, node.array
    if old.dtype.bits != new.dtype.bits:
        raise UnsupportedError("a bitcast between element types of different widths")
    if not (old.is_packed and new.is_packed):
        raise UnsupportedError("a bitcast under a tiled, padded or sparse layout")
    stored = pick(index, new.major_to_minor)
    stored = reindex(stored, pick(new.dims, new.major_to_minor), pick(old.dims, old.major_to_minor))
    element = read(x, place(zeros(old.dims), old.major_to_minor, stored))
    return element if old.dtype is new.dtype else values.apply(values.Operation("bitcast-convert"), new.dtype, element)


@shape_rule("reverse")
def reverse_shape(require: Require, x: Shape, *, dimensions: Dims) -> Shape:
    require(distinct(x.dims, dimensions), "dimensions must be different axes")
    return Shape(x.dtype, x.dims)


@index_rule("reverse")
def reverse_element(read: Read, node: Node, index: Index) -> Expr:
    dims = node.array.dims
    axes = zip(mask(dims, node.attrs["dimensions"]), dims, index, strict=True)
    return read(node.operands[0], tuple([ite(flipped, n - 1 - i, i) for flipped, n, i in axes]))


@shape_rule("slice")
def slice_shape(require: Require, x: Shape, *, start: Index, limit: Index, stride: Index) -> Shape:
    require_per_axis(require, x.dims, start=start, limit=limit, stride=stride)
    axes = list(zip(start, limit, stride, x.dims, strict=True))
    require(all_of(t >= 1 for t in stride), "strides must be positive")
    require(all_of(both(s >= 0, s <= l, l <= n) for s, l, _, n in axes), "needs 0 <= start <= limit <= size")
    return Shape(x.dtype, tuple([ceil_div(l - s, t) for s, l, t, _ in axes]))


@index_rule("slice")
def slice_element(read: Read, node: Node, index: Index) -> Expr:
    axes = zip(node.attrs["start"], node.attrs["stride"], index, strict=True)
    return read(node.operands[0], tuple([start + stride * i for start, stride, i in axes]))


def dilated(size: Expr, dilation: Expr) -> Expr:
    """The span of `size` elements set `dilation` apart."""
    return size if dilation == 1 else size + maximum(size - 1, 0) * (dilation - 1)


def undilate(position: Expr, size: Expr, dilation: Expr) -> tuple[Expr, Expr]:
    """Whether one of `size` elements set `dilation` apart lies at `position`, and which."""
    element = floor_div(position, dilation)
    return both(below(element, size), equal(floor_mod(position, dilation), 0)), element


@shape_rule("pad")
def pad_shape(require: Require, x: Shape, fill: Shape, *, low: Index, high: Index, interior: Index) -> Shape:
    require(fill.dtype is x.dtype and not fill.dims, "the padding value must be a scalar of the operand's type")
    require_per_axis(require, x.dims, low=low, high=high, interior=interior)
    require(all_of(gap >= 0 for gap in interior), "interior padding must not be negative")
    dims = tuple([lo + dilated(n, gap + 1) + hi for n, lo, hi, gap in zip(x.dims, low, high, interior, strict=True)])
    require_sizes(require, dims)
    return Shape(x.dtype, dims)


@index_rule("pad")
def pad_element(read: Read, node: Node, index: Index) -> Expr:
    x, fill = node.operands
    axes = zip(index, x.array.dims, node.attrs["low"], node.attrs["interior"], strict=True)
    found = [undilate(i - low, size, gap + 1) for i, size, low, gap in axes]
    inside = all_of(hit for hit, _ in found)
    if inside is False:
        return read(fill, ())
    return ite(inside, read(x, tuple([source for _, source in found])), read(fill, ()))


@shape_rule("concatenate")
def concatenate_shape(require: Require, x: Shape, *others: Shape, dimension: int | Dim) -> Shape:
    axis = [dimension]
    require_one_axis(require, x.dims, dimension)
    [total] = pick(x.dims, axis)
    for other in others:
        require(other.dtype is x.dtype, "operands must have one element type")
        require(list(map(group_of, other.dims)) == list(map(group_of, x.dims)), "operands must have one rank")
        require(all_equal(place(x.dims, axis, [0]), place(other.dims, axis, [0])), "the other axes must agree")
        total += pick(other.dims, axis)[0]
    return Shape(x.dtype, place(x.dims, axis, [total]))


@index_rule("concatenate")
def concatenate_element(read: Read, node: Node, index: Index) -> Expr:
    axis = [node.attrs["dimension"]]
    [position] = pick(index, axis)
    pieces: list[tuple[Expr, Node, Expr]] = []
    for operand in node.operands:
        [size] = pick(operand.array.dims, axis)
        pieces.append((position < size, operand, position))
        position -= size
    result: Expr | None = None
    for within, operand, position in reversed(pieces):
        if result is None or (within is not False and 0 not in operand.array.dims):
            element = read(operand, place(index, axis, [position]))
            result = element if result is None else ite(within, element, result)
    assert result is not None
    return result
