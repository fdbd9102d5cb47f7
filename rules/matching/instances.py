"""The other side of a rule, for one outline."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ...ir.errors import ShapeError, UnsupportedError
from ...ir.graph import Attrs, Node, has_floats, topological
from ...ir.hlo.attributes import ROUNDING_ONLY
from ...ir.ops import constant
from ...ir.rebuilding import substituted
from ...ir.shapes import Shape
from ...ir.symbolic.term import Term, group_of
from ...ir.symbolic.vectors import axis_map_of
from ..binding import Binding, UnboundError
from ..language.rule import Rule
from ..pattern import Pattern
from .cases import cases_for, usable_pattern
from .conditions import Deciding
from .equations import choice_rows, condition_rows, node_rows, plain_first
from .literals import folded, splat
from .lowering import lowerings
from .outlines import Side, name_of, offsets_of, paired
from .solving import MismatchError, Partial, Row, solutions

Given = tuple[tuple[str, Any], ...]
"""What the caller has chosen, by name: a group's rank or its sizes, a permutation, or the value of a `one_of`."""


class Target(NamedTuple):
    """One arrangement of ops in which a rule can occur."""

    rule: Rule
    skeleton: Side
    template: Node


@lru_cache(maxsize=1 << 14)
def other_side(target: Target, outline: Node, given: Given, real: bool) -> Node | None:
    """What the rule makes of an outline, over the same stand-ins. None if the rule does not apply."""
    (rule, skeleton, template), nodes = target, topological([outline])
    if rule.floats == "real" and not real and has_floats(nodes):
        return None
    # An attribute that is not modelled blocks a match, unless it is on the root and only asks for a precision.
    marked = [node for node in nodes if "extra" in node.attrs]
    if marked and not (marked == [outline] and _only_chooses_rounding(outline)):
        return None
    plain = _with_extra(outline, None) if marked else outline
    for case in cases_for(rule, skeleton.pattern, template, plain):
        with suppress(MismatchError, UnsupportedError):
            pattern = usable_pattern(rule, case)
            if pattern and (found := _instance(pattern, target, plain, given, real)):
                if rule.floats == "real" and not _are_finite(topological([found], set(nodes))):
                    return None
                return _rounding_like(found, outline) if marked else found
    return None


def _are_finite(nodes: list[Node]) -> bool:
    """A constant that was computed as infinity or NaN is not the real number that the rule speaks of."""
    return all(np.isfinite(node.attrs["value"].array).all() for node in nodes if node.op == "constant")


def _only_chooses_rounding(node: Node) -> bool:
    """Also that it treats all operands alike, since a rule may swap them."""
    return all(
        name in ROUNDING_ONLY and len(set(text.strip("{}").split(","))) == 1 for name, text in node.attrs["extra"]
    )


def _with_extra(node: Node, extra: Any) -> Node:
    attrs = {name: value for name, value in node.attrs.items() if name != "extra"} | ({"extra": extra} if extra else {})
    return Node(node.op, node.operands, Attrs(attrs), node.shape)


def _rounding_like(found: Node, outline: Node) -> Node | None:
    """A request for precision passes to the one instruction that takes over the work."""
    heirs = [node for node in topological([found]) if node.op == outline.op]
    if len(heirs) != 1:
        return None
    return substituted([found], {heirs[0]: _with_extra(heirs[0], outline.attrs["extra"])})[0]


@lru_cache(maxsize=1 << 12)
def _prepared(pattern: Pattern, backward: bool) -> tuple[Side, list[Row], list[Row]]:
    side = Side(pattern, backward)
    return side, condition_rows(side), choice_rows(side)


def _instance(pattern: Pattern, target: Target, outline: Node, given: Given, real: bool) -> Node | None:
    side, conditions, choices = _prepared(pattern, target.skeleton.backward)
    start = _chosen(pattern, dict(given), _tensors(pattern, target.template, outline))
    for partial, graph in _graphs(side, start, outline):
        with suppress(MismatchError, ShapeError, UnboundError):
            rows = [row for part, node in paired(graph, outline) for row in node_rows(part, node)]
            binding = next(solutions(partial, plain_first(rows), conditions, choices), None)
            if binding and _reproduces(binding, side, outline, real):
                return _built(binding, side)
    return None


def _graphs(side: Side, start: Partial, outline: Node) -> Iterator[tuple[Partial, Node]]:
    """The side as it is; or as HLO, which can be written only once the tensors' shapes have given the ranks."""
    if not side.is_lowered:
        return iter([(start, side.root)])
    shapes = [Row(part.array.dims, node.array.dims) for part, node in start.tensors.items()]
    return (lowered for sized in solutions(start, shapes) for lowered in lowerings(side.root, sized))


def _tensors(pattern: Pattern, template: Node, outline: Node) -> dict[Node, Node]:
    """What the outline has for each of the rule's tensors, including a scalar that is used as an index."""
    found: dict[str, Node] = {}
    for part, node in paired(template, outline):
        found[name_of(part)] = node
        for index, actual in zip(offsets_of(part), offsets_of(node), strict=False):
            value = index.attrs.get("value")
            if isinstance(value, Term) and value.kind == "read" and not value.args:
                found.setdefault(name_of(value.data), actual)
    return {tensor: found[name] for name, tensor in pattern.tensors.items() if name in found}


def _chosen(pattern: Pattern, given: dict[str, Any], tensors: dict[Node, Node]) -> Deciding:
    """The binding to start from: the tensors that were found, and what the caller has chosen."""
    binding = Deciding(tensors=tensors)
    binding.ranks |= {group: given[group.name] for group in pattern.groups if type(given.get(group.name)) is int}
    for variable in pattern.variables:
        group, entries = group_of(variable), given.get(str(variable))
        if group is None or not isinstance(entries, tuple):
            continue
        # Of the dimension lists, only a permutation can be seen to be valid before any other rank is known.
        order = axis_map_of(variable)
        if order and (order.source != order.target or sorted(entries) != list(range(len(entries)))):
            raise MismatchError
        if binding.ranks.setdefault(group, len(entries)) != len(entries):
            raise MismatchError
        binding.values[variable] = entries
    return binding


def _reproduces(binding: Binding, side: Side, outline: Node, real: bool) -> bool:
    """The guard: however the binding was found, the rule's side under it is the outline itself."""
    for part, node in binding.tensors.items():
        if side.compared(binding.attribute(part.shape)) != side.compared(node.shape):
            return False
    rebuilt = binding.graph(side.root)
    return rebuilt is outline or (real and _with_plus_zeros(rebuilt) is _with_plus_zeros(outline))


def _with_plus_zeros(root: Node) -> Node:
    """Over the reals there is only one zero."""
    scalars = [node for node in topological([root]) if node.op == "constant" and not node.array.dims]
    return substituted([root], {x: constant(0, x.array.dtype) for x in scalars if x.attrs["value"].array == 0})[0]


def _built(binding: Binding, side: Side) -> Node:
    """The other side. A tensor that only it has is zero."""
    found = set(binding.tensors.values())
    binding = replace(binding, tensors=dict(binding.tensors))
    for tensor in side.pattern.tensors.values():
        if tensor not in binding.tensors:  # the rule holds for any value of it
            if name_of(tensor) in side.inspected:
                raise MismatchError
            shape: Shape = binding.attribute(tensor.shape)
            binding.tensors[tensor] = splat(constant(0, shape.dtype), shape.dims)
    return folded(binding.graph(side.other), found)
