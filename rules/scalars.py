"""The instructions that compute a scalar term of a rule, such as a new offset."""

from __future__ import annotations

from functools import partial, reduce
from typing import Any

from ..ir.errors import UnsupportedError
from ..ir.graph import Node
from ..ir.ops import constant, make
from ..ir.symbolic import values
from ..ir.symbolic.integers import polynomial


def node_for(value: Any) -> Node:
    """The instructions that compute a scalar term."""
    match value.kind:
        case "number":
            return constant(values.number_in(value), value.sort)
        case "read" if not value.args:
            return value.data
        case "read":
            ones = (1,) * len(value.args)
            element = make("slice", value.data, start=value.args, limit=tuple([i + 1 for i in value.args]), stride=ones)
            return make("reshape", element, dims=())
        case "apply":
            attrs = dict(value.data.attrs) | ({"dtype": value.sort} if value.data.op == "convert" else {})
            return make(value.data.op, *map(node_for, value.args), **attrs)
        case "ite" if value.args[1:] == (values.from_truth(True), values.from_truth(False)):
            return _test(value.args[0])
        case "var" | "from_int":
            return make("scalar", value=value)
    raise UnsupportedError(f"building instructions for `{value}`")


def _test(condition: Any) -> Node:
    """A pred for bounds on run-time indices."""
    if condition.kind in ("and", "or"):
        return reduce(partial(make, condition.kind), map(_test, condition.args))
    terms = polynomial(condition.args[0]) if condition.kind == "nonnegative" else {}
    slack = terms.pop((), 0)
    match list(terms.items()):
        case [((atom,), (1 | -1) as sign)] if atom.kind == "to_int":
            index, bound = node_for(atom.args[0]), -slack * sign
            dtype = index.array.dtype
            if dtype.wrap(bound) != bound:
                return constant(slack >= 0)
            return make("compare", index, constant(bound, dtype), direction="GE" if sign == 1 else "LE")
    raise UnsupportedError(f"building instructions for `{condition}`")
