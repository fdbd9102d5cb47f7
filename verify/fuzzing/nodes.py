"""A random valid node of any op, built rather than found by trial."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from ...ir.dtypes import DType, f32, f64, pred, s32
from ...ir.graph import Computation, Node
from ...ir.ops import binary_computation, constant, make, parameter
from ...ir.ops.contractions import ConvolutionDims
from ...ir.ops.elementwise import BINARY, DIRECTIONS, UNARY
from ...ir.shapes import Layout, Shape, TupleShape
from .operands import ANY, COMMON_TYPES, INDEX_TYPES, MAX_RANK, ORDERED, Draw, scalar_parameters

Maker = Callable[[Draw], Node]
MAKERS: dict[str, Maker] = {}
_NUMBERS = ANY - {"pred"}


def random_node(
    op: str,
    rng: Random,
    pool: Sequence[Node],
    new_parameter: Callable[[Shape], Node],
    types: Sequence[DType] = COMMON_TYPES,
) -> Node:
    """A node of an op in `MAKERS`, whose operands are from `pool`, constants, or new parameters of `types`.

    The result may be a tuple. Its value is defined on every input, up to the rounding of a sum and
    the order in which a scatter overwrites.
    """
    return MAKERS[op](Draw(rng, pool, new_parameter, types))


def _maker(function: Maker) -> Maker:
    MAKERS[function.__name__.strip("_").replace("_", "-")] = function
    return function


def _arithmetic(op: str, draw: Draw) -> Node:
    if op in UNARY:
        return make(op, draw.tensor(UNARY[op]))
    x = draw.tensor(BINARY[op], accept=lambda dtype: op != "complex" or dtype in (f32, f64))
    return make(op, *draw.rng.sample([x, draw.like(x)], 2))


MAKERS.update({op: partial(_arithmetic, op) for op in (*UNARY, *BINARY)})


@_maker
def _constant(draw: Draw) -> Node:
    return draw.constant(Shape(draw.dtype(), draw.sizes(draw.rng.randint(0, 3))))


@_maker
def _iota(draw: Draw) -> Node:
    dims = draw.sizes(draw.rng.randint(1, 3))
    return make("iota", dtype=draw.dtype(_NUMBERS), dims=dims, dimension=draw.rng.randrange(len(dims)))


@_maker
def _compare(draw: Draw) -> Node:
    x = draw.tensor()
    direction = draw.rng.choice(DIRECTIONS[:2] if x.array.dtype.is_complex else DIRECTIONS)
    total_order = x.array.dtype.is_float and draw.chance(0.25)
    return make("compare", x, draw.like(x), direction=direction, total_order=total_order)


@_maker
def _select(draw: Draw) -> Node:
    x = draw.tensor()
    return make("select", draw.operand(pred, x.array.dims), *draw.rng.sample([x, draw.like(x)], 2))


@_maker
def _clamp(draw: Draw) -> Node:
    x = draw.tensor(ORDERED)
    return make("clamp", draw.like(x), x, draw.like(x))


@_maker
def _convert(draw: Draw) -> Node:
    x = draw.tensor()
    return make("convert", x, dtype=draw.dtype(_NUMBERS if x.array.dtype.is_complex else ANY))


@_maker
def _reduce_precision(draw: Draw) -> Node:
    exponent, mantissa = draw.rng.choice((2, 4, 5, 8, 11)), draw.rng.choice((0, 1, 3, 7, 10, 23, 52))
    return make("reduce-precision", draw.tensor({"float"}), exponent_bits=exponent, mantissa_bits=mantissa)


@_maker
def _bitcast_convert(draw: Draw) -> Node:
    kinds = ORDERED - {"pred"}
    x = draw.tensor(kinds)
    old = x.array.dtype.bits
    dtype = draw.dtype(kinds, lambda new: old % new.bits == 0 or x.array.dims[-1:] == (new.bits / old,))
    return make("bitcast-convert", x, dtype=dtype)


def _layout(draw: Draw, rank: int) -> Layout:
    return Layout(draw.axes(rank, rank))


@_maker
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


@_maker
def _reshape(draw: Draw) -> Node:
    x = draw.tensor()
    return make("reshape", x, dims=_same_count(draw, x.array.dims))


@_maker
def _bitcast(draw: Draw) -> Node:
    x = _copy(draw)
    dims = _same_count(draw, x.array.dims)
    return make("bitcast", x, dims=dims, dtype=x.array.dtype, layout=_layout(draw, len(dims)))


@_maker
def _broadcast(draw: Draw) -> Node:
    x = draw.tensor()
    dims = list(draw.sizes(min(x.array.rank + draw.rng.randint(0, 2), MAX_RANK)))
    axes = draw.axes(len(dims), x.array.rank)
    axes = tuple(sorted(axes)) if draw.chance(0.7) else axes
    for axis, size in zip(axes, x.array.dims, strict=True):
        dims[axis] = size
    return make("broadcast", x, dims=tuple(dims), dimensions=axes)


@_maker
def _transpose(draw: Draw) -> Node:
    x = draw.tensor()
    return make("transpose", x, dimensions=draw.axes(x.array.rank, x.array.rank))


@_maker
def _reverse(draw: Draw) -> Node:
    x = draw.tensor()
    return make("reverse", x, dimensions=draw.axes(x.array.rank))


def _part_of(draw: Draw, size: int) -> int:
    return draw.rng.randint(0 if draw.chance(0.1) else min(size, 1), size)


@_maker
def _slice(draw: Draw) -> Node:
    x = draw.tensor()
    limit = tuple([_part_of(draw, size) for size in x.array.dims])
    start = tuple([end - _part_of(draw, end) for end in limit])
    return make("slice", x, start=start, limit=limit, stride=draw.each(len(start), 1, 1, 1, 2, 3))


@_maker
def _pad(draw: Draw) -> Node:
    x = draw.tensor()
    interior = draw.each(x.array.rank, 0, 0, 0, 1, 2)
    low, high = (draw.each(x.array.rank, 0, 0, 1, 1, 2, -1, -2) for _ in range(2))
    spans = [size + max(size - 1, 0) * gap for size, gap in zip(x.array.dims, interior, strict=True)]
    high = tuple([max(after, -span - before) for before, span, after in zip(low, spans, high, strict=True)])
    return make("pad", x, draw.operand(x.array.dtype), low=low, high=high, interior=interior)


@_maker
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


@_maker
def _dynamic_slice(draw: Draw) -> Node:
    x = draw.tensor(min_rank=1)
    sizes = tuple([_part_of(draw, size) for size in x.array.dims])
    return make("dynamic-slice", x, *_starts(draw, len(sizes)), sizes=sizes)


@_maker
def _dynamic_update_slice(draw: Draw) -> Node:
    x = draw.tensor(min_rank=1)
    update = draw.operand(x.array.dtype, [_part_of(draw, size) for size in x.array.dims])
    return make("dynamic-update-slice", x, update, *_starts(draw, x.array.rank))


@_maker
def _tile(draw: Draw) -> Node:
    """Its offsets and strides are constants, since it is undefined on most others."""
    x = draw.tensor(min_rank=1)
    offsets = [size - _part_of(draw, size) for size in x.array.dims]
    strides = draw.each(len(offsets), 1, 1, 2, 3)
    sizes = tuple([_part_of(draw, len(steps)) for steps in map(range, offsets, x.array.dims, strides)])
    return make("tile", x, *[constant(number, s32) for number in (*offsets, *strides)], sizes=sizes)


def _windows(draw: Draw, dims: Sequence[int]) -> tuple[Node, tuple[int, ...], tuple[int, ...], dict[str, Any]]:
    """What gather and scatter share: indices, a window's sizes, the sizes of all windows, and dimension numbers."""
    rng = draw.rng
    batched = tuple([axis for axis in range(len(dims)) if draw.chance(0.12)])
    free = [axis for axis in range(len(dims)) if axis not in batched]
    collapsed = tuple([axis for axis in free if dims[axis] and draw.chance(0.45)])
    index_map = tuple(rng.sample(free, _part_of(draw, len(free))))
    sizes = tuple([_part_of(draw, n) if a in free and a not in collapsed else min(n, 1) for a, n in enumerate(dims)])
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


