"""Results that XLA leaves open, and the same ops with that freedom used otherwise than the executor uses it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial, reduce

from ....ir.dtypes import DType, pred, s32
from ....ir.graph import Computation, Node, topological
from ....ir.ops import binary_computation, constant, make, parameter
from ....ir.ops.families import CONTROL_FLOW, FOLDS, REDUCTIONS
from ....ir.ops.monoids import identities, monoid_ops, open_initial_values
from ....ir.ops.reductions import Window
from ....ir.rebuilding import rewritten, substituted
from ....ir.shapes import Shape, leaves, without_layout
from ....ir.tuples import arrays_of, packed
from ..work import terms_per_element

Change = Callable[[Node], Node]
Reorder = Callable[[Node, int], Node]
"""Moves a tensor's elements along one axis."""

_MOST_TERMS_IN_ONE_PIECE = 32
"""XLA's CPU compiler splits a longer reduction into a tree."""
_UNIQUE, _SORTED = "unique_indices", "indices_are_sorted"


def depends_on_order(node: Node) -> bool:
    """Whether, beyond rounding, the result may depend on an order that XLA is free to choose."""
    if node.op == "sort":
        return not (node.attrs["stable"] and _is_strict_order(node.attrs["comparator"]))
    return node.op in FOLDS and not all(monoid_ops(node.attrs["reducer"]))


def starts_off_identity(node: Node) -> bool:
    """Whether it may matter how often an initial value is used, which XLA does not say."""
    if node.op not in REDUCTIONS:
        return False
    return not all(monoid_ops(node.attrs["reducer"])) or bool(open_initial_values(node))


def _is_strict_order(comparator: Computation) -> bool:
    """Whether it is `key(a) < key(b)` or `>` on keys that are never unordered, or a lexicographic chain of such."""
    exchange = _exchanging(comparator.parameters)

    def compares_keys(node: Node, directions: Sequence[str]) -> bool:
        if node.op != "compare" or node.attrs["direction"] not in directions:
            return False
        left, right = node.operands
        is_total = node.attrs["total_order"] or not left.array.dtype.is_inexact
        reads_one_side = substituted([left], {b: a for a, b in list(exchange.items())[::2]}) == [left]
        return is_total and reads_one_side and substituted([left], exchange) == [right]

    node = comparator.root
    while node.op == "select":
        is_tie, node, first = node.operands
        if not (compares_keys(first, ("LT", "GT")) and compares_keys(is_tie, ("EQ",))):
            return False
        if is_tie.operands != first.operands:
            return False
    return compares_keys(node, ("LT", "GT"))


def _exchanging(parameters: Sequence[Node]) -> dict[Node, Node]:
    """A comparator's parameters come in twos. Each maps to the other of its two."""
    return {node: parameters[number ^ 1] for number, node in enumerate(parameters)}


def leaves_a_choice(node: Node) -> bool:
    """Whether any of the changes below may change its result."""
    promises = _SORTED in node.attrs or _UNIQUE in node.attrs
    return promises or depends_on_order(node) or starts_off_identity(node) or node.op == "select-and-scatter"


def other_readings(result: Node, changes: Sequence[Change]) -> list[Node]:
    """The result as computed with each change made everywhere, for those that change anything."""
    readings = [rewritten(Computation((), result), change, CONTROL_FLOW).root for change in changes]
    return [reading for reading in dict.fromkeys(readings) if reading is not result]


def other_orders() -> list[Change]:
    """XLA may take the elements of a fold or a sort in any order."""
    return [partial(_reordered, reorder=reorder) for reorder in (_reversed, _rotated)]


def broken_promises() -> list[Change]:
    """XLA may give anything at all where a promise is broken, such as that a sum starts from 0.

    No result is both all 0 and all 1.
    """
    return [partial(_unless_broken, filler=filler) for filler in (0, 1)]


def _reversed(x: Node, axis: int) -> Node:
    return make("reverse", x, dimensions=(axis,))


