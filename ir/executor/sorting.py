"""Sort and top-k. Ties keep their order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..graph import Computation, Node, topological
from .numbers import total_order_key, type_of, widened
from .scalar_functions import on_arrays
from .table import Array, Value, kernel, one_or_tuple


def _argsort(key: Array, descending: bool) -> Array:
    if not descending:
        return np.argsort(key, kind="stable")
    return np.argsort(-key if key.dtype.kind == "f" else ~key, kind="stable")


def _network(size: int) -> Iterator[tuple[Array, Array]]:
    """The rounds of a bitonic sort, as pairs of places that must be in order."""
    places = np.arange(size)
    for level in range(max(size - 1, 0).bit_length()):
        for flip in ((2 << level) - 1, *(1 << lower for lower in reversed(range(level)))):
            partners = places ^ flip
            paired = (places < partners) & (partners < size)
            yield places[paired], partners[paired]


def _key(comparator: Computation, operands: Sequence[Array]) -> Array | None:
    """What is compared, if the comparator is `key(a) < key(b)` or `key(a) > key(b)` and no key is unordered."""
    root, parameters = comparator.root, comparator.parameters
    if root.op != "compare" or root.attrs["direction"] not in ("LT", "GT") or "extra" in root.attrs:
        return None
    keys: list[Array] = []
    for side, compared in enumerate(root.operands):
        if not set(parameters[1 - side :: 2]).isdisjoint(topological([compared])):
            return None
        [key] = on_arrays(Computation(parameters[side::2], compared))(operands)
        keys.append(total_order_key(key) if root.attrs["total_order"] else widened(key))
    return keys[0] if keys[0].dtype.kind != "c" and np.array_equal(keys[0], keys[1]) else None


def sorting_order(comparator: Computation, operands: Sequence[Array]) -> Array:
    """Where each element comes from, along the last axis. It is a permutation whatever the comparator does."""
    if (key := _key(comparator, operands)) is not None:
        return _argsort(key, comparator.root.attrs["direction"] == "GT")
    precedes = on_arrays(comparator)
    order = np.broadcast_to(np.arange(operands[0].shape[-1]), operands[0].shape).copy()
    for early, late in _network(order.shape[-1]):
        first, second = order[..., early], order[..., late]
        pairs = [np.stack([np.take_along_axis(x, side, -1) for side in (first, second)]) for x in operands]
        [(forward, backward)] = precedes([side for pair in pairs for side in (pair, pair[::-1])])
        swap = np.where(forward == backward, second < first, backward)
        order[..., early], order[..., late] = np.where(swap, second, first), np.where(swap, first, second)
    return order


@kernel("sort")
def sort(node: Node, *operands: Array) -> Value:
    axis = node.attrs["dimension"]
    order = sorting_order(node.attrs["comparator"], [x.swapaxes(axis, -1) for x in operands]).swapaxes(axis, -1)
    return one_or_tuple([np.take_along_axis(x, order, axis) for x in operands])


def top(x: Array, k: int, largest: bool) -> tuple[Array, Array]:
    key = total_order_key(x) if type_of(x.dtype).is_float else widened(x)
    order = _argsort(key, largest)[..., :k]
    return np.take_along_axis(x, order, -1), order.astype(np.int32)


@kernel("topk")
def topk(node: Node, x: Array) -> Value:
    return top(x, node.attrs["k"], node.attrs["largest"])