@_maker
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


@_maker
def _scatter(draw: Draw) -> Node:
    targets, types = _tensors(draw, min_rank=1)
    indices, _, update_dims, attrs = _windows(draw, targets[0].array.dims)
    reducer, _ = draw.reducer(types)
    if len(types) == 1 and draw.chance(0.25):
        reducer = reducer._replace(root=reducer.parameters[1])
    updates = [draw.operand(dtype, update_dims) for dtype in types]
    return make("scatter", *targets, indices, *updates, reducer=reducer, **attrs)


@_maker
def _reduce(draw: Draw) -> Node:
    tensors, types = _tensors(draw)
    reducer, inits = draw.reducer(types)
    return make("reduce", *tensors, *inits, dimensions=draw.axes(tensors[0].array.rank), reducer=reducer)


@_maker
def _reduce_window(draw: Draw) -> Node:
    tensors, types = _tensors(draw, min_rank=1)
    reducer, inits = draw.reducer(types)
    return make("reduce-window", *tensors, *inits, window=draw.window(tensors[0].array.rank), reducer=reducer)


@_maker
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


@_maker
def _dot(draw: Draw) -> Node:
    x = draw.tensor(_NUMBERS, min_rank=1)
    left = draw.axes(x.array.rank, _part_of(draw, x.array.rank))
    batch = draw.rng.randint(0, len(left)) if draw.chance(0.4) else 0
    dims = list(draw.sizes(len(left) + draw.rng.choice((0, 1, 1, 1))))
    right = draw.axes(len(dims), len(left))
    for ours, theirs in zip(left, right, strict=True):
        dims[theirs] = x.array.dims[ours]
    operands = [(x, left), (draw.operand(x.array.dtype, dims), right)]
    (x, left), (y, right) = draw.rng.sample(operands, 2)
    lhs = {"lhs_batch": left[:batch], "lhs_contracting": left[batch:]}
    rhs = {"rhs_batch": right[:batch], "rhs_contracting": right[batch:]}
    return make("dot", x, y, dtype=_accumulator(draw, x.array.dtype), **lhs, **rhs)


