"""Constant folding: finding the constants of one program that the other one computes."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Collection, Sequence

from ....ir.errors import InputError, UnsupportedError
from ....ir.executor import KERNELS, evaluate_nodes
from ....ir.executor.table import Array, Value
from ....ir.floats import holds_floats, identical
from ....ir.graph import Literal, Node, topological
from ....ir.ops import make
from ....ir.ops.elementwise import ELEMENTWISE
from ....ir.shapes import AnyShape, leaves
from ...settings import Budget
from ..numbering.values import is_concrete
from .rounded_constants import RoundedForms

MOST_FOLDED_ELEMENTS = 1 << 24
"""In any array on the way to a constant."""
_MOST_NEAR_MISSES = 256
"""How many constants with other bits a computed float array is compared with."""


def on_scalars(node: Node) -> Node:
    """An elementwise op on broadcast scalars, as a broadcast of that op on the scalars, which can then be folded."""
    if node.op not in ELEMENTWISE or not all(x.op == "broadcast" and not x.attrs["dimensions"] for x in node.operands):
        return node
    scalar = make(node.op, *[operand.operands[0] for operand in node.operands], **node.attrs)
    return make("broadcast", scalar, dims=node.array.dims, dimensions=())


def closed_nodes(order: Sequence[Node], runs_sorts: bool) -> dict[Node, None]:
    """Those that depend on no input and can be run. The executor breaks a sort's ties in just one of the ways."""
    closed: dict[Node, None] = {}
    for node in order:
        if (not node.operands or node.operands[0] in closed) and node.op in KERNELS and node.op != "parameter":
            small = all(is_concrete(x) and math.prod(x.dims) <= MOST_FOLDED_ELEMENTS for x in leaves(node.shape))
            if small and (runs_sorts or node.op != "sort") and all(operand in closed for operand in node.operands):
                closed[node] = None
    return closed


def folded(ours: Collection[Node], theirs: Collection[Node], budget: Budget, minds_nans: bool) -> dict[Node, Node]:
    """For closed nodes that only we have, a constant of theirs with the same value."""
    constants: dict[AnyShape, dict[Literal, Node]] = {}
    for node in theirs:
        if node.op == "constant":
            constants.setdefault(node.shape, {})[node.attrs["value"]] = node
    wanted = [node for node in ours if node.op != "constant" and node not in theirs and node.shape in constants]
    values = _values_of(topological(wanted), budget)
    rounded = RoundedForms(ours, values, budget)

    def stands_for(given: Array, node: Node) -> bool:
        return bool(identical(given, values[node]).all()) or (budget.floats == "real" and rounded.allow(node, given))

    def twin_of(node: Node) -> Node | None:
        choices = constants[node.shape]
        same_bits = choices.get(Literal(values[node]))
        if same_bits or minds_nans or not holds_floats(values[node]):
            return same_bits
        new = [choice for choice in choices.values() if choice not in ours][:_MOST_NEAR_MISSES]
        return next((choice for choice in new if stands_for(choice.attrs["value"].array, node)), None)

    return {node: twin for node in wanted if node in values and (twin := twin_of(node))}


def _values_of(order: Sequence[Node], budget: Budget) -> dict[Node, Value]:
    """Of those that the executor does not refuse."""
    values: dict[Node, Value] = {}
    for node in order:
        budget.check_time()
        if all(operand in values for operand in node.operands):
            with contextlib.suppress(InputError, UnsupportedError):
                values |= evaluate_nodes([node], values)
    return values
