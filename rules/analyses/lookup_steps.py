"""Moving one op into a lookup. Each function takes the op with its operand already in form, and gives a form."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterator
from itertools import accumulate

from ...ir.graph import Node
from ..matching import library_matcher
from ..matching.literals import with_operand
from .lookup_forms import (
    BlockedError,
    by_rule,
    index_rank,
    indices_of,
    merged,
    order_of,
    run_ranks,
    runs_of,
    sorted_form,
    split,
    under,
)

_SPREADING = ("transpose-of-splat", "transpose-of-broadcast", "broadcast-of-broadcast")


def through_unary(node: Node) -> Node:
    return under(by_rule("unary-of-transpose", node), lambda inner: by_rule("unary-of-gather", inner))


def through_slice(node: Node) -> Node:
    return under(by_rule("slice-of-transpose", node), lambda inner: by_rule("slice-of-lookup", inner))


def through_binary(node: Node, operand: int) -> Node:
    """The operand with this number is the lookup, and the other is constant."""

    def into_table(inner: Node) -> Node:
        other = inner.operands[1 - operand]
        while plainer := library_matcher(*_SPREADING).rewrite(other):
            other = plainer
        if other.op != "broadcast":
            other = by_rule("broadcast-identity", other, backward=True)
        unless = "its constant operand is not broadcast along every index axis"
        spread = with_operand(inner, 1 - operand, other)
        return by_rule("binary-of-lookup-and-broadcast", spread, unless=unless, operand=operand)

    form = by_rule("binary-of-other-and-transpose" if operand else "binary-of-transpose-and-other", node)
    return under(form, into_table)


def through_pair(node: Node) -> Node:
    """Both operands are lookups."""
    x, y = map(sorted_form, node.operands)
    unless = "its operands are lookups at different indices, or in tables of different sizes"
    form = by_rule("binary-of-transposes", with_operand(with_operand(node, 0, x), 1, y), unless=unless)
    return under(form, lambda inner: by_rule("binary-of-lookups", inner, unless=unless))


def through_dot(node: Node, operand: int) -> Node:
    """The operand with this number is the lookup, and the other is constant."""
    if any(x.array.dtype is not node.array.dtype for x in node.operands):
        raise BlockedError("its operands and its result are not all of one element type")
    if operand:
        return merged(under(by_rule("dot-swap-operands-on-any-axes", node), lambda dot: through_dot(dot, 0)))
    form = node.operands[0]
    for role, verb in (("contracting", "sums over"), ("batch", "is batched over")):
        if any(order_of(form)[axis] < index_rank(form) for axis in node.attrs[f"lhs_{role}"]):
            raise BlockedError(f"it {verb} an index axis, so a result does not depend on one row alone")
    outside = by_rule("dot-of-transpose-to-transpose-of-dot", node)
    return merged(under(outside, lambda dot: by_rule("dot-of-lookup", dot)))


def through_reshape(node: Node) -> Node:
    """Run by run: a run of index axes is reshaped in the indices, and a run of window axes in the table."""
    if not all(isinstance(size, int) and size for size in (*node.array.dims, *indices_of(node.operands[0]).array.dims)):
        raise BlockedError("it reshapes a lookup that is empty, or whose sizes are not known")
    node = under(_unit_axes_aside(node), sorted_form)
    lengths, dims = runs_of(node.operands[0]), node.operands[0].array.dims
    runs = [dims[end - length : end] for length, end in zip(lengths, accumulate(lengths), strict=True)]
    for place, sizes in enumerate(list(_regrouped(runs, node.array.dims))):
        if sizes != runs[place]:
            ranks = run_ranks(map(len, runs))
            runs[place] = sizes
            halfway = by_rule("reshape-of-reshape", node, backward=True, B=sum(runs, ()))
            node = with_operand(halfway, 0, by_rule("reshape-of-lookup-run", halfway.operands[0], run=place, **ranks))
    return by_rule("reshape-identity", node)


def _unit_axes_aside(reshape: Node) -> Node:
    """An axis of size 1 in the middle of a run would cut it in two. Index axes go first, and window axes last."""
    [form] = reshape.operands
    sizes, count = form.operands[0].array.dims, index_rank(form)
    order = sorted(order_of(form), key=lambda axis: 0 if sizes[axis] != 1 else -1 if axis < count else 1)
    if tuple(order) == order_of(form):
        return reshape
    moved = by_rule("transpose-of-unit-axes-to-reshape", split(form, order))
    return by_rule("reshape-of-reshape", with_operand(reshape, 0, moved))


def _regrouped(runs: list[tuple[int, ...]], dims: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """The new sizes, cut into runs with as many elements as the old ones."""
    for place, run in enumerate(runs):
        counts = [1, *accumulate(dims, operator.mul)]
        if math.prod(run) not in counts:
            raise BlockedError("it merges an index axis with a window axis")
        # A new axis of size 1 is a window axis where it can be: those are the ones that later ops can work along.
        fitting = [length for length, count in enumerate(counts) if count == math.prod(run)]
        length = fitting[-1] if place % 2 or run[-1:] == (1,) else fitting[0]
        yield dims[:length]
        dims = dims[length:]
