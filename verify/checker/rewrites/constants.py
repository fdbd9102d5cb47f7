"""Constant folding: finding the constants of one program that the other one computes."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from ....ir.dtypes import f64
from ....ir.errors import InputError, UnsupportedError
from ....ir.executor import KERNELS, apply_elementwise, evaluate_nodes
from ....ir.floats import holds_floats, identical, widest
from ....ir.graph import Literal, Node, callees_in, topological
from ....ir.ops import make
from ....ir.ops.elementwise import ELEMENTWISE
from ....ir.shapes import AnyShape, leaves
from ...settings import Budget
from ..numbering.values import is_concrete
from ..tolerance import JUMPS, LIBRARY_FUNCTIONS, is_rounded_form, nudged, nudged_sum

MOST_FOLDED_ELEMENTS = 1 << 24
"""In any array on the way to a constant."""
_MOST_NEAR_MISSES = 256
_ROUNDING = frozenset({"add", "subtract", "multiply", "divide", "sqrt", "convert", "reduce-precision"})


def on_scalars(node: Node) -> Node:
    """An elementwise op on broadcast scalars, as a broadcast of that op on the scalars, which can then be folded."""
    if node.op not in ELEMENTWISE or not all(x.op == "broadcast" and not x.attrs["dimensions"] for x in node.operands):
        return node
    scalar = make(node.op, *[operand.operands[0] for operand in node.operands], **node.attrs)
    return make("broadcast", scalar, dims=node.array.dims, dimensions=())


def closed_nodes(order: Sequence[Node]) -> dict[Node, None]:
    """Those that depend on no input and can be run."""
    closed: dict[Node, None] = {}
    for node in order:
        if (not node.operands or node.operands[0] in closed) and node.op in KERNELS and node.op != "parameter":
            small = all(is_concrete(x) and math.prod(x.dims) <= MOST_FOLDED_ELEMENTS for x in leaves(node.shape))
            if small and all(operand in closed for operand in node.operands):
                closed[node] = None
    return closed


def folded(ours: Collection[Node], theirs: Collection[Node], budget: Budget) -> dict[Node, Node]:
    """For closed nodes that only we have, a constant of theirs with the same value."""
    constants: dict[AnyShape, dict[Literal, Node]] = {}
    for node in theirs:
        if node.op == "constant":
            constants.setdefault(node.shape, {})[node.attrs["value"]] = node
    wanted = [node for node in ours if node.op != "constant" and node not in theirs and node.shape in constants]
    exact, inexact = _evaluate(topological(wanted), budget)
    rounded: set[Node] = set()
    for node in inexact:
        if not rounded.isdisjoint(node.operands) or _may_have_rounded(node, exact):
            rounded.add(node)
    found: dict[Node, Node] = {}
    for node in filter(exact.__contains__, wanted):
        value, choices = exact[node], constants[node.shape]
        twin = choices.get(Literal(value))
        if twin is None and holds_floats(value):
            nudges = inexact.get(node) if node in rounded else None
            fresh = [choice for choice in choices.values() if choice not in ours][:_MOST_NEAR_MISSES]
            twin = next((c for c in fresh if _matches(c.attrs["value"].array, value, nudges)), None)
        if twin is not None:
            found[node] = twin
    return found


def _matches(given: Any, computed: Any, with_nudges: Any) -> bool:
    if with_nudges is None:
        return bool(identical(given, computed).all())
    return is_rounded_form(given, computed, with_nudges)


def _may_have_rounded(node: Node, values: dict[Node, Any]) -> bool:
    """Only then may a compiler's constant be other than ours. An exact value is its own rounded form."""
    if node.op not in ELEMENTWISE:
        return node.op in ("dot", "convolution") or any(callees_in(node.attrs))
    if not holds_floats(values[node]) or node.op not in _ROUNDING:
        return node.op in LIBRARY_FUNCTIONS or node.array.dtype.is_complex
    if node.op == "reduce-precision" or node.array.dtype.bits > 32:
        return True
    with np.errstate(all="ignore"):
        precise = apply_elementwise(node.op, f64, [widest(values[operand]) for operand in node.operands], {})
    return not identical(precise, widest(values[node])).all()


def _evaluate(order: Sequence[Node], budget: Budget) -> tuple[dict[Node, Any], dict[Node, Any]]:
    """Each node's value; and under `real`, its value when every op whose rounding is not fixed errs upward."""
    exact: dict[Node, Any] = {}
    inexact: dict[Node, Any] = {}
    for node in order:
        budget.check_time()
        try:
            if all(operand in exact for operand in node.operands):
                exact[node] = evaluate_nodes([node], exact)[node]
                if budget.floats == "real":
                    inexact[node] = _with_nudges(node, exact[node], inexact)
        except (InputError, UnsupportedError):
            exact.pop(node, None)
    return exact, inexact


def _with_nudges(node: Node, exact: Any, inexact: dict[Node, Any]) -> Any:
    if type(exact) is tuple or not holds_floats(exact) or node.op in JUMPS:
        return exact
    with np.errstate(all="ignore"):
        result = evaluate_nodes([node], inexact)[node]
        is_sum = node.op in ("dot", "convolution") or (
            "reducer" in node.attrs and node.attrs["reducer"].root.op == "add"
        )
        if not is_sum or node.op == "scatter":
            return nudged(node.op, result)
        sizes = {operand: np.abs(inexact[operand]).astype(inexact[operand].dtype) for operand in node.operands}
        ones = {operand: np.ones_like(array) for operand, array in sizes.items()}
        count = np.abs(evaluate_nodes([node], ones)[node]).max(initial=0)
        return nudged_sum(result, evaluate_nodes([node], sizes)[node], int(min(float(count), MOST_FOLDED_ELEMENTS)))
