"""Short sorts written out as comparisons and selections, so that they can be compared with other ops."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from ....ir.graph import Computation, Node
from ....ir.ops import make, parameter
from ....ir.rebuilding import substituted
from ....ir.shapes import Shape
from ....ir.tuples import tuple_of
from ..numbering.values import is_concrete
from ..plain.graphs import TRUE, results_of
from .composites import SameFunction

MOST_SORTED_ELEMENTS = 8

Item = Sequence[Node]
"""What each operand holds at one place."""


def as_exchanges(node: Node, same_function: SameFunction, allows_ties: bool) -> Node:
    """A stable sort has one possible result if its comparator is a strict weak order, so any stable method gives it.

    Unless it `allows_ties`, only items that are the same may be tied, so that stability plays no part.
    """
    if node.op != "sort" or not node.attrs["stable"] or not is_concrete(node.operands[0].shape):
        return node
    axis, comparator = node.attrs["dimension"], node.attrs["comparator"]
    count = node.operands[0].array.dims[axis]
    if not 0 < count <= MOST_SORTED_ELEMENTS or not _is_order(comparator, same_function, allows_ties):
        return node
    items: list[Item] = [[_slice_at(x, axis, place) for x in node.operands] for place in range(count)]
    for turn in range(count):
        for place in range(turn % 2, count - 1, 2):
            first, second = items[place : place + 2]
            swaps = _precedes(comparator, second, first)
            items[place : place + 2] = _chosen(swaps, second, first), _chosen(swaps, first, second)
    results = [make("concatenate", *parts, dimension=axis) for parts in zip(*items, strict=True)]
    return results[0] if len(results) == 1 else tuple_of(results)


def before_widening(node: Node) -> Node:
    """A sort of widened floats as a sort of the floats themselves, with the widening in its comparator and after it.

    The comparator sees the same values as before, so the elements are put in the same order.
    """
    if node.op != "sort" or not any(map(_is_widening, node.operands)):
        return node
    sources = [x.operands[0] if _is_widening(x) else x for x in node.operands]
    old = node.attrs["comparator"]
    if old.effects:
        return node
    parameters = tuple([parameter(k, Shape(sources[k // 2].array.dtype)) for k in range(len(old.parameters))])
    [root] = substituted([old.root], dict(zip(old.parameters, map(_like, parameters, old.parameters), strict=True)))
    narrow = make("sort", *sources, **{**node.attrs, "comparator": Computation(parameters, root)})
    results = list(map(_like, results_of(narrow), node.operands))
    return results[0] if len(results) == 1 else tuple_of(results)


def _is_widening(node: Node) -> bool:
    if node.op != "convert":
        return False
    narrow, wide = node.operands[0].array.dtype, node.array.dtype
    return narrow.is_float and wide.is_float and narrow.bits < wide.bits


def _like(x: Node, model: Node) -> Node:
    return x if x.array.dtype is model.array.dtype else make("convert", x, dtype=model.array.dtype)


def _is_order(comparator: Computation, same_function: SameFunction, allows_ties: bool) -> bool:
    numbers = itertools.count()
    a, b, c = [[parameter(next(numbers), x.array) for x in comparator.parameters[::2]] for _ in range(3)]
    ab, ba, bc, ac = [_precedes(comparator, *pair) for pair in ((a, b), (b, a), (b, c), (a, c))]
    is_asymmetric = make("not", make("and", ab, ba))
    has_no_gap = make("or", make("not", ac), make("or", ab, bc))
    claim = make("and", is_asymmetric, has_no_gap)
    for x, y in () if allows_ties else zip(a, b, strict=True):
        is_same = make("compare", x, y, direction="EQ", total_order=x.array.dtype.is_float)
        claim = make("and", claim, make("or", is_same, make("or", ab, ba)))
    parameters = (*a, *b, *c)
    return same_function(Computation(parameters, TRUE), Computation(parameters, claim))


def _precedes(comparator: Computation, a: Item, b: Item) -> Node:
    return make("map", *itertools.chain(*zip(a, b, strict=True)), body=comparator)


def _chosen(choice: Node, a: Item, b: Item) -> Item:
    return [make("select", choice, x, y) for x, y in zip(a, b, strict=True)]


def _slice_at(x: Node, axis: int, place: int) -> Node:
    start = tuple([place if k == axis else 0 for k in range(x.array.rank)])
    limit = tuple([place + 1 if k == axis else size for k, size in enumerate(x.array.dims)])
    return make("slice", x, start=start, limit=limit, stride=(1,) * x.array.rank)
