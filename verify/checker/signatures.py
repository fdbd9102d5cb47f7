"""What two modules take and give, and what they say of their symbolic sizes."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.graph import Computation, all_nodes
from ...ir.ops import conditions_of
from ...ir.ops.registry import Condition
from ...ir.ops.sources import parameter_shapes
from ...ir.shapes import Shape, leaves
from ...ir.symbolic.integers import all_equal
from ..engine.facts import Facts
from ..engine.prover import Prover
from ..results import Goal
from ..settings import Budget
from .numbering.values import is_concrete


def _size_conditions(computation: Computation) -> list[Condition]:
    """What the sizes must satisfy for the program to be valid. Only parameters bring in symbolic sizes."""
    if all(map(is_concrete, parameter_shapes(computation))):
        return []
    nodes = all_nodes(computation.roots)
    return list(dict.fromkeys(condition for node in nodes for condition in conditions_of(node)))


def size_facts(computation: Computation, budget: Budget) -> Facts:
    conditions = [condition for condition, _ in _size_conditions(computation)]
    return Prover(budget).assume(Facts(), *conditions) if conditions else Facts()


def different_inputs(before: Computation, after: Computation) -> str | None:
    ours, theirs = parameter_shapes(before), parameter_shapes(after)
    return None if ours == theirs else f"the modules take different inputs: {_first_difference('input', ours, theirs)}"


def mismatch(before: Computation, after: Computation, facts: Facts, budget: Budget) -> tuple[Goal, str] | None:
    """Why `after` cannot stand for `before`, whatever values it computes."""
    prover = Prover(budget)
    for condition, words in _size_conditions(after):
        if condition not in facts.conditions and not prover.holds(condition, facts):
            return Goal.VALID, f"the second module may be invalid at sizes that the first allows ({words})"

    def is_same(a: Shape, b: Shape) -> bool:
        same = a.dtype is b.dtype and all_equal(a.dims, b.dims)
        return same if isinstance(same, bool) else prover.holds(same, facts)

    ours, theirs = list(leaves(before.root.shape)), list(leaves(after.root.shape))
    if len(ours) == len(theirs) and all(map(is_same, ours, theirs)):
        return None
    return Goal.SHAPE, f"the results differ in shape: {_first_difference('result', ours, theirs)}"


def _first_difference(what: str, ours: Sequence[Shape], theirs: Sequence[Shape]) -> str:
    if len(ours) != len(theirs):
        return f"the number of {what}s is {len(ours)} before, and {len(theirs)} after"
    number, a, b = next((k, a, b) for k, (a, b) in enumerate(zip(ours, theirs, strict=True)) if a[:2] != b[:2])
    return f"{what} {number} is {a} before, and {b} after"
