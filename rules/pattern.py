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
from ..ir.shapes import Shape
from ..ir.symbolic.dimensions import covers, distinct
from ..ir.symbolic.flat import in_range
from ..ir.symbolic.integers import below
from ..ir.symbolic.logic import both, every, ite
from ..ir.symbolic.term import Expr, Group, Term, free_in, group_of, subterms
from ..ir.symbolic.vectors import AxisMap, at, each, rank
from .language.ints import Axis, PerAxis, run_time_type
from .language.tensors import Constant, Tensor


@dataclass(frozen=True, eq=False)
class Pattern:
    case: Mapping[str, Any]
    arguments: Mapping[str, Any]
    """The value of each symbol, by its name."""
    lhs: Node | ShapeError
    rhs: Node | ShapeError
    when: tuple[Expr, ...]
    offset_sources: tuple[Node, ...] = ()
    """The tensors that are used as run-time offsets. The sides have their elements, but not their ops."""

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
            *dict.fromkeys(condition for condition, _ in requirements(topological(sides))),
            *self.when,
        )

    @cached_property
    def obligations(self) -> tuple[Condition, ...]:
        """What must hold for the right side to be well formed and defined, operands first."""
        assert isinstance(self.lhs, Node) and isinstance(self.rhs, Node)
        left = topological([self.lhs])
        only_on_the_right = _read_by_offsets(topological([self.rhs])) - _read_by_offsets(left)
        sources = [x for x in self.offset_sources if not only_on_the_right.isdisjoint(topological([x]))]
        return tuple(requirements(topological([*sources, self.rhs], set(left))))

    def run_time_attribute(self) -> str | None:
        """An offset or a tensor, other than a constant, that a size or an attribute depends on."""
        constants = {value.node for value in self.arguments.values() if isinstance(value, Constant)}
        nodes = topological([side for side in (self.lhs, self.rhs) if isinstance(side, Node)])
        static = [node.attrs.values() for node in nodes if node.op != "scalar"]
        for term in subterms(term for values in static for term in terms_in(list(values))):
            if term.kind == "read" and term.data not in constants:
                return f"`{term.data.attrs['name']}`"
            if term.kind == "var" and run_time_type(term):
                return f"`{term}`"
        return None


def _read_by_offsets(nodes: list[Node]) -> set[Node]:
    offsets = [node.attrs["value"] for node in nodes if node.op == "scalar"]
    return {term.data for term in subterms(offsets) if term.kind == "read"}


def requirements(nodes: list[Node]) -> Iterator[Condition]:
    """What must hold for each of these nodes to be well formed and defined."""
    elements = Elements()
    for node in nodes:
        yield from conditions_of(node)
        if (defined := elements.defined(node)) is not True:
            yield defined, f"{node.op}: must stay in range"
        if node.op == "scalar" and (inside := _reads_in_range(node.attrs["value"])) is not True:
            yield inside, "an offset must come from an element that exists"
        if isinstance(node.shape, Shape) and node.shape.layout:
            dims, order = node.shape.dims, node.shape.major_to_minor
            if (is_order := both(distinct(dims, order), covers(dims, order))) is not True:
                yield is_order, f"{node.op}: the layout must name each axis once"


def _reads_in_range(value: Expr) -> Expr:
    """An offset holds the elements that it is computed from, but not the ops that led to them."""
    if not isinstance(value, Term):
        return True
    if value.kind == "each":
        return every(each(value.group, lambda axis: _reads_in_range(at(value, axis))))
    if value.kind == "ite":
        condition, then, otherwise = value.args
        return both(_reads_in_range(condition), ite(condition, _reads_in_range(then), _reads_in_range(otherwise)))
    own = in_range(value.args, value.data.array.dims) if value.kind == "read" else True
    return both(own, *map(_reads_in_range, () if value.binds else value.args))


def terms_in(value: Any) -> Iterator[Term]:
    """The terms within an attribute or a shape."""
    if isinstance(value, Term):
        yield value
    elif isinstance(value, list | tuple) and not isinstance(value, Computation):
        for part in value:
            yield from terms_in(part)
