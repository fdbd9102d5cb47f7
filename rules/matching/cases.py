"""Which of a rule's element types and functions an outline has."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

from ...ir.dtypes import DType
from ...ir.graph import Computation, Node, topological
from ...ir.shapes import Shape
from ...ir.symbolic.values import Function, commutes
from ..language.functions import Elementwise, Monoid, Reducer, Unital
from ..language.rule import Rule, concrete_cases, narrower_cases
from ..language.symbols import ELEMENT_TYPE, Case
from ..language.types import NeedsConcreteTypeError
from ..pattern import Pattern
from .outlines import Side, paired


def usable_pattern(rule: Rule, case: Case) -> Pattern | None:
    """None if the case cannot occur, or its right side cannot be built."""
    pattern = rule.pattern(case)
    is_built = isinstance(pattern.lhs, Node) and isinstance(pattern.rhs, Node)
    return pattern if is_built and not any(condition is False for condition in pattern.when) else None


@cache
def skeletons(rule: Rule) -> list[Pattern]:
    """Patterns that between them have every arrangement of ops that the rule has.

    Types of one kind are taken to share an arrangement, so that most patterns are never built.
    """
    found: dict[tuple[Any, ...], Pattern] = {}
    pending = list(rule.cases())[::-1]
    while pending:
        case = pending.pop()
        key = (case[ELEMENT_TYPE].kinds, *[value for value in case.values() if not isinstance(value, DType)])
        if key in found:
            continue
        try:
            pattern = usable_pattern(rule, case)
        except NeedsConcreteTypeError as error:
            pending += narrower_cases(case, str(error))[::-1]
            continue
        if pattern is None:
            pending += narrower_cases(case)[::-1]
        elif Side(pattern, backward=False).is_lowered and narrower_cases(case):
            # Lowering makes constants, which need a type. Any one will do for a skeleton.
            found[key] = usable_pattern(rule, next(concrete_cases(case))) or pattern
        else:
            found[key] = pattern
    return list(found.values())


@cache
def _admitted_types(rule: Rule) -> dict[str, list[DType]]:
    admitted: dict[str, dict[DType, None]] = {}
    for case in rule.cases():
        for name, value in case.items():
            if isinstance(value, DType):
                admitted.setdefault(name, {}).update(dict.fromkeys(value.choices))
    return {name: list(types) for name, types in admitted.items()}


def cases_for(rule: Rule, skeleton: Pattern, side: Node, outline: Node) -> Iterator[Case]:
    """The cases that could give this outline, where `side` is the skeleton's side that it fits."""
    present = {node.shape.dtype for node in topological([outline]) if isinstance(node.shape, Shape)}
    functions = dict(_functions(side, outline))
    choices: list[list[Any]] = []
    for name, value in skeleton.case.items():
        if isinstance(value, DType):
            admitted = _admitted_types(rule)[name]
            choices.append([dtype for dtype in admitted if dtype in present] or admitted[:1])
        elif isinstance(value, Elementwise) and isinstance(value.op, Function):
            choices.append(_functions_for(rule, name, functions.get(name)))
        else:
            choices.append([value])
    return (dict(zip(skeleton.case, chosen, strict=True)) for chosen in product(*choices))


def _functions_for(rule: Rule, name: str, found: Node | None) -> list[Elementwise]:
    """What a symbol for any function is, if the op that was found has the laws that the proof assumed."""
    [symbol] = [symbol for symbol in rule.symbols if symbol.name == name]
    if found is None:
        return symbol.examples()[:1]
    if not found.operands or any(x.array.dtype is not found.operands[0].array.dtype for x in found.operands):
        return []
    function = Elementwise(found.op, **found.attrs)
    if issubclass(symbol.kind, Unital) and function not in symbol.examples():
        return []
    if symbol.kind is Monoid and not commutes(found.op, found.array.dtype):
        return []
    if issubclass(symbol.kind, Reducer) and found.array.dtype is not found.operands[0].array.dtype:
        return []
    return [function]


def _functions(side: Node, outline: Node) -> Iterator[tuple[str, Node]]:
    """Each function symbol's name, and a node that has its place."""
    for part, node in paired(side, outline):
        if part.op == "apply":
            yield part.attrs["function"].name, node
        for name, body in part.attrs.items():
            if isinstance(body, Computation) and isinstance(other := node.attrs.get(name), Computation):
                yield from _functions(body.root, other.root)
