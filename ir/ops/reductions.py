"""Ops that combine many elements into one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..dtypes import DType, pred
from ..graph import Computation, Node
from ..shapes import AnyShape, Shape, TupleShape, without_layout
from ..symbolic.dimensions import Dims, distinct, in_order, pick, place, rest, zeros
from ..symbolic.flat import Index
from ..symbolic.integers import all_equal, floor_div, maximum
from ..symbolic.logic import all_of
from ..symbolic.term import Expr, Term, fresh, sort_of
from ..symbolic.values import Fold
from .movement import dilated, require_per_axis, undilate
from .registry import Read, Require, index_rule, make, shape_rule
from .sources import parameter


def results(shapes: Sequence[Shape]) -> AnyShape:
    """The shape of an op that gives a tuple only when it has several results."""
    return shapes[0] if len(shapes) == 1 else TupleShape(tuple(shapes))


def variables_over(dims: Sequence[Expr]) -> tuple[Term, ...]:
    return tuple([fresh(sort_of(size)) for size in dims])


@lru_cache(maxsize=1024)
def binary_computation(op: str, dtype: DType, /, **attrs: Any) -> Computation:
    """The computation that applies one op to two scalars."""
    parameters = (parameter(0, Shape(dtype)), parameter(1, Shape(dtype)))
    return Computation(parameters, make(op, *parameters, **attrs))


def require_signature(
    require: Require, what: str, computation: Computation, parameters: Sequence[AnyShape], result: AnyShape | None
) -> None:
    given = [without_layout(node.shape) for node in computation.parameters]
    expected = list(map(without_layout, parameters))
    if given != expected:
        require(False, f"{what} must take ({', '.join(map(str, expected))})")
    if result is not None and without_layout(computation.root.shape) != without_layout(result):
        require(False, f"{what} must give {result}")


def require_reducer(require: Require, reducer: Computation, dtypes: Sequence[DType]) -> None:
    scalars = [Shape(dtype) for dtype in dtypes]
    require_signature(require, "the reducer", reducer, scalars * 2, results(scalars))


def _reduced_types(require: Require, operands: Sequence[Shape], reducer: Computation) -> list[DType]:
    count = len(operands) // 2
    require(count > 0 and len(operands) % 2 == 0, "takes tensors, and an initial value for each")
    for x, init in zip(operands[:count], operands[count:], strict=True):
        require(all_equal(x.dims, operands[0].dims), "the tensors must have one shape")
        require(init.dtype is x.dtype and not init.dims, "an initial value must be a scalar of its tensor's type")
    dtypes = [x.dtype for x in operands[:count]]
    require_reducer(require, reducer, dtypes)
    return dtypes


def _fold(
    read: Read, node: Node, over: tuple[Term, ...], extents: Index, guard: Expr, source: Index, output: int
) -> Expr:
    count = len(node.operands) // 2
    inits = tuple([read(init, ()) for init in node.operands[count:]])
    terms = tuple([read(x, source) for x in node.operands[:count]])
    return Fold(node.attrs["reducer"], over, extents, guard, inits, terms, output).close()


@shape_rule("reduce")
def reduce_shape(require: Require, *operands: Shape, dimensions: Dims, reducer: Computation) -> AnyShape:
    dtypes = _reduced_types(require, operands, reducer)
    dims = operands[0].dims
    require(distinct(dims, dimensions), "dimensions must be different axes")
    return results([Shape(dtype, pick(dims, rest(dims, dimensions))) for dtype in dtypes])


@index_rule("reduce")
def reduce_element(read: Read, node: Node, index: Index, output: int = 0) -> Expr:
    dims = node.operands[0].array.dims
    reduced = in_order(node.attrs["dimensions"])
    extents = pick(dims, reduced)
    over = variables_over(extents)
    source = place(zeros(dims), (*rest(dims, reduced), *reduced), (*index, *over))
    return _fold(read, node, over, extents, True, source, output)


class Window(NamedTuple):
    """How a window slides along each of some axes."""

    size: Index
    stride: Index
    low: Index
    high: Index
    base_dilation: Index
    window_dilation: Index

    def result_dims(self, require: Require, dims: Index) -> Index:
        require_per_axis(require, dims, **self._asdict())
        positive = (*self.size, *self.stride, *self.base_dilation, *self.window_dilation)
        require(all_of(n >= 1 for n in positive), "window sizes, strides and dilations must be positive")
        counts: list[Expr] = []
        for n, size, stride, low, high, base, spacing in zip(dims, *self, strict=True):
            spare = low + dilated(n, base) + high - (size - 1) * spacing - 1
            counts.append(maximum(floor_div(spare, stride) + 1, 0))
        return tuple(counts)

    def source(self, dims: Index, index: Index, tap: Index) -> tuple[Expr, Index]:
        """Whether a tap of the window at `index` meets an element, not padding or a hole; and which."""
        found = [
            undilate(i * stride + k * spacing - low, n, base)
            for n, i, k, _, stride, low, _, base, spacing in zip(dims, index, tap, *self, strict=True)
        ]
        return all_of(hit for hit, _ in found), tuple([element for _, element in found])


@shape_rule("reduce-window")
def reduce_window_shape(require: Require, *operands: Shape, window: Window, reducer: Computation) -> AnyShape:
    dtypes = _reduced_types(require, operands, reducer)
    dims = window.result_dims(require, operands[0].dims)
    return results([Shape(dtype, dims) for dtype in dtypes])


@index_rule("reduce-window")
def reduce_window_element(read: Read, node: Node, index: Index, output: int = 0) -> Expr:
    """As in XLA, padding and holes are skipped: they do not repeat the initial value."""
    window: Window = node.attrs["window"]
    tap = variables_over(window.size)
    hit, source = window.source(node.operands[0].array.dims, index, tap)
    return _fold(read, node, tap, window.size, hit, source, output)


@shape_rule("select-and-scatter")
def select_and_scatter_shape(
    require: Require, x: Shape, source: Shape, init: Shape, *, window: Window, select: Computation, reducer: Computation
) -> Shape:
    require(all_equal(window.result_dims(require, x.dims), source.dims), "needs one source element per window")
    require(init.dtype is source.dtype and not init.dims, "the initial value must be a scalar of the source's type")
    require_signature(require, "select", select, [Shape(x.dtype)] * 2, Shape(pred))
    require_reducer(require, reducer, [source.dtype])
    return Shape(source.dtype, x.dims)
