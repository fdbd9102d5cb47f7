"""Random ops that move elements."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ....ir.dtypes import s32
from ....ir.graph import Node
from ....ir.ops import constant, make
from ....ir.shapes import Layout
from ..operands import INDEX_TYPES, MAX_RANK, Draw
from .table import maker


def _layout(draw: Draw, rank: int) -> Layout:
    return Layout(draw.axes(rank, rank))


@maker
def _copy(draw: Draw) -> Node:
    x = draw.tensor()
    return make("copy", x, layout=_layout(draw, x.array.rank))


def _same_count(draw: Draw, dims: Sequence[int]) -> tuple[int, ...]:
    left = math.prod(dims)
    if not left:
        return tuple(draw.rng.sample([0, *draw.sizes(2)], 3))
    factors: list[int] = []
    for _ in range(draw.rng.randint(0, 2)):
        factors.append(draw.rng.choice([n for n in range(1, left + 1) if left % n == 0]))
        left //= factors[-1]
    return tuple(factors) if left == 1 and draw.chance(0.5) else (*factors, left)


@maker
def _reshape(draw: Draw) -> Node:
    x = draw.tensor()
    return make("reshape", x, dims=_same_count(draw, x.array.dims))


@maker
def _bitcast(draw: Draw) -> Node:
    x = _copy(draw)
    dims = _same_count(draw, x.array.dims)
    return make("bitcast", x, dims=dims, dtype=x.array.dtype, layout=_layout(draw, len(dims)))


@maker
def _broadcast(draw: Draw) -> Node:
    x = draw.tensor()
    dims = list(draw.sizes(min(x.array.rank + draw.rng.randint(0, 2), MAX_RANK)))
    axes = draw.axes(len(dims), x.array.rank)
    axes = tuple(sorted(axes)) if draw.chance(0.7) else axes
    for axis, size in zip(axes, x.array.dims, strict=True):
        dims[axis] = size
    return make("broadcast", x, dims=tuple(dims), dimensions=axes)


@maker
def _transpose(draw: Draw) -> Node:
    x = draw.tensor()
    return make("transpose", x, dimensions=draw.axes(x.array.rank, x.array.rank))


@maker
def _reverse(draw: Draw) -> Node:
    x = draw.tensor()
    return make("reverse", x, dimensions=draw.axes(x.array.rank))


@maker
def _slice(draw: Draw) -> Node:
    x = draw.tensor()
    limit = tuple([draw.part_of(size) for size in x.array.dims])
    start = tuple([end - draw.part_of(end) for end in limit])
    return make("slice", x, start=start, limit=limit, stride=draw.each(len(start), 1, 1, 1, 2, 3))


@maker
def _pad(draw: Draw) -> Node:
    x = draw.tensor()
    interior = draw.each(x.array.rank, 0, 0, 0, 1, 2)
    low, high = (draw.each(x.array.rank, 0, 0, 1, 1, 2, -1, -2) for _ in range(2))
    spans = [size + max(size - 1, 0) * gap for size, gap in zip(x.array.dims, interior, strict=True)]
    high = tuple([max(after, -span - before) for before, span, after in zip(low, spans, high, strict=True)])
    return make("pad", x, draw.operand(x.array.dtype), low=low, high=high, interior=interior)


@maker
def _concatenate(draw: Draw) -> Node:
    x = draw.tensor(min_rank=1)
    dtype, dims, _ = x.array
    axis = draw.rng.randrange(len(dims))
    lengths = draw.each(draw.rng.choice((0, 1, 1, 1, 2)), dims[axis], draw.size(), draw.size())
    pieces = [x, *(draw.operand(dtype, (*dims[:axis], length, *dims[axis + 1 :])) for length in lengths)]
    return make("concatenate", *draw.rng.sample(pieces, len(pieces)), dimension=axis)


def _starts(draw: Draw, count: int) -> list[Node]:
    dtype = draw.rng.choice(INDEX_TYPES)
    return [draw.operand(dtype) for _ in range(count)]


@maker
def _dynamic_slice(draw: Draw) -> Node:
    x = draw.tensor(min_rank=1)
    sizes = tuple([draw.part_of(size) for size in x.array.dims])
    return make("dynamic-slice", x, *_starts(draw, len(sizes)), sizes=sizes)


@maker
def _dynamic_update_slice(draw: Draw) -> Node:
    x = draw.tensor(min_rank=1)
    update = draw.operand(x.array.dtype, [draw.part_of(size) for size in x.array.dims])
    return make("dynamic-update-slice", x, update, *_starts(draw, x.array.rank))


@maker
def _tile(draw: Draw) -> Node:
    """Its offsets and strides are constants, since it is undefined on most others."""
    x = draw.tensor(min_rank=1)
    offsets = [size - draw.part_of(size) for size in x.array.dims]
    strides = draw.each(len(offsets), 1, 1, 2, 3)
    sizes = tuple([draw.part_of(len(steps)) for steps in map(range, offsets, x.array.dims, strides)])
    return make("tile", x, *[constant(number, s32) for number in (*offsets, *strides)], sizes=sizes)
