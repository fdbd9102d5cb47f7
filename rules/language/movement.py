"""Ops that move elements."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.dtypes import s32
from ...ir.errors import InputError, ShapeError
from ...ir.graph import Node
from ...ir.ops import make
from ...ir.shapes import Layout
from ...ir.symbolic.dimensions import Dim, pick, place
from ...ir.symbolic.flat import Index
from ...ir.symbolic.term import group_of
from .arithmetic import Typed, literal, type_of
from .ints import GROUP_ADVICE, AxesLike, Ints, IntsLike, as_value, locate, per_axis, run_time_type, terms_of
from .sizes import span
from .tensors import Tensor, TensorLike, pattern_op, scalar


def one_axis(dims: Index, axis: AxesLike) -> Dim:
    if isinstance(axis, int) and -len(dims) <= axis < len(dims) and group_of(dims[axis]):
        raise ShapeError(f"place {axis} of the shape [{Ints(dims)}] is not one axis{GROUP_ADVICE}")
    found = locate(dims, axis)
    if len(found) != 1:
        raise ShapeError(f"expected one axis, not [{axis}]")
    return found[0]


def attribute(x: Tensor, name: str, given: IntsLike, on: AxesLike | None, default: IntsLike) -> Index:
    """An attribute for every axis of `x`: `given` on the axes `on`, and `default` on the others."""
    if on is None:
        return per_axis(given, x.dims, name)
    dims = locate(x.dims, on)
    return place(per_axis(default, x.dims, name), dims, per_axis(given, pick(x.dims, dims), name))


def layout_of(dims: Index, major_to_minor: AxesLike | None) -> Layout | None:
    return None if major_to_minor is None else Layout(locate(dims, major_to_minor))


@pattern_op
def laid_out(x: Tensor, layout: AxesLike) -> Tensor:
    """The same op, with its result in this layout: the axes from major to minor."""
    if x.node.op == "parameter":
        raise InputError(
            "`laid_out` is for the result of an op; declare an input's layout, as in tensor(A, layout=...)"
        )
    return Tensor(make(x.node.op, *x.node.operands, layout=layout_of(x.dims, layout), **x.node.attrs))


@pattern_op
def copy(x: Tensor, layout: AxesLike | None = None) -> Tensor:
    return Tensor(make("copy", x.node, layout=layout_of(x.dims, layout)))


@pattern_op
def bitcast(x: Tensor, shape: IntsLike, layout: AxesLike | None = None) -> Tensor:
    dims = terms_of(shape)
    return Tensor(make("bitcast", x.node, dims=dims, dtype=x.node.array.dtype, layout=layout_of(dims, layout)))


@pattern_op
def iota(shape: IntsLike, axis: AxesLike, like: Typed) -> Tensor:
    dims, dtype = terms_of(shape), type_of(like)
    return Tensor(make("iota", dtype=dtype, dims=dims, dimension=one_axis(dims, axis)))


@pattern_op
def broadcast(x: Tensor, shape: IntsLike, axes: AxesLike | None = None) -> Tensor:
    """Axis `j` of `x` goes to `axes[j]`; by default, to the axis of `shape` that has its name."""
    dims = terms_of(shape)
    return Tensor(make("broadcast", x.node, dims=dims, dimensions=locate(dims, x.shape if axes is None else axes)))


@pattern_op
def splat(value: TensorLike, shape: IntsLike, like: Typed | None = None) -> Tensor:
    """A scalar at every index. A plain number needs `like` for its element type."""
    if not isinstance(value, Tensor):
        if like is None:
            raise ShapeError("a splat of a plain number needs `like` for its element type")
        value = literal(value, like)
    return broadcast(value, shape, [])


@pattern_op
def transpose(x: Tensor, order: AxesLike) -> Tensor:
    """The result's axis `j` is `order[j]`."""
    return Tensor(make("transpose", x.node, dimensions=locate(x.dims, order)))


@pattern_op
def reshape(x: Tensor, shape: IntsLike) -> Tensor:
    return Tensor(make("reshape", x.node, dims=terms_of(shape)))


@pattern_op
def reverse(x: Tensor, axes: AxesLike) -> Tensor:
    return Tensor(make("reverse", x.node, dimensions=locate(x.dims, axes)))


@pattern_op
def slice(x: Tensor, start: IntsLike, limit: IntsLike, stride: IntsLike = 1, on: AxesLike | None = None) -> Tensor:
    """With `on`, the attributes are for those axes, and the others stay whole."""
    starts, limits = attribute(x, "start", start, on, 0), attribute(x, "limit", limit, on, x.shape)
    return Tensor(make("slice", x.node, start=starts, limit=limits, stride=attribute(x, "stride", stride, on, 1)))


def window(x: Tensor, start: IntsLike, size: IntsLike, stride: IntsLike = 1, on: AxesLike | None = None) -> Tensor:
    """A slice given by its size rather than its limit."""
    return slice(x, start, span(size, stride) + start, stride, on)


@pattern_op
def pad(
    x: Tensor, value: TensorLike, low: IntsLike, high: IntsLike, interior: IntsLike = 0, on: AxesLike | None = None
) -> Tensor:
    widths = {"low": low, "high": high, "interior": interior}
    attrs = {name: attribute(x, name, given, on, 0) for name, given in widths.items()}
    return Tensor(make("pad", x.node, scalar(value, x.node.array.dtype), layout=None, **attrs))


@pattern_op
def concat(operands: Sequence[Tensor], axis: AxesLike) -> Tensor:
    return Tensor(make("concatenate", *[x.node for x in operands], dimension=one_axis(operands[0].dims, axis)))


def _scalars(x: Tensor, **attributes: IntsLike) -> list[Node]:
    """Run-time operands, one per axis. Sizes and numbers become constants of the same type."""
    terms = [term for name, given in attributes.items() for term in per_axis(given, x.dims, name)]
    dtype = next(filter(None, map(run_time_type, terms)), s32)
    return [make("scalar", value=as_value(term, dtype)) for term in terms]


@pattern_op
def dynamic_slice(x: Tensor, start: IntsLike, sizes: IntsLike) -> Tensor:
    return Tensor(make("dynamic-slice", x.node, *_scalars(x, start=start), sizes=per_axis(sizes, x.dims, "sizes")))


@pattern_op
def dynamic_update(x: Tensor, update: Tensor, start: IntsLike) -> Tensor:
    return Tensor(make("dynamic-update-slice", x.node, update.node, *_scalars(x, start=start)))


@pattern_op
def tile(x: Tensor, offset: IntsLike, sizes: IntsLike, stride: IntsLike = 1) -> Tensor:
    """A strided window at run-time offsets. It is defined only where it stays in range."""
    operands = _scalars(x, offset=offset, stride=stride)
    return Tensor(make("tile", x.node, *operands, sizes=per_axis(sizes, x.dims, "sizes")))
