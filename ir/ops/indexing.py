"""Gather and scatter. Both describe windows of an operand, placed by a tensor of indices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..graph import Computation, Node
from ..shapes import AnyShape, Shape
from ..symbolic.dimensions import Dim, Dims, blank, distinct, is_sorted, length, pick, place, rest, slot_of, zeros
from ..symbolic.flat import Index, in_range
from ..symbolic.integers import all_equal, equal, sum_of
from ..symbolic.logic import all_of, both, either
from ..symbolic.term import Expr, group_of
from ..symbolic.values import Fold, number, to_int
from ..symbolic.vectors import each, rank, spread
from .dynamic import clamped, require_window
from .reductions import require_reducer, results, variables_over
from .registry import Read, Require, index_rule, shape_rule


class Windows(NamedTuple):
    """The dimension numbers that gather and scatter share, under one set of names."""

    window_dims: Dims
    """The axes of the gathered result, or of the updates, that run within a window."""
    collapsed_dims: Dims
    """The operand's axes on which a window has one element, and no axis of its own."""
    index_map: Dims
    """For each component of an index, the operand's axis that it addresses."""
    index_vector_dim: int | Dim
    operand_batch_dims: Dims
    index_batch_dims: Dims

    @staticmethod
    def of(node: Node) -> Windows:
        return Windows(*[node.attrs[name] for name in Windows._fields])

    def kept(self, operand: Index) -> Dims:
        """The operand's axes that a window keeps."""
        return rest(operand, (*self.collapsed_dims, *self.operand_batch_dims))

    def _vector_axis(self, indices: Index) -> Dims:
        return [self.index_vector_dim] if slot_of(self.index_vector_dim) < len(indices) else []

    def batch(self, indices: Index) -> Index:
        """The sizes of the axes that tell one window from another."""
        return pick(indices, rest(indices, self._vector_axis(indices)))

    def batch_dims(self, count: int) -> Dims:
        return rest(blank(self.window_dims, count), self.window_dims)

    def check(self, require: Require, operand: Shape, indices: Shape) -> None:
        x, vector = operand.dims, self._vector_axis(indices.dims)
        require(indices.dtype.is_integer, "indices must be integers")
        require(0 <= slot_of(self.index_vector_dim) <= indices.rank, "the index vector dimension is out of range")
        require(distinct(x, (*self.collapsed_dims, *self.operand_batch_dims)), "collapsed and batch axes must differ")
        require(distinct(x, (*self.index_map, *self.operand_batch_dims)), "indexed and batch axes must differ")
        require(distinct(indices.dims, (*self.index_batch_dims, *vector)), "the indices' batch axes must differ")
        components = pick(indices.dims, vector) or (1,)
        require(all_equal(components, (length(x, self.index_map),)), "needs one index component per indexed axis")
        paired = all_equal(pick(x, self.operand_batch_dims), pick(indices.dims, self.index_batch_dims))
        require(paired, "paired batch axes must have the same sizes")
        count = len(self.batch(indices.dims)) + len(self.window_dims)
        require(len(self.window_dims) == len(self.kept(x)), "needs one window axis per operand axis that is kept")
        require(distinct(blank(self.window_dims, count), self.window_dims), "window axes must be different axes")
        require(is_sorted(self.window_dims), "window axes must be in increasing order")

    def corner(self, read: Read, operand: Index, indices: Node, which: Index) -> Index:
        """Where window number `which` starts in the operand, before any clamping."""
        dims = indices.array.dims
        vector = self._vector_axis(dims)
        position = place(zeros(dims), rest(dims, vector), which)

        def component(entry: Expr) -> Expr:
            return to_int(read(indices, place(position, vector, [entry] * len(vector))))

        starts: list[Expr] = []
        first: Expr = 0
        for size in pick(operand, self.index_map):
            group = group_of(size)
            starts.append(component(first) if group is None else each(group, lambda a, n=first: component(n + a)))
            first += 1 if group is None else rank(group)
        return place(zeros(operand), self.index_map, starts)

    def batch_index(self, operand: Index, indices: Index, which: Index) -> Index:
        """The operand index that is 0 but on the batch axes, which follow the indices' own."""
        position = place(zeros(indices), rest(indices, self._vector_axis(indices)), which)
        return place(zeros(operand), self.operand_batch_dims, pick(position, self.index_batch_dims))

    def join(self, batch: Index, window: Index) -> Index:
        """An index of the gathered result, or of the updates, from its two parts."""
        if not self.window_dims:
            return batch
        count = len(batch) + len(window)
        whole, dims = blank(self.window_dims, count), (*self.batch_dims(count), *self.window_dims)
        return place(whole, dims, (*batch, *window))


def _summed(*indices: Sequence[Expr]) -> Index:
    return tuple(map(sum_of, zip(*indices, strict=True)))


