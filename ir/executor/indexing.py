"""Gather and scatter."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ..graph import Attrs, Computation, Node
from .limits import MAX_STEPS, require_at_most
from .numbers import widened
from .scalar_functions import on_arrays, ufunc_of
from .table import Array, Value, inverse, kernel, one_or_tuple, other_axes


def _window_starts(attrs: Attrs, indices: Array) -> tuple[tuple[int, ...], dict[int, Array]]:
    """The grid of windows, and for each operand axis that is addressed, every window's start."""
    indices, vector_axis = widened(indices), attrs["index_vector_dim"]
    if indices.dtype == np.uint64:
        indices = np.minimum(indices, np.iinfo(np.int64).max)
    if vector_axis == indices.ndim:
        indices = indices[..., None]
    grid_axes = other_axes(indices.ndim, [vector_axis])
    components = indices.astype(np.int64, copy=False).transpose(vector_axis, *grid_axes)
    grid = components.shape[1:]
    starts = {axis: component.reshape(-1) for axis, component in zip(attrs["index_map"], components, strict=True)}
    for axis, index_axis in zip(attrs["operand_batch_dims"], attrs["index_batch_dims"], strict=True):
        starts[axis] = np.broadcast_to(np.indices(grid, sparse=True)[grid_axes.index(index_axis)], grid).reshape(-1)
    return grid, starts


def _grid_then_window(attrs: Attrs, rank: int) -> list[int]:
    return [*other_axes(rank, attrs["window_dims"]), *attrs["window_dims"]]


@kernel("gather")
def gather(node: Node, x: Array, indices: Array) -> Array:
    dims = node.array.dims
    if 0 in dims or 0 in node.attrs["sizes"]:
        return np.zeros(dims, x.dtype)
    sizes = node.attrs["sizes"]
    _, starts = _window_starts(node.attrs, indices)
    x = np.asarray(x, order="C")
    # A view of every window that fits: an axis for each start, then the window's own axes.
    choices = [x.shape[axis] - sizes[axis] + 1 for axis in starts]
    strides = [*(x.strides[axis] for axis in starts), *x.strides]
    windows = np.ndarray((*choices, *sizes), x.dtype, x, strides=strides)
    clamped = [np.maximum(np.minimum(start, n - 1), 0) for start, n in zip(starts.values(), choices, strict=True)]
    order = _grid_then_window(node.attrs, len(dims))
    arranged = [dims[axis] for axis in order]
    if not starts:
        window = windows.reshape([dims[axis] for axis in node.attrs["window_dims"]])
        return np.broadcast_to(window, arranged).transpose(inverse(order))
    return windows[tuple(clamped)].reshape(arranged).transpose(inverse(order))


@kernel("scatter")
def scatter(node: Node, *operands: Array) -> Value:
    half, attrs = len(operands) // 2, node.attrs
    targets, indices, updates = operands[:half], operands[half], operands[half + 1 :]
    dims, update_dims = targets[0].shape, updates[0].shape
    if 0 in dims or 0 in update_dims:
        return one_or_tuple(targets)
    kept = other_axes(len(dims), [*attrs["collapsed_dims"], *attrs["operand_batch_dims"]])
    sizes = [1] * len(dims)
    for axis, update_axis in zip(kept, attrs["window_dims"], strict=True):
        sizes[axis] = update_dims[update_axis]
    grid, starts = _window_starts(attrs, indices)
    fits = np.ones(math.prod(grid), bool)
    for axis, start in starts.items():
        fits &= (start >= 0) & (start <= dims[axis] - sizes[axis])
    valid = slice(None) if fits.all() else fits

    # Trailing axes that every window covers whole move together, as rows.
    split = len(dims)
    while split and sizes[split - 1] == dims[split - 1]:
        split -= 1
    width = math.prod(dims[split:])
    rows = np.zeros(len(fits), np.int64)[valid]
    for axis, start in starts.items():
        rows += start[valid] * math.prod(dims[axis + 1 : split])
    within = np.ravel_multi_index(np.indices(sizes[:split], sparse=True), dims[:split]) if split else 0
    rows = np.add.outer(rows, within).reshape(-1)

    order = _grid_then_window(attrs, len(update_dims))
    news = [update.transpose(order).reshape(len(fits), -1)[valid].reshape(-1, width) for update in updates]
    results = [target.copy().reshape(-1, width) for target in targets]
    combine_at(attrs["reducer"], results, rows, news)
    return one_or_tuple([result.reshape(dims) for result in results])


def combine_at(reducer: Computation, targets: Sequence[Array], rows: Array, updates: Sequence[Array]) -> None:
    """`targets[rows[k]] = reducer(targets[rows[k]], updates[k])` for each `k` in turn, in place."""
    if reducer.root is reducer.parameters[-1]:
        targets[0][rows] = updates[0]  # NumPy keeps the last of repeated assignments
    elif ufunc := ufunc_of(reducer, [*targets, *updates]):
        # `at` is several times faster on flat arrays.
        width = math.prod(targets[0].shape[1:])
        cells = rows if width == 1 else np.add.outer(rows * width, np.arange(width)).reshape(-1)
        ufunc.at(targets[0].reshape(-1), cells, updates[0].reshape(-1))
    else:
        combine = on_arrays(reducer)
        for batch in _without_repeats(rows):
            place = rows[batch]
            results = combine([*(target[place] for target in targets), *(update[batch] for update in updates)])
            for target, result in zip(targets, results, strict=True):
                target[place] = result


def _without_repeats(rows: Array) -> list[Array]:
    """The positions of each row's first occurrence, then of each one's second, and so on."""
    by_row = np.argsort(rows, kind="stable")
    occurrence = np.arange(len(rows)) - np.searchsorted(rows[by_row], rows[by_row])
    counts = np.bincount(occurrence)
    require_at_most(len(counts), MAX_STEPS, "steps", "a scatter that must run in order")
    return np.split(by_row[np.argsort(occurrence, kind="stable")], np.cumsum(counts)[:-1])
