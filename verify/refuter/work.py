"""What it costs to run some nodes.

Work is counted in elements passed over, and not in seconds, so that verdicts do not depend on load.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from ...ir.executor.limits import MAX_ITERATIONS, terms_per_element
from ...ir.graph import Node, all_nodes, callees_in
from ...ir.shapes import leaves

SECOND = 500_000_000
"""About the work that one core does in a second."""
WORK_PER_NODE = 10_000
_PRODUCTS_PER_UNIT = 100
_WORK_PER_SORTED_ELEMENT = 20
_ASSUMED_TRIPS = 16


def size_of(node: Node) -> int:
    return sum(math.prod(shape.dims) for shape in leaves(node.shape))


def work_of(nodes: Sequence[Node]) -> int:
    return sum(WORK_PER_NODE + _own_work(node) for node in nodes)


def _own_work(node: Node) -> int:
    match node.op:
        case "broadcast" | "tuple" | "get-tuple-element":
            return 0
        case "dot" | "convolution":
            return size_of(node) * (1 + terms_per_element(node) // _PRODUCTS_PER_UNIT)
        case "while":
            return _trips(node) * work_of(all_nodes([node.attrs["body"].root, node.attrs["condition"].root]))
        case "conditional":
            return max(work_of(all_nodes([branch.root])) for branch in node.attrs["branches"])
        case "reduce":
            return size_of(node.operands[0])
        case "sort" | "topk":
            return size_of(node.operands[0]) * _WORK_PER_SORTED_ELEMENT
        case _:
            return size_of(node) * terms_per_element(node)


def iterations_of(nodes: Sequence[Node]) -> int:
    """A guess at the iterations of all their loops together."""
    total = 0
    for node in nodes:
        inner = sum(iterations_of(body.nodes()) for body in callees_in(node.attrs))
        total += _trips(node) * (1 + inner) if node.op == "while" else inner
    return total


def _trips(loop: Node) -> int:
    """A guess from the integers that the loop starts with and tests against."""
    near = [*loop.attrs["condition"].nodes(), loop.operands[0], *loop.operands[0].operands]
    scalars = [x for x in near if x.op == "constant" and x.array.dtype.is_integer and not x.array.dims]
    bounds = [abs(int(x.attrs["value"].array)) for x in scalars]
    return max((bound for bound in bounds if 1 < bound <= MAX_ITERATIONS), default=_ASSUMED_TRIPS)
