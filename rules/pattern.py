"""One case of a rule, as graphs with symbolic sizes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..ir.errors import ShapeError
from ..ir.graph import Computation, Node, topological
from ..ir.ops import Elements, conditions_of
from ..ir.ops.registry import Condition
from ..ir.symbolic.integers import below
from ..ir.symbolic.logic import every
from ..ir.symbolic.term import Expr, Group, Term, free_in, group_of, subterms
from ..ir.symbolic.vectors import AxisMap, rank
from .language.ints import Axis, PerAxis
from .language.tensors import Tensor


@dataclass(frozen=True, eq=False)
class Pattern:
    case: Mapping[str, Any]
    arguments: Mapping[str, Any]
    """What the rule's function was given, by name."""
    lhs: Node | ShapeError
    rhs: Node | ShapeError
    when: tuple[Expr, ...]

    @cached_property
    def tensors(self) -> dict[str, Node]:
        return {name: value.node for name, value in self.arguments.items() if isinstance(value, Tensor)}

    @cached_property
    def variables(self) -> tuple[Term, ...]:
        """Every size, attribute, offset, dimension list and rank, declared or not."""
        nodes = topological([*self.tensors.values(), *(s for s in (self.lhs, self.rhs) if isinstance(s, Node))])
        terms = [term for node in nodes for term in terms_in([node.shape, *node.attrs.values()])]
        free = free_in([*terms, *self.when])
        return tuple([term for term in subterms([*terms, *self.when]) if term in free])

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        """The groups whose ranks are free. That of a complement follows from its lists."""
        found = [group_of(variable) for variable in self.variables]
        found += [v.data for v in self.variables if isinstance(v.data, Group)]
        found += [g for v in self.variables if isinstance(v.data, AxisMap) for g in (v.data.source, v.data.target)]
        found += [value.into for value in self.arguments.values() if isinstance(value, Axis)]
        return tuple(dict.fromkeys(group for group in found if group and not group.complement_of))

    @cached_property
    def assumptions(self) -> tuple[Expr, ...]:
        """What the symbols mean, that the left side is well formed and defined, and `when`."""
        declared = free_in(t for value in self.arguments.values() if isinstance(value, PerAxis) for t in value.terms)
        sizes = [v for v in self.variables if v not in declared and isinstance(v.data, str)]
        axes = [value for value in self.arguments.values() if isinstance(value, Axis)]
        sides = [*self.tensors.values(), *([self.lhs] if isinstance(self.lhs, Node) else [])]
        return (
            *[every(size >= 0) for size in sizes],
            *[below(axis.terms[0], rank(axis.into)) for axis in axes],
            *dict.fromkeys(condition for condition, _ in _requirements(topological(sides))),
            *self.when,
        )

    @cached_property
    def obligations(self) -> tuple[Condition, ...]:
        """What must hold for the right side to be well formed and defined, operands first."""
        assert isinstance(self.lhs, Node) and isinstance(self.rhs, Node)
        return tuple(_requirements(topological([self.rhs], set(topological([self.lhs])))))


def _requirements(nodes: list[Node]) -> Iterator[Condition]:
    elements = Elements()
    for node in nodes:
        yield from conditions_of(node)
        if (defined := elements.defined(node)) is not True:
            yield defined, f"{node.op}: must stay in range"


def terms_in(value: Any) -> Iterator[Term]:
    """The terms within an attribute or a shape."""
    if isinstance(value, Term):
        yield value
    elif isinstance(value, list | tuple) and not isinstance(value, Computation):
        for part in value:
            yield from terms_in(part)
