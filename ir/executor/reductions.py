"""Reduce, reduce-window and select-and-scatter."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ..graph import Computation, Node
from ..ops.monoids import monoid_op
from ..shapes import leaves
from .indexing import combine_at
from .limits import MAX_STEPS, require_at_most
from .scalar_functions import ArrayFunction, on_arrays, ufunc_of
from .table import Array, Value, kernel, one_or_tuple, other_axes
from .windows import taps

IN_ORDER_UP_TO = 16
"""A sum of this many terms or fewer is taken from left to right, as a reader would check it."""


@kernel("reduce")
def reduce(node: Node, *operands: Array) -> Value:
    half, reducer = len(operands) // 2, node.attrs["reducer"]
    tensors, inits = operands[:half], operands[half:]
    dims, axes = tensors[0].shape, sorted(node.attrs["dimensions"])
    count, ufunc = math.prod([dims[axis] for axis in axes]), ufunc_of(reducer, operands)
    if ufunc and (count > IN_ORDER_UP_TO or inits[0].dtype.kind in "biu"):
        return ufunc.reduce(tensors[0], tuple(axes), inits[0].dtype, initial=inits[0][()])
    kept = other_axes(len(dims), axes)
    result_dims = [dims[axis] for axis in kept]
    terms = [x.transpose(*axes, *kept).reshape(count, math.prod(result_dims)) for x in tensors]
    if count > IN_ORDER_UP_TO and monoid_op(reducer):
        terms = [_in_pairs(on_arrays(reducer), terms[0])]
    return one_or_tuple([total.reshape(result_dims) for total in _in_order(reducer, inits, terms)])


def _in_pairs(combine: ArrayFunction, rows: Array) -> Array:
    """Halves the number of rows until few are left."""
    while len(rows) > 2:
        half = len(rows) // 2
        [pairs] = combine([rows[:half], rows[half : 2 * half]])
        rows = np.concatenate([pairs, rows[-1:]]) if len(rows) % 2 else pairs
    return rows


def _in_order(reducer: Computation, inits: Sequence[Array], terms: Sequence[Array]) -> list[Array]:
    require_at_most(len(terms[0]), MAX_STEPS, "steps", "a reduce that must run in order")
    combine = on_arrays(reducer)
    totals = [np.full(terms[0].shape[1], init) for init in inits]
    for rows in zip(*terms, strict=True):
        totals = combine([*totals, *rows])
    return totals


@kernel("reduce-window")
def reduce_window(node: Node, *operands: Array) -> Value:
    half, dims = len(operands) // 2, next(leaves(node.shape)).dims
    tensors, totals = operands[:half], [np.full(dims, init) for init in operands[half:]]
    combine, ufunc = on_arrays(node.attrs["reducer"]), ufunc_of(node.attrs["reducer"], operands)
    for _, outputs, inputs in taps(node.attrs["window"], tensors[0].shape, dims):
        olds, news = [total[*outputs, ...] for total in totals], [x[*inputs, ...] for x in tensors]
        if ufunc:
            ufunc(olds[0], news[0], out=olds[0])
        else:
            # Copied, since one result may be a view of the total that another is about to replace.
            for old, result in zip(olds, list(map(np.copy, combine([*olds, *news]))), strict=True):
                old[...] = result
    return one_or_tuple(totals)


@kernel("select-and-scatter")
def select_and_scatter(node: Node, x: Array, source: Array, init: Array) -> Array:
    """A window keeps its choice while `select(choice, next)` holds. A window of padding alone chooses nothing."""
    select, positions = on_arrays(node.attrs["select"]), np.arange(x.size).reshape(x.shape)
    best, chosen = np.zeros(source.shape, x.dtype), np.full(source.shape, -1)
    for _, outputs, inputs in taps(node.attrs["window"], x.shape, source.shape):
        keep = (chosen[outputs] >= 0) & select([best[*outputs, ...], x[*inputs, ...]])[0]
        best[outputs] = np.where(keep, best[outputs], x[inputs])
        chosen[outputs] = np.where(keep, chosen[outputs], positions[inputs])
    result = np.full(x.size, init)
    combine_at(node.attrs["reducer"], [result], chosen[chosen >= 0], [source[chosen >= 0]])
    return result.reshape(x.shape)
