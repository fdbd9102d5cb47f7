"""Gather and scatter."""

from __future__ import annotations

from typing import Any

from ...ir.errors import InputError
from ...ir.ops import Elements, make
from ...ir.symbolic.dimensions import Dim, pick, rest
from ...ir.symbolic.flat import Index
from ...ir.symbolic.term import group_of
from ...ir.symbolic.vectors import each
from .building import current_build
from .functions import ReducerLike, reducer
from .ints import Axes, AxesLike, Ints, IntsLike, Offsets, locate, one_vector, per_axis, terms_of
from .movement import one_axis
from .tensors import Tensor, pattern_op


def _window_dims(batch: Index, window: Index, places: list[int] | Axes | None) -> tuple[Dim, ...]:
    if isinstance(places, Axes):
        return (Dim((places.into,), 0, one_vector(places.terms)),)
    frame = list(map(group_of, batch))
    places = list(range(len(batch), len(batch) + len(window))) if places is None else places
    for place, size in zip(places, window, strict=False):
        frame.insert(place, group_of(size))
    return tuple([Dim(tuple(frame), place) for place in places])


def _index_vector(dims: Index, axis: AxesLike | None) -> Dim:
    """The place past the last one says that each index is a scalar."""
    if axis is None or (isinstance(axis, int) and axis == len(dims)):
        return Dim(tuple(map(group_of, dims)), len(dims))
    return one_axis(dims, axis)


def _dimension_numbers(
    x: Tensor,
    indices: Tensor,
    index_map: AxesLike,
    collapsed: AxesLike,
    index_vector: AxesLike | None,
    batching: tuple[AxesLike, AxesLike],
    window_places: list[int] | Axes | None,
) -> dict[str, Any]:
    vector = _index_vector(indices.dims, index_vector)
    dropped, operand_batch = locate(x.dims, collapsed), locate(x.dims, batching[0])
    window = pick(x.dims, rest(x.dims, (*dropped, *operand_batch)))
    return {
        "window_dims": _window_dims(pick(indices.dims, rest(indices.dims, [vector])), window, window_places),
        "collapsed_dims": dropped,
        "index_map": locate(x.dims, index_map),
        "index_vector_dim": vector,
        "operand_batch_dims": operand_batch,
        "index_batch_dims": locate(indices.dims, batching[1]),
    }


@pattern_op
def gather(
    x: Tensor,
    indices: Tensor,
    index_map: AxesLike,
    sizes: IntsLike,
    collapsed: AxesLike = (),
    index_vector: AxesLike | None = -1,
    batching: tuple[AxesLike, AxesLike] = ((), ()),
    window_places: list[int] | Axes | None = None,
) -> Tensor:
    """Windows of `x`. Component `j` of an index starts axis `index_map[j]`, and is clamped.

    The components lie along `index_vector`; None means that each index is one number. The result
    has the indices' other axes, then the window's, unless `window_places` puts those elsewhere.
    """
    numbers = _dimension_numbers(x, indices, index_map, collapsed, index_vector, batching, window_places)
    return Tensor(make("gather", x.node, indices.node, sizes=per_axis(sizes, x.dims, "sizes"), **numbers))


def offset(index: Tensor) -> Offsets:
    """A scalar tensor as a run-time index."""
    if index.dims:
        raise InputError(f"`offset` takes a scalar, not a tensor of shape [{index.shape}]")
    current_build().offset_sources.append(index.node)
    return Offsets([Elements()(index.node, ())])


def components(index: Tensor, like: Ints) -> Offsets:
    """A rank-1 tensor as a run-time index for each axis of the group `like`."""
    if list(map(group_of, index.dims)) != [None]:
        raise InputError(f"`components` takes a tensor of rank 1, not one of shape [{index.shape}]")
    current_build().offset_sources.append(index.node)
    return Offsets([each(one_vector(terms_of(like)).group, lambda axis: Elements()(index.node, (axis,)))])


@pattern_op
def vector(numbers: IntsLike, like: Tensor) -> Tensor:
    """Sizes or attributes as a constant of rank 1, with the element type of `like`."""
    return Tensor(make("vector", entries=terms_of(numbers), dtype=like.node.array.dtype))


@pattern_op
def take(x: Tensor, rows: Tensor) -> Tensor:
    """The rows of `x` at these indices, clamped."""
    return gather(x, rows, 0, x.shape.set(0, 1), collapsed=0, index_vector=None)


@pattern_op
def scatter(
    x: Tensor,
    indices: Tensor,
    updates: Tensor,
    f: ReducerLike,
    index_map: AxesLike,
    collapsed: AxesLike = (),
    index_vector: AxesLike | None = -1,
    batching: tuple[AxesLike, AxesLike] = ((), ()),
    window_places: list[int] | Axes | None = None,
) -> Tensor:
    """`x` with `f(old, new)` written to each window that is wholly in range. The rest is as in `gather`."""
    numbers = _dimension_numbers(x, indices, index_map, collapsed, index_vector, batching, window_places)
    combiner = reducer(f).computation(x.node.array.dtype)
    return Tensor(make("scatter", x.node, indices.node, updates.node, reducer=combiner, **numbers))


def put(x: Tensor, rows: Tensor, updates: Tensor, f: ReducerLike) -> Tensor:
    """`x` with `f(old, new)` written to the rows at these indices."""
    return scatter(x, rows, updates, f, 0, collapsed=0, index_vector=None)
