"""What a pattern's symbols must satisfy for it to be an outline, as rows to solve."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...ir.graph import Computation, Node, topological
from ...ir.ops import Elements, conditions_of
from ...ir.shapes import Shape
from ...ir.symbolic import values
from ...ir.symbolic.dimensions import Dim
from ...ir.symbolic.term import Term, free_in, kind_of
from .outlines import Side, offsets_of
from .solving import MismatchError, Row


def node_rows(part: Node, node: Node) -> Iterator[Row]:
    """That one node of a pattern has the shape, attributes and indices of its place in an outline."""
    if isinstance(part.shape, Shape) and isinstance(node.shape, Shape):
        if part.shape.dtype is not node.shape.dtype:
            raise MismatchError
        yield Row(part.shape.dims, node.shape.dims)
        if part.shape.layout:
            yield Row(part.shape.major_to_minor, node.shape.major_to_minor)
    if part.op == "scalar":
        if free_in([part.attrs["value"]]):
            yield Row([part.attrs["value"]], [values.read(node, ())])
    elif part.op != "parameter":
        for name, value in part.attrs.items():
            yield from _attribute_rows(value, node.attrs.get(name))
        if offsets := offsets_of(part):
            yield Row([x.attrs["value"] for x in offsets], [values.read(x, ()) for x in offsets_of(node)])


def _attribute_rows(value: Any, actual: Any) -> Iterator[Row]:
    if isinstance(value, Dim | Term):
        yield Row([value], [actual])
    elif isinstance(value, Computation) or not isinstance(value, tuple):
        if value != actual:
            raise MismatchError
    elif hasattr(value, "_fields"):
        for pair in zip(value, actual, strict=True):
            yield from _attribute_rows(*pair)
    else:
        yield Row(value, actual)


def condition_rows(side: Side) -> list[Row]:
    """The rule's assumptions. Where its left side was found, that is known to be well formed and defined."""
    nodes, elements = [] if side.backward else topological([side.root]), Elements()
    known = {condition for node in nodes for condition, _ in conditions_of(node)} | set(map(elements.defined, nodes))
    return [Row([condition], [True]) for condition in side.pattern.assumptions if condition not in known]


def choice_rows(side: Side) -> list[Row]:
    """Rows that hold as soon as every symbol has a value: one that only the other side has is free to choose."""
    return [Row([variable], None) for variable in side.pattern.variables]


def plain_first(rows: list[Row]) -> list[Row]:
    """Rows that only name symbols give them values, and the other rows are then plain arithmetic."""
    return sorted(rows, key=lambda row: any(kind_of(part) not in ("var", "constant") for part in row.parts))