def _rotated(x: Node, axis: int) -> Node:
    """Tells apart what a reversal cannot, such as a palindrome."""
    size = x.array.dims[axis]
    return make("concatenate", _cut(x, axis, size // 2, size), _cut(x, axis, 0, size // 2), dimension=axis)


def _cut(x: Node, axis: int, start: int, limit: int) -> Node:
    dims = x.array.dims
    starts = tuple([start if other == axis else 0 for other in range(len(dims))])
    return make("slice", x, start=starts, limit=(*dims[:axis], limit, *dims[axis + 1 :]), stride=(1,) * len(dims))


def _reordered(node: Node, reorder: Reorder) -> Node:
    if not depends_on_order(node) or node.op == "select-and-scatter":
        return node
    half = len(node.operands) // 2
    match node.op:
        case "sort":
            return _sorted_from_another_order(node, reorder)
        case "scatter":
            return _scattered_in_another_order(node, reorder)
        case "reduce":
            terms = [reduce(reorder, node.attrs["dimensions"], x) for x in node.operands[:half]]
            return node.on([*terms, *node.operands[half:]])
        case _:
            return scanned_backwards(node)


def _sorted_from_another_order(node: Node, reorder: Reorder) -> Node:
    """A stable sort takes each element's first place along, so that its true ties keep their order."""
    axis = node.attrs["dimension"]
    if not node.attrs["stable"]:
        return node.on([reorder(x, axis) for x in node.operands])
    parameters, precedes = node.attrs["comparator"][:2]
    [follows] = substituted([precedes], _exchanging(parameters))
    places = [parameter(len(parameters) + side, Shape(s32)) for side in (0, 1)]
    # A NaN ties with numbers that do not tie with each other, so that is no true tie.
    keys = [x for x in topological([precedes]) if x.op == "parameter" and x.array.dtype.is_inexact]
    is_true_tie = [make("not", follows), *[make("compare", key, key, direction="EQ") for key in keys]]
    wins_tie = reduce(partial(make, "and"), is_true_tie, make("compare", *places, direction="LT"))
    comparator = Computation((*parameters, *places), make("or", precedes, wins_tie))
    operands = [*node.operands, make("iota", dtype=s32, dims=node.operands[0].array.dims, dimension=axis)]
    again = make("sort", *[reorder(x, axis) for x in operands], dimension=axis, comparator=comparator, stable=True)
    return packed(list(arrays_of(again))[:-1])


def _scattered_in_another_order(node: Node, reorder: Reorder) -> Node:
    half, attrs = len(node.operands) // 2, node.attrs
    indices, updates = node.operands[half], node.operands[half + 1 :]
    index_axes = [axis for axis in range(indices.array.rank) if axis != attrs["index_vector_dim"]]
    update_axes = [axis for axis in range(updates[0].array.rank) if axis not in attrs["window_dims"]]
    for index_axis, update_axis in zip(index_axes, update_axes, strict=True):
        if index_axis not in attrs["index_batch_dims"]:
            indices, updates = reorder(indices, index_axis), [reorder(x, update_axis) for x in updates]
    return node.on([*node.operands[:half], indices, *updates])


def scanned_backwards(node: Node) -> Node:
    """An op with windows, on the mirror image of its operands. Any other node is left as it is."""
    if node.op not in ("reduce-window", "select-and-scatter"):
        return node
    window: Window = node.attrs["window"]
    lows: list[int] = []
    for size, width, stride, low, high, base, spacing in zip(node.operands[0].array.dims, *window, strict=True):
        padded = low + max((size - 1) * base + 1, 0) + high
        unreached = (padded - (width - 1) * spacing - 1) % stride
        lows.append(high - unreached)
    mirrored = window._replace(low=tuple(lows), high=window.low)
    again = make(node.op, *map(_mirrored, node.operands), **{**node.attrs, "window": mirrored})
    return packed([_mirrored(x) for x in arrays_of(again)]) if again.shape == without_layout(node.shape) else node


def _mirrored(x: Node) -> Node:
    return make("reverse", x, dimensions=tuple(range(x.array.rank)))


def without_axes_or_initial_value(node: Node) -> Node:
    """Even with its rewrites held off, XLA leaves out the initial value of a reduction over no axes."""
    return _with_initial_value_dropped(node) if node.op == "reduce" and not node.attrs["dimensions"] else node


def _with_initial_value_dropped(node: Node) -> Node:
    if not starts_off_identity(node):
        return node
    terms = node.operands[: len(node.operands) // 2]
    return packed([make("reshape", x, dims=next(leaves(node.shape)).dims) for x in terms])


def without_initial_value_of_one_term(node: Node) -> Node:
    """XLA's simplifier takes such a reduction for a reshape."""
    return _with_initial_value_dropped(node) if node.op == "reduce" and _terms_in(node) == 1 else node


def _terms_in(fold: Node) -> int:
    if fold.op == "reduce":
        return math.prod(fold.operands[0].array.dims[axis] for axis in fold.attrs["dimensions"])
    return terms_per_element(fold)


def from_identity(node: Node) -> Node:
    """With an identity in place of each initial value that is not written as one."""
    operands = list(node.operands)
    for op, init in open_initial_values(node):
        if (identity := identities(init.array.dtype).get(op)) is not None:
            operands[operands.index(init, len(operands) // 2)] = constant(identity, init.array.dtype)
    return node.on(operands)


def _unless_broken(node: Node, filler: int) -> Node:
    """All `filler` if the indices are not as promised, or a long reduction's initial value cannot be repeated."""
    tests = {_SORTED: _is_unsorted, _UNIQUE: _writes_twice}
    breaches = [test(node) for promise, test in tests.items() if promise in node.attrs]
    if node.op in REDUCTIONS and _terms_in(node) > _MOST_TERMS_IN_ONE_PIECE and starts_off_identity(node):
        breaches += _initial_values_add_up(node)
    if not breaches:
        return node
    is_broken = reduce(partial(make, "or"), breaches)
    results = [make("select", _spread(is_broken, x), _splat(filler, x.array.dtype, x), x) for x in arrays_of(node)]
    return packed(results)


def _initial_values_add_up(node: Node) -> list[Node]:
    """For each, whether using it twice is other than using it once."""
    inits = node.operands[len(node.operands) // 2 :]
    twice = arrays_of(make("call", *inits, *inits, body=node.attrs["reducer"]))
    return [make("compare", a, b, direction="NE") for a, b in zip(inits, twice, strict=True)]


def _writes_twice(scatter: Node) -> Node:
    target, indices, update = scatter.operands[0], scatter.operands[len(scatter.operands) // 2], scatter.operands[-1]
    counting = {**scatter.attrs, "reducer": binary_computation("add", s32)}
    writes = make("scatter", _splat(0, s32, target), indices, _splat(1, s32, update), **counting)
    return _anywhere(make("compare", writes, _splat(1, s32, target), direction="GT"))


def _is_unsorted(node: Node) -> Node:
    """Whether the first component of an index is less than the one before it, along the last axis of the indices."""
    indices = node.operands[len(node.operands) // 2]
    dims, vector_axis = indices.array.dims, node.attrs["index_vector_dim"]
    axes = [axis for axis in range(len(dims)) if axis not in (vector_axis, *node.attrs["index_batch_dims"])]
    if not axes or 0 in dims:
        return constant(False, pred)
    firsts = _cut(indices, vector_axis, 0, 1) if vector_axis < len(dims) else indices
    axis, size = axes[-1], dims[axes[-1]]
    return _anywhere(make("compare", _cut(firsts, axis, 1, size), _cut(firsts, axis, 0, size - 1), direction="LT"))


def _anywhere(mask: Node) -> Node:
    axes = tuple(range(mask.array.rank))
    return make("reduce", mask, constant(False, pred), dimensions=axes, reducer=binary_computation("or", pred))


def _spread(scalar: Node, like: Node) -> Node:
    return make("broadcast", scalar, dims=like.array.dims, dimensions=())


def _splat(number: int, dtype: DType, like: Node) -> Node:
    return _spread(constant(number, dtype), like)
