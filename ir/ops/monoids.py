"""Reducers that are one associative op, and the initial values that make no difference to them."""

from __future__ import annotations

import math

from ..dtypes import DType
from ..floats import float_limits
from ..graph import Computation, Node
from ..symbolic.values import COMMUTATIVE

_TAKE_INITIAL_VALUE = frozenset({"reduce", "reduce-window", "select-and-scatter"})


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


def open_initial_value(node: Node) -> Node | None:
    """The initial value of a reduction by a `monoid_op`, unless it is written as that op's identity.

    XLA may use it any number of times, none included, so any other value leaves the result open.
    """
    op = monoid_op(node.attrs["reducer"]) if node.op in _TAKE_INITIAL_VALUE else None
    if op is None:
        return None
    init = node.operands[-1]
    is_identity = init.op == "constant" and init.attrs["value"].array.item() == identities(init.array.dtype).get(op)
    return None if is_identity else init
