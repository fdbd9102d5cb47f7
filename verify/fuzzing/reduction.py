"""Shrinking a module on which a pass fails."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeVar

from ...ir.graph import Module, Node, all_nodes, callees_in, topological
from ...ir.ops import parameter
from ...ir.ops.sources import flat_parameters
from ...ir.rebuilding import inline, substituted
from ...ir.shapes import Shape
from ...ir.tuples import arguments_for, arrays_of
from ..refuter.descent import simplest
from ..refuter.resizing import smaller_versions
from ..refuter.work import size_of
from .modules import tidy

F = TypeVar("F")


def reduced(module: Module, failure: F, fails: Callable[[Module], F | None], attempts: int) -> tuple[Module, F]:
    """The smallest module found that still fails, and how it does."""
    seen = {module.entry}

    def smaller(best: tuple[Module, F]) -> Iterator[Module]:
        weight = _weight(best[0])
        for candidate in map(tidy, _simpler(list(arrays_of(best[0].entry.root)))):
            if candidate.entry not in seen and _weight(candidate) < weight:
                seen.add(candidate.entry)
                yield candidate

    def with_failure(candidate: Module) -> tuple[Module, F] | None:
        again = fails(candidate)
        return None if again is None else (candidate, again)

    return simplest((module, failure), smaller, with_failure, attempts)


def _weight(module: Module) -> tuple[int, int, int]:
    nodes = all_nodes([module.entry.root])
    return sum(node.op != "parameter" for node in nodes), len(nodes), sum(map(size_of, nodes))


def _simpler(outputs: list[Node]) -> Iterator[list[Node]]:
    """The boldest cuts come first."""
    if len(outputs) > 1:
        half = len(outputs) // 2
        yield from (outputs[:half], outputs[half:])
    nodes = topological(outputs)
    computed = [node for node in nodes if isinstance(node.shape, Shape) and node.op != "parameter"]
    yield from ([node] for node in computed if node.operands)
    yield from ([*outputs[:k], *outputs[k + 1 :]] for k in range(len(outputs)) if len(outputs) > 2)
    for body in (body for node in nodes for body in callees_in(node.attrs)):
        arguments = dict(zip(body.parameters, arguments_for(body, flat_parameters(body)), strict=True))
        yield list(arrays_of(inline([body.root], arguments)[0]))
    unused_number = len(nodes)
    for node in reversed(computed):
        yield substituted(outputs, {node: parameter(unused_number, node.shape)})
    for node in computed:
        yield from (substituted(outputs, {node: x}) for x in node.operands if x.shape == node.shape)
    yield inline(outputs, {})
    yield from smaller_versions(outputs)
