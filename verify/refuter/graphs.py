"""Small questions about graphs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...ir.graph import Computation, Module, Node
from ...ir.tuples import packed


def constant_nodes(ordered: Iterable[Node]) -> set[Node]:
    """Those that depend on no parameter. Operands must come before their users."""
    found: set[Node] = set()
    for node in ordered:
        if node.op != "parameter" and found.issuperset(node.operands):
            found.add(node)
    return found


def module_of(parameters: Sequence[Node], outputs: Sequence[Node], name: str = "module") -> Module:
    return Module(Computation(tuple(parameters), packed(outputs)), name)