def _accumulator(draw: Draw, dtype: DType) -> DType:
    return draw.dtype(dtype.kinds, lambda wide: wide is dtype or wide.bits > dtype.bits) if draw.chance(0.2) else dtype


@_maker
def _convolution(draw: Draw) -> Node:
    x = draw.tensor(_NUMBERS, min_rank=draw.rng.choice((2, 3, 3, 3, 4)))
    dtype, dims, _ = x.array
    labels = ConvolutionDims(*[draw.axes(len(dims), len(dims)) for _ in range(3)])
    batch, features = (dims[axis] for axis in labels.input[:2])
    by_batch = draw.chance(0.25)
    groups = draw.rng.choice([n for n in range(1, 5) if (batch if by_batch else features) % n == 0])
    window = draw.window(len(dims) - 2)
    sizes = (groups * draw.rng.randint(1, 2), features if by_batch else features // groups, *window.size)
    w = draw.operand(dtype, [sizes[labels.kernel.index(axis)] for axis in range(len(dims))])
    attrs = {"batch_groups" if by_batch else "feature_groups": groups, "labels": labels, "window": window}
    reversal = draw.each(len(window.size), False, False, False, True)
    return make("convolution", x, w, dtype=_accumulator(draw, dtype), reversal=reversal, **attrs)


@_maker
def _sort(draw: Draw) -> Node:
    tensors, types = _tensors(draw, ORDERED, min_rank=1)
    axis = draw.rng.randrange(tensors[0].array.rank)
    return make("sort", *tensors, dimension=axis, comparator=draw.comparator(types), stable=True)


@_maker
def _topk(draw: Draw) -> Node:
    x = draw.tensor(ORDERED - {"pred"}, min_rank=1)
    return make("topk", x, k=_part_of(draw, x.array.dims[-1]), largest=draw.chance(0.7))


@_maker
def _tuple(draw: Draw) -> Node:
    return make("tuple", *[draw.tensor() for _ in range(draw.rng.randint(1, 3))])


@_maker
def _get_tuple_element(draw: Draw) -> Node:
    x = _tuple(draw)
    return make("get-tuple-element", x, index=draw.rng.randrange(len(x.operands)))


@_maker
def _opt_barrier(draw: Draw) -> Node:
    return make("opt-barrier", draw.tensor())


def _combined(draw: Draw, x: Node, y: Node) -> Node:
    ops = [op for op in ("add", "multiply", "subtract", "xor") if x.array.dtype.kinds <= BINARY[op]]
    return make(draw.rng.choice(ops), x, y)


def _body(draw: Draw, shape: Shape) -> Computation:
    """A function from a tensor to another of its shape."""
    x = parameter(0, shape)
    flipped = make("reverse", x, dimensions=draw.axes(shape.rank))
    return Computation((x,), _combined(draw, flipped, draw.constant(Shape(shape.dtype, shape.dims))))


@_maker
def _map(draw: Draw) -> Node:
    x = draw.tensor()
    scalars = scalar_parameters([x.array.dtype] * 2)
    return make("map", x, draw.like(x), body=Computation(scalars, _combined(draw, *scalars)))


@_maker
def _call(draw: Draw) -> Node:
    x = draw.tensor()
    return make("call", x, body=_body(draw, x.array))


@_maker
def _fusion(draw: Draw) -> Node:
    x = draw.tensor()
    return make("fusion", x, body=_body(draw, x.array))


@_maker
def _conditional(draw: Draw) -> Node:
    x, count = draw.tensor(), draw.rng.randint(1, 3)
    choice = draw.operand(pred if count == 2 and draw.chance(0.7) else s32)
    operands = [x, *(draw.like(x) for _ in range(count - 1))]
    return make("conditional", choice, *operands, branches=tuple([_body(draw, y.array) for y in operands]))


@_maker
def _while(draw: Draw) -> Node:
    """A counted loop, so that it ends."""
    x = draw.tensor()
    state = parameter(0, TupleShape((Shape(s32), x.array)))
    counter, carried = (make("get-tuple-element", state, index=index) for index in range(2))
    condition = make("compare", counter, constant(draw.rng.randint(0, 3), s32), direction="LT")
    step = make("tuple", make("add", counter, constant(1, s32)), make("call", carried, body=_body(draw, x.array)))
    start = make("tuple", constant(0, s32), x)
    return make("while", start, condition=Computation((state,), condition), body=Computation((state,), step))
