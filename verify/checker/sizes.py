"""What two programs say of their symbolic sizes."""

from __future__ import annotations

from collections.abc import Iterator

from ...ir.graph import Computation, Node, topological
from ...ir.hlo.effects import callees_in
from ...ir.ops import conditions_of
from ...ir.ops.registry import Condition
from .inlining import parameter_shapes
from .numbering import is_concrete


def _all_nodes(computation: Computation) -> Iterator[Node]:
    seen: set[Node] = set()
    pending = [computation]
    while pending:
        function = pending.pop()
        for node in topological([*function.parameters, *function.effects, function.root], seen):
            seen.add(node)
            pending += callees_in(node.attrs)
            yield node


def size_conditions(computation: Computation) -> list[Condition]:
    """What the sizes must satisfy for the program to be valid. Only parameters bring in symbolic sizes."""
    if all(map(is_concrete, parameter_shapes(computation))):
        return []
    return list(dict.fromkeys(condition for node in _all_nodes(computation) for condition in conditions_of(node)))