@shape_rule("gather")
def gather_shape(
    require: Require,
    x: Shape,
    indices: Shape,
    *,
    window_dims: Dims,
    collapsed_dims: Dims,
    index_map: Dims,
    index_vector_dim: int | Dim,
    sizes: Index,
    operand_batch_dims: Dims = (),
    index_batch_dims: Dims = (),
) -> Shape:
    windows = Windows(window_dims, collapsed_dims, index_map, index_vector_dim, operand_batch_dims, index_batch_dims)
    windows.check(require, x, indices)
    require_window(require, x, sizes)
    # A symbolic size must be 1, so that the index rule can tell the two cases apart by looking.
    single = all_of(k == 0 or equal(k, 1) for k in pick(sizes, collapsed_dims))
    require(single, "collapsed axes must have slice size 1")
    batched = zip(pick(sizes, operand_batch_dims), pick(x.dims, operand_batch_dims), strict=True)
    require(all_of(k == 0 or either(equal(k, 1), equal(n, 0)) for k, n in batched), "batch axes must have slice size 1")
    return Shape(x.dtype, windows.join(windows.batch(indices.dims), pick(sizes, windows.kept(x.dims))))


@index_rule("gather")
def gather_element(read: Read, node: Node, index: Index) -> Expr:
    (x, indices), windows = node.operands, Windows.of(node)
    dims = x.array.dims
    if 0 in pick(node.attrs["sizes"], (*windows.collapsed_dims, *windows.operand_batch_dims)):
        return number(0, x.array.dtype)  # what XLA puts in place of an empty slice
    which = pick(index, windows.batch_dims(len(index)))
    starts = pick(windows.corner(read, dims, indices, which), windows.index_map)
    starts = clamped(starts, pick(dims, windows.index_map), pick(node.attrs["sizes"], windows.index_map))
    corner = place(zeros(dims), windows.index_map, starts)
    offset = place(zeros(dims), windows.kept(dims), pick(index, windows.window_dims))
    return read(x, _summed(corner, offset, windows.batch_index(dims, indices.array.dims, which)))


@shape_rule("scatter")
def scatter_shape(
    require: Require,
    *operands: Shape,
    reducer: Computation,
    window_dims: Dims,
    collapsed_dims: Dims,
    index_map: Dims,
    index_vector_dim: int | Dim,
    operand_batch_dims: Dims = (),
    index_batch_dims: Dims = (),
) -> AnyShape:
    require(len(operands) >= 3 and len(operands) % 2 == 1, "takes tensors, indices, and an update for each tensor")
    count = len(operands) // 2
    targets, indices, updates = operands[:count], operands[count], operands[count + 1 :]
    x, u = next(iter(targets)), next(iter(updates))
    for target, update in zip(targets, updates, strict=True):
        require(both(all_equal(target.dims, x.dims), all_equal(update.dims, u.dims)), "shapes must agree")
        require(target.dtype is update.dtype, "updates must have their tensor's element type")
    require_reducer(require, reducer, [target.dtype for target in targets])
    windows = Windows(window_dims, collapsed_dims, index_map, index_vector_dim, operand_batch_dims, index_batch_dims)
    windows.check(require, x, indices)
    batch = windows.batch(indices.dims)
    require(u.rank == len(blank(window_dims, len(batch) + len(window_dims))), "the updates have the wrong rank")
    require(all_equal(pick(u.dims, windows.batch_dims(u.rank)), batch), "needs one update window per index")
    window, room = pick(u.dims, window_dims), pick(x.dims, windows.kept(x.dims))
    require_window(require, Shape(x.dtype, room), window)
    return results([Shape(target.dtype, x.dims) for target in targets])


@index_rule("scatter")
def scatter_element(read: Read, node: Node, index: Index, output: int = 0) -> Expr:
    """The old element, folded with each window that covers it. A window not wholly in range is skipped."""
    count, windows = len(node.operands) // 2, Windows.of(node)
    targets, indices, updates = node.operands[:count], node.operands[count], node.operands[count + 1 :]
    dims, kept = targets[0].array.dims, windows.kept(targets[0].array.dims)
    sizes = place([spread(n, 1) for n in dims], kept, pick(updates[0].array.dims, windows.window_dims))
    batch = windows.batch(indices.array.dims)
    which = variables_over(batch)
    corner = _summed(windows.corner(read, dims, indices, which), windows.batch_index(dims, indices.array.dims, which))
    offset = tuple([i - start for i, start in zip(index, corner, strict=True)])
    fits = all_of(both(start >= 0, start + k <= n) for start, k, n in zip(corner, sizes, dims, strict=True))
    source = windows.join(which, pick(offset, kept))
    olds, news = tuple([read(x, index) for x in targets]), tuple([read(u, source) for u in updates])
    return Fold(node.attrs["reducer"], which, batch, both(fits, in_range(offset, sizes)), olds, news, output).close()
