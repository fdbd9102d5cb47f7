"""Testing the prover: slightly wrong forms of a rule, of which it must prove none that the executor can refute."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import partial
from random import Random
from typing import Any

from ...ir.errors import ShapeError, UnsupportedError
from ...ir.graph import Computation, Node
from ...ir.ops import make
from ...ir.shapes import Shape
from ...ir.symbolic import values
from ...ir.symbolic.dimensions import Dim, inverse
from ...ir.symbolic.term import Term, group_of, substitute
from ...rules.language.ints import Permutation
from ...rules.language.rule import Rule
from ...rules.pattern import Pattern
from ..engine.prover import Prover
from ..instances.cases import choices_of, draw_pattern
from ..instances.findings import Examiner
from ..settings import Budget, OutOfTimeError
from .cases import prove_cases
from .refutation import random_finding, solved_finding
from .variants import Variant, variant, without_conditions

Path = tuple[int, ...]
"""Which operand to follow at each step from a side's root. Unlike a node, it is the same in every case of a rule."""
Edit = Callable[[Node], Node]
_NUMBERS = ("start", "limit", "stride", "low", "high", "interior", "sizes", "dims", "k", "window")
_QUICK_INSTANCES = 30
_THOROUGH_INSTANCES = 40


class Fate(StrEnum):
    TOLD_APART = "told apart, and not proved"
    TOLD_APART_IN_TIME = "told apart; the prover ran out of time"
    STILL_TRUE = "proved, and not told apart"
    UNDECIDED = "neither proved nor told apart"
    FALSE_PROOF = "FALSE PROOF"


def fate_of(mutant: Rule, proof_seconds: float) -> Fate:
    """The executor looks hardest at a mutant that was proved."""
    is_proved = is_late = False
    try:
        is_proved = prove_cases(mutant, Prover(Budget.start(mutant.floats, proof_seconds))).failure is None
    except (OutOfTimeError, UnsupportedError, RecursionError) as error:
        is_late = isinstance(error, OutOfTimeError)
    examiner = Examiner(Budget.start(mutant.floats, 3 * proof_seconds), Random(0))
    finding = None
    with contextlib.suppress(OutOfTimeError):
        finding = random_finding(mutant, None, examiner, _THOROUGH_INSTANCES if is_proved else _QUICK_INSTANCES)
        if is_proved and examiner.instances:
            finding = finding or solved_finding(mutant, None, examiner)
    if finding is None:
        return Fate.STILL_TRUE if is_proved else Fate.UNDECIDED
    return Fate.FALSE_PROOF if is_proved else Fate.TOLD_APART_IN_TIME if is_late else Fate.TOLD_APART


def mutants(rule: Rule) -> Iterator[Variant]:
    """Each condition dropped, attribute shifted by one, pair of operands swapped and permutation inverted."""
    sample = draw_pattern(rule, choices_of(rule), Random(0), plain=True)
    if sample is None:
        return
    yield from (without_conditions(rule, [number]) for number in range(len(sample.when)))
    permutations = [value.terms[0] for value in sample.arguments.values() if isinstance(value, Permutation)]
    seen = {(sample.lhs, sample.rhs)}
    for side in ("lhs", "rhs"):
        for node, path in _paths(getattr(sample, side)).items():
            for what, edit in _edits(node, permutations):
                change = partial(_changed, side=side, path=path, edit=edit)
                mutated = change(sample)
                sides = (mutated.lhs, mutated.rhs)
                if sides not in seen and all(isinstance(root, Node) for root in sides):
                    seen.add(sides)
                    yield variant(rule, f"{side}{list(path)} {node.op}: {what}", change)


def _paths(root: Node | ShapeError) -> dict[Node, Path]:
    paths: dict[Node, Path] = {}
    pending = [(root, ())] if isinstance(root, Node) else []
    for node, path in pending:
        if node not in paths and node.op != "parameter":
            paths[node] = path
            pending += [(operand, (*path, place)) for place, operand in enumerate(node.operands)]
    return paths


