"""Reducers that are one associative op, and the initial values that make no difference to them."""

from __future__ import annotations

import math

from ..dtypes import DType
from ..floats import float_limits
from ..graph import Computation, Node
from ..symbolic.values import COMMUTATIVE
from .families import REDUCTIONS


def monoid_op(reducer: Computation) -> str | None:
    """The op of a reducer that is one associative and commutative op, up to rounding."""
    root = reducer.root
    is_one_op = root.op in COMMUTATIVE and "extra" not in root.attrs and set(root.operands) == set(reducer.parameters)
    return root.op if is_one_op else None


def identities(dtype: DType) -> dict[str, float]:
    """The identity of each op that has one in this type. That of a float `add` is so only up to the sign of zero."""
    if dtype.is_complex:
        return {"add": 0, "multiply": 1}
    if dtype.is_float:
        limits = float_limits(dtype.numpy)
        has_infinity = math.isinf(dtype.numpy.type(math.inf))
        least, greatest = (-math.inf, math.inf) if has_infinity else (float(limits.min), float(limits.max))
        return {"add": 0, "multiply": 1, "maximum": least, "minimum": greatest}
    ordered = {"add": 0, "multiply": 1, "maximum": dtype.least, "minimum": dtype.greatest}
    return {**ordered, "or": 0, "xor": 0, "and": dtype.wrap(-1)}


def monoid_ops(reducer: Computation) -> list[str | None]:
    """The `monoid_op` of each result of a reducer, as a function of that result's own two arguments."""
    root = reducer.root
    steps = root.operands if root.op == "tuple" else [root] * (len(reducer.parameters) // 2)
    return [monoid_op(Computation(reducer.parameters[slot :: len(steps)], step)) for slot, step in enumerate(steps)]


def open_initial_values(node: Node) -> list[tuple[str, Node]]:
    """Each `monoid_op` of a reduction with its initial value, unless that is written as the op's identity.

    XLA may use an initial value any number of times, none included, so any other leaves the result open.
    """
    if node.op not in REDUCTIONS:
        return []
    ops = monoid_ops(node.attrs["reducer"])
    pairs = zip(ops, node.operands[-len(ops) :], strict=True)
    return [(op, init) for op, init in pairs if op and not _is_identity(op, init)]


def _is_identity(op: str, init: Node) -> bool:
    return init.op == "constant" and init.attrs["value"].array.item() == identities(init.array.dtype).get(op)
