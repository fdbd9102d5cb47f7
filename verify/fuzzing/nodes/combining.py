"""Random gathers, scatters, reductions, contractions and sorts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....ir.dtypes import DType
from ....ir.graph import Node
from ....ir.ops import binary_computation, constant, make
from ....ir.ops.contractions import ConvolutionDims
from ..operands import ANY, INDEX_TYPES, NUMBERS, ORDERED, Draw
from .table import maker


def _windows(draw: Draw, dims: Sequence[int]) -> tuple[Node, tuple[int, ...], tuple[int, ...], dict[str, Any]]:
    """What gather and scatter share: indices, a window's sizes, the sizes of all windows, and dimension numbers."""
    rng = draw.rng
    batched = tuple([axis for axis in range(len(dims)) if draw.chance(0.12)])
    free = [axis for axis in range(len(dims)) if axis not in batched]
    collapsed = tuple([axis for axis in free if dims[axis] and draw.chance(0.45)])
    index_map = tuple(rng.sample(free, draw.part_of(len(free))))
    sizes = tuple([draw.part_of(n) if a in free and a not in collapsed else min(n, 1) for a, n in enumerate(dims)])
    grid = list(draw.sizes(len(batched) + rng.choice((0, 1, 1, 1, 2))))
    paired = draw.axes(len(grid), len(batched))
    for axis, grid_axis in zip(batched, paired, strict=True):
        grid[grid_axis] = dims[axis]
    vector_axis = rng.randint(0, len(grid))
    implicit = vector_axis == len(grid) and len(index_map) == 1 and draw.chance(0.5)
    index_dims = [*grid] if implicit else [*grid[:vector_axis], len(index_map), *grid[vector_axis:]]
    window = [sizes[axis] for axis in free if axis not in collapsed]
    window_dims = tuple(sorted(draw.axes(len(grid) + len(window), len(window))))
    joined = tuple([(window if axis in window_dims else grid).pop(0) for axis in range(len(grid) + len(window))])
    attrs = {
        "window_dims": window_dims,
        "collapsed_dims": collapsed,
        "index_map": index_map,
        "index_vector_dim": vector_axis,
        "operand_batch_dims": batched,
        "index_batch_dims": tuple([axis + (axis >= vector_axis) for axis in paired]),
    }
    return draw.operand(rng.choice(INDEX_TYPES), index_dims), sizes, joined, attrs


@maker
def _gather(draw: Draw) -> Node:
    x = draw.tensor(min_rank=1)
    indices, sizes, _, attrs = _windows(draw, x.array.dims)
    return make("gather", x, indices, sizes=sizes, **attrs)


def _tensors(draw: Draw, kinds: frozenset[str] = ANY, min_rank: int = 0) -> tuple[list[Node], list[DType]]:
    """One tensor, or sometimes two of one shape."""
    tensors = [draw.tensor(kinds, min_rank)]
    if draw.chance(0.2):
        tensors.append(draw.operand(draw.dtype(kinds), tensors[0].array.dims))
    return tensors, [x.array.dtype for x in tensors]


@maker
def _scatter(draw: Draw) -> Node:
    targets, types = _tensors(draw, min_rank=1)
    indices, _, update_dims, attrs = _windows(draw, targets[0].array.dims)
    reducer, _ = draw.reducer(types)
    if len(types) == 1 and draw.chance(0.25):
        reducer = reducer._replace(root=reducer.parameters[1])
    updates = [draw.operand(dtype, update_dims) for dtype in types]
    return make("scatter", *targets, indices, *updates, reducer=reducer, **attrs)


@maker
def _reduce(draw: Draw) -> Node:
    tensors, types = _tensors(draw)
    reducer, inits = draw.reducer(types)
    return make("reduce", *tensors, *inits, dimensions=draw.axes(tensors[0].array.rank), reducer=reducer)


