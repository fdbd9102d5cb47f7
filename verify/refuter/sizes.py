"""Giving symbolic sizes small values."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...ir.errors import ShapeError
from ...ir.graph import Attrs, Module, Node, topological
from ...ir.ops import declare
from ...ir.shapes import leaves
from ...ir.symbolic.term import Term, free_in, substitute
from .graphs import all_nodes

_MOST_BINDINGS = 300


def size_variables(modules: Sequence[Module]) -> list[Term]:
    nodes = all_nodes([node for module in modules for node in (*module.entry.parameters, module.entry.root)])
    sizes = {size for node in nodes for shape in leaves(node.shape) for size in shape.dims}
    return sorted(free_in(sizes), key=str)


def bindings(variables: Sequence[Term]) -> Iterator[dict[Term, int]]:
    """Different sizes first, which tell axes apart; then equal ones; then the rest, empty axes among them."""
    count = len(variables)
    likely = [tuple(range(2, 2 + count)), *[(size,) * count for size in (2, 1, 4, 0, 7, 12, 32)]]
    others = itertools.islice(itertools.product((2, 3, 1, 4, 0, 6, 8), repeat=count), _MOST_BINDINGS)
    for sizes in dict.fromkeys([*likely, *others]):
        yield dict(zip(variables, sizes, strict=True))


class Binder:
    """Rebuilds graphs with the given sizes. Raises `ShapeError` if an op does not accept them."""

    def __init__(self, sizes: Mapping[Term, int]) -> None:
        self.sizes = sizes
        self._done: dict[Node, Node] = {}

    def module(self, module: Module) -> Module:
        return replace(module, entry=self._bound(module.entry), listings=()) if self.sizes else module

    def node(self, root: Node) -> Node:
        if not self.sizes:
            return root
        for node in topological([root], self._done):
            operands = tuple([self._done[operand] for operand in node.operands])
            attrs = Attrs({name: self._bound(value) for name, value in node.attrs.items()})
            shape = self._bound(node.shape)
            if any(size < 0 for array in leaves(shape) for size in array.dims):
                raise ShapeError("sizes must not be negative")
            self._done[node] = declare(node.op, operands, attrs, shape)
        return self._done[root]

    def _bound(self, value: Any) -> Any:
        if isinstance(value, Term):
            return substitute(value, self.sizes)
        if isinstance(value, Node):
            return self.node(value)
        if isinstance(value, tuple):
            items = map(self._bound, value)
            return tuple(items) if type(value) is tuple else type(value)(*items)
        return value
