"""Sort and top-k. Ties keep their order, which XLA promises only for a stable sort."""

from __future__ import annotations

from collections.abc import Sequence

from ..dtypes import DType, pred, s32
from ..graph import Computation, Node
from ..shapes import AnyShape, Shape, TupleShape
from ..symbolic.dimensions import Dim, pick, place
from ..symbolic.flat import Index
from ..symbolic.integers import all_equal
from ..symbolic.logic import both
from ..symbolic.term import Expr, fresh
from ..symbolic.values import from_int, sorted_source
from .reductions import binary_computation, require_signature, results
from .registry import Read, Require, index_rule, shape_rule
from .sources import require_one_axis


@shape_rule("sort")
def sort_shape(
    require: Require, x: Shape, *others: Shape, dimension: int | Dim, comparator: Computation, stable: bool = False
) -> AnyShape:
    require_one_axis(require, x.dims, dimension)
    for other in others:
        require(all_equal(x.dims, other.dims), "operands must have one shape")
    scalars = [Shape(operand.dtype) for operand in (x, *others) for _ in range(2)]
    require_signature(require, "the comparator", comparator, scalars, Shape(pred))
    return results([Shape(operand.dtype, x.dims) for operand in (x, *others)])


def _source(read: Read, keys: Sequence[Node], comparator: Computation, dimension: int | Dim, index: Index) -> Expr:
    # Trailing operands that the comparator ignores only ride along.
    used = set(Computation((), comparator.root).nodes())
    while len(keys) > 1 and used.isdisjoint(comparator.parameters[-2:]):
        keys, comparator = keys[:-1], Computation(comparator.parameters[:-2], comparator.root)
    along, axis = fresh(), [dimension]
    items = [read(key, place(index, axis, [along])) for key in keys]
    return sorted_source(comparator, along, pick(keys[0].array.dims, axis)[0], pick(index, axis)[0], items)


@index_rule("sort")
def sort_element(read: Read, node: Node, index: Index, output: int = 0) -> Expr:
    dimension = node.attrs["dimension"]
    source = _source(read, node.operands, node.attrs["comparator"], dimension, index)
    return read(node.operands[output], place(index, [dimension], [source]))


def topk_comparator(dtype: DType, largest: bool) -> Computation:
    return binary_computation("compare", dtype, direction="GT" if largest else "LT", total_order=dtype.is_float)


@shape_rule("topk")
def topk_shape(require: Require, x: Shape, *, k: Expr, largest: bool = True) -> TupleShape:
    require_one_axis(require, x.dims, x.rank - 1)
    require(both(k >= 0, k <= x.dims[-1]), "k must be at most the size of the last axis")
    require(x.dtype.is_float or "float" not in x.dtype.kinds, "must know whether the elements are floats")
    dims = (*x.dims[:-1], k)
    return TupleShape((Shape(x.dtype, dims), Shape(s32, dims)))


@index_rule("topk")
def topk_element(read: Read, node: Node, index: Index, output: int) -> Expr:
    [x] = node.operands
    source = _source(read, (x,), topk_comparator(x.array.dtype, node.attrs["largest"]), len(index) - 1, index)
    return from_int(source, s32) if output else read(x, (*index[:-1], source))
