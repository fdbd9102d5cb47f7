"""Under `real`, which constants a compiler may have got by folding an expression in floats."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property

import numpy as np

from ....ir.executor import evaluate_nodes
from ....ir.executor.table import Array, Value
from ....ir.floats import widest
from ....ir.graph import Node, topological
from ....ir.ops.elementwise import ELEMENTWISE, LIBRARY_FUNCTIONS
from ....ir.shapes import Shape
from ...settings import Budget
from ..tolerance import is_rounded_form, nudged, nudged_sum

_JUMPS = frozenset({"floor", "ceil", "round-nearest-afz", "round-nearest-even", "sign", "remainder", "bitcast-convert"})


class RoundedForms:
    """Runs an expression twice more, to see which elements were rounded and how much that can matter."""

    def __init__(self, closed: Collection[Node], values: Mapping[Node, Value], budget: Budget) -> None:
        self._closed, self._values, self._budget = closed, values, budget
        self._marked: dict[Node, Value] = {}
        """With NaN in each element that a rounding has reached."""
        self._nudged: dict[Node, Value] = {}
        """With every library function and every sum erring upward."""

    @cached_property
    def _below_jumps(self) -> set[Node]:
        return set(topological([operand for node in self._closed if _jumps(node) for operand in node.operands]))

    def allow(self, node: Node, given: Array) -> bool:
        if node in self._below_jumps:
            return False
        with np.errstate(all="ignore"):
            for step in topological([node], self._marked):
                self._budget.check_time()
                self._marked[step], self._nudged[step] = self._rerun(step)
            was_rounded = np.isnan(widest(self._marked[node]))
        return is_rounded_form(given, self._values[node], self._nudged[node], where=was_rounded)

    def _rerun(self, node: Node) -> tuple[Value, Value]:
        from ...refuter.excuses.rounding import is_sum  # a run that meets no rounded constant never loads the refuter

        value = self._values[node]
        if _jumps(node):
            return value, value
        marked, moved = [evaluate_nodes([node], run)[node] for run in (self._marked, self._nudged)]
        rounds = _own_rounding(node, [self._values[operand] for operand in node.operands], value)
        if is_sum(node) and node.op != "scatter":
            moved = np.where(rounds, self._nudged_sum(node, moved), moved)
        return np.where(rounds, np.asarray(np.nan).astype(value.dtype), marked), nudged(node.op, moved)

    def _nudged_sum(self, node: Node, total: Array) -> Array:
        sizes = {operand: np.abs(self._nudged[operand]).astype(operand.array.dtype.numpy) for operand in node.operands}
        ones = {operand: np.ones_like(array) for operand, array in sizes.items()}
        magnitude, counts = [evaluate_nodes([node], terms)[node] for terms in (sizes, ones)]
        return nudged_sum(total, magnitude, float(np.abs(widest(counts)).max(initial=0)))


def _jumps(node: Node) -> bool:
    """Whether a small error in an operand may give a large one. Neither such a node nor what it rests on has slack."""
    return node.op in _JUMPS or not isinstance(node.shape, Shape) or not node.shape.dtype.is_inexact


def _own_rounding(node: Node, operands: list[Array], result: Array) -> Array:
    """Where this op's result is not the exact one, or not in every order."""
    from ...refuter.excuses import rounding

    if rounding.is_sum(node):
        return rounding.summation_error(node, operands, result, rounds_products=True) > 0
    if node.op not in ELEMENTWISE:
        return np.asarray(rounding.rounds_inside(node))
    if node.op in rounding.ROUNDED:
        return rounding.rounding_error(node, operands, result) > 0
    return np.asarray(node.op in LIBRARY_FUNCTIONS or (node.op == "abs" and node.operands[0].array.dtype.is_complex))