def _changed(pattern: Pattern, side: str, path: Path, edit: Edit) -> Pattern:
    def edited(node: Node, path: Path) -> Node:
        if not path:
            return edit(node)
        operands = [edited(x, path[1:]) if place == path[0] else x for place, x in enumerate(node.operands)]
        return _remade(node, operands)

    root = getattr(pattern, side)
    try:
        return pattern if isinstance(root, ShapeError) else replace(pattern, **{side: edited(root, path)})
    except ShapeError as error:
        return replace(pattern, **{side: error})


def _remade(node: Node, operands: Any = None, **changes: Any) -> Node:
    """Dimension lists record which slots are groups, so operands must keep theirs."""
    operands = node.operands if operands is None else operands
    if list(map(_slots, operands)) != list(map(_slots, node.operands)):
        raise ShapeError("the operands have other groups of axes")
    layout = node.shape.layout if isinstance(node.shape, Shape) else None
    return make(node.op, *operands, **{"layout": layout, **node.attrs, **changes})


def _slots(node: Node) -> list[Any]:
    if node.op == "scalar" and (group := group_of(node.attrs["value"])):
        return ["one for each axis of", group]
    return list(map(group_of, node.shape.dims)) if isinstance(node.shape, Shape) else []


def _edits(node: Node, permutations: list[Any]) -> Iterator[tuple[str, Edit]]:
    for place in range(len(node.operands) - 1):
        yield f"operands {place} and {place + 1} swapped", partial(_swapped, place=place)
    for step in (1, -1):
        if node.op == "scalar":
            yield f"{step:+}", partial(_nudged, step=step)
        for name in (name for name in _NUMBERS if name in node.attrs):
            for path in _entries(node.attrs[name]):
                shift = partial(_shifted, path=path, step=step)
                yield f"{name}{list(path)} {step:+}", partial(_with_attribute, name=name, change=shift)
    for name in (*node.attrs, "layout"):
        for permutation in permutations:
            invert = partial(_inverted, permutation=permutation)
            yield f"{permutation} inverted in {name}", partial(_with_attribute, name=name, change=invert)
    if node.op == "transpose":
        yield "order inverted", partial(_with_attribute, name="dimensions", change=_slots_inverted)


def _swapped(node: Node, place: int) -> Node:
    operands = list(node.operands)
    operands[place : place + 2] = reversed(operands[place : place + 2])
    return _remade(node, operands)


def _nudged(node: Node, step: int) -> Node:
    if node.op != "scalar" or "pred" in (dtype := node.array.dtype).kinds:
        raise ShapeError("only a number can be shifted")
    operation = values.Operation("add" if step > 0 else "subtract")
    return _remade(node, value=values.apply(operation, dtype, node.attrs["value"], values.number(1, dtype)))


def _with_attribute(node: Node, name: str, change: Callable[[Any], Any]) -> Node:
    if name == "layout" and isinstance(node.shape, Shape):
        return _remade(node, layout=change(node.shape.layout))
    return _remade(node, **{name: change(node.attrs[name])}) if name in node.attrs else node


def _like(old: tuple[Any, ...], parts: list[Any]) -> tuple[Any, ...]:
    return type(old)(*parts) if hasattr(old, "_fields") else tuple(parts)


def _entries(value: Any) -> list[Path]:
    if not isinstance(value, tuple):
        return [()]
    return [(place, *path) for place, part in enumerate(value) for path in _entries(part)]


def _shifted(value: Any, path: Path, step: int) -> Any:
    if not path:
        return value + step
    return _like(value, [_shifted(x, path[1:], step) if place == path[0] else x for place, x in enumerate(value)])


def _inverted(value: Any, permutation: Term) -> Any:
    if isinstance(value, Term):
        return substitute(value, {permutation: inverse(permutation), inverse(permutation): permutation})
    if isinstance(value, tuple) and not isinstance(value, Computation):
        return _like(value, [_inverted(part, permutation) for part in value])
    return value


def _slots_inverted(order: tuple[Dim, ...]) -> tuple[Dim, ...]:
    if any(dim.axes is not None for dim in order):
        return order
    slots = [dim.slot for dim in order]
    return tuple([Dim(order[0].frame, slots.index(slot)) for slot in range(len(slots))])