@maker
def _reduce_window(draw: Draw) -> Node:
    tensors, types = _tensors(draw, min_rank=1)
    reducer, inits = draw.reducer(types)
    return make("reduce-window", *tensors, *inits, window=draw.window(tensors[0].array.rank), reducer=reducer)


@maker
def _select_and_scatter(draw: Draw) -> Node:
    x = draw.tensor({"signed", "unsigned", "float"}, min_rank=1)
    dtype, window = x.array.dtype, draw.window(x.array.rank, dilates=False)
    # What a window of padding alone selects is left open.
    low, high = (tuple(map(min, edge, [size - 1 for size in window.size])) for edge in (window.low, window.high))
    window = window._replace(low=low, high=high)
    zero, add = constant(0, dtype), binary_computation("add", dtype)
    source = draw.like(make("reduce-window", x, zero, window=window, reducer=add))
    select = binary_computation("compare", dtype, direction=draw.rng.choice(("GE", "LE")))
    return make("select-and-scatter", x, source, zero, window=window, select=select, reducer=add)


@maker
def _dot(draw: Draw) -> Node:
    x = draw.tensor(NUMBERS, min_rank=1)
    left = draw.axes(x.array.rank, draw.part_of(x.array.rank))
    batch = draw.rng.randint(0, len(left)) if draw.chance(0.4) else 0
    dims = list(draw.sizes(len(left) + draw.rng.choice((0, 1, 1, 1))))
    right = draw.axes(len(dims), len(left))
    for ours, theirs in zip(left, right, strict=True):
        dims[theirs] = x.array.dims[ours]
    operands = [(x, left), (draw.operand(x.array.dtype, dims), right)]
    (x, left), (y, right) = draw.rng.sample(operands, 2)
    lhs: dict[str, Any] = {"lhs_batch": left[:batch], "lhs_contracting": left[batch:]}
    rhs: dict[str, Any] = {"rhs_batch": right[:batch], "rhs_contracting": right[batch:]}
    return make("dot", x, y, dtype=_accumulator(draw, x.array.dtype), **lhs, **rhs)


def _accumulator(draw: Draw, dtype: DType) -> DType:
    return draw.dtype(dtype.kinds, lambda wide: wide is dtype or wide.bits > dtype.bits) if draw.chance(0.2) else dtype


@maker
def _convolution(draw: Draw) -> Node:
    x = draw.tensor(NUMBERS, min_rank=draw.rng.choice((2, 3, 3, 3, 4)))
    dtype, dims, _ = x.array
    orders = [draw.axes(len(dims), len(dims)) for _ in range(3)]
    labels = ConvolutionDims(*orders)
    batch, features = (dims[axis] for axis in orders[0][:2])
    by_batch = draw.chance(0.25)
    groups = draw.rng.choice([n for n in range(1, 5) if (batch if by_batch else features) % n == 0])
    window = draw.window(len(dims) - 2)
    sizes: list[Any] = [groups * draw.rng.randint(1, 2), features if by_batch else features // groups, *window.size]
    w = draw.operand(dtype, [sizes[orders[1].index(axis)] for axis in range(len(dims))])
    attrs = {"batch_groups" if by_batch else "feature_groups": groups, "labels": labels, "window": window}
    reversal = draw.each(len(window.size), False, False, False, True)
    return make("convolution", x, w, dtype=_accumulator(draw, dtype), reversal=reversal, **attrs)


@maker
def _sort(draw: Draw) -> Node:
    tensors, types = _tensors(draw, ORDERED, min_rank=1)
    axis = draw.rng.randrange(tensors[0].array.rank)
    return make("sort", *tensors, dimension=axis, comparator=draw.comparator(types), stable=True)


@maker
def _topk(draw: Draw) -> Node:
    x = draw.tensor(ORDERED - {"pred"}, min_rank=1)
    return make("topk", x, k=draw.part_of(x.array.dims[-1]), largest=draw.chance(0.7))
