"""Running both sides of an instance, and what is found when they differ."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from ...ir.errors import ShapeError, UnsupportedError
from ...ir.executor import TooLargeError, UndefinedError, execute
from ...ir.hlo import print_hlo
from ...ir.shapes import without_layout
from ..arrays import Inputs
from ..refuter.comparison import Judge, Witness
from ..refuter.pair import Pair
from ..refuter.search import best_witness
from ..refuter.shrinking import plainest
from ..results import Counterexample, Goal
from ..settings import Budget
from .instance import Instance


class Finding(NamedTuple):
    """An instance, and inputs that satisfy its conditions, on which the rule fails."""

    instance: Instance
    witness: Witness
    goal: Goal
    reason: str


class Examiner:
    """Looks for failures, and counts what it has really run."""

    def __init__(self, budget: Budget, rng: Random) -> None:
        self.budget, self.rng = budget, rng
        self.instances = self.runs = 0
        self.obstacle = ""
        """Why the last instance that could not be run could not."""
        self.too_large: dict[str, str] = {}
        """An instance at which the solver sees a failure, but which is too large to run."""
        self.saw_open_choice = False

    def notes(self) -> tuple[str, ...]:
        """What was seen that falls short of a counterexample."""
        notes: list[str] = []
        if suspect := ", ".join(f"{name} = {value}" for name, value in self.too_large.items()):
            notes.append(f"suspect, but too large to run: {suspect}")
        if self.saw_open_choice:
            notes.append("the sides were seen to differ, but only by an order or an initial value that XLA leaves open")
        return tuple(notes)

    def examine(self, instance: Instance, count: int, first: Iterable[Inputs] = ()) -> Finding | None:
        """Try the inputs in `first`, which need not satisfy the conditions, and then `count` more."""
        finite = self.budget.floats == "real"
        repaired = (instance.repaired(inputs, self.rng, finite) for inputs in first)
        drawn = islice(instance.draw_inputs(self.rng, finite), count)
        runs = self.runs
        try:
            return self._first_failure(instance, (inputs for inputs in chain(repaired, drawn) if inputs is not None))
        except (UnsupportedError, TooLargeError) as error:
            self.obstacle = str(error)
            return None
        finally:
            self.instances += self.runs > runs

    def _first_failure(self, instance: Instance, supply: Iterable[Inputs]) -> Finding | None:
        if flaw := _flaw(instance):
            runnable = (inputs for inputs in supply if self._runs(instance, inputs))
            return next((Finding(instance, Witness(inputs, None), *flaw) for inputs in runnable), None)
        judge = _judge_of(instance, self.budget)
        try:
            witness = best_witness(judge, supply)
        finally:
            self.runs += judge.runs
            self.saw_open_choice |= judge.saw_open_choice
        if witness and witness.difference is None:
            return Finding(instance, witness, Goal.VALID, "the right side is undefined: a tile leaves its operand")
        return witness and Finding(instance, witness, Goal.VALUES, "the values differ")

    def _runs(self, instance: Instance, inputs: Inputs) -> bool:
        try:
            execute(instance.before, inputs)
        except UndefinedError:
            return False
        self.runs += 1
        return True


def _flaw(instance: Instance) -> tuple[Goal, str] | None:
    """What is wrong whatever the inputs are."""
    left, right = instance.before.entry.root, instance.right_side
    if isinstance(right, ShapeError):
        return Goal.VALID, f"the right side is ill-formed: {right.message}"
    if without_layout(left.shape) != without_layout(right.shape):
        return Goal.SHAPE, f"the shapes differ: {left.shape} on the left, {right.shape} on the right"
    return None


def _judge_of(instance: Instance, budget: Budget) -> Judge:
    conditions = instance.conditions
    admits = partial(conditions.hold_over_reals_on, budget=budget) if budget.floats == "real" else conditions.hold_on
    return Judge(Pair(instance.before, instance.after or instance.before), budget, admits)


def counterexample_of(finding: Finding, budget: Budget) -> Counterexample:
    """With the plainest inputs that still show the failure."""
    instance = finding.instance
    inputs, difference, portable = plainest(_judge_of(instance, budget), finding.witness)
    before, after = print_hlo(instance.before), instance.after and print_hlo(instance.after)
    description = instance.description()
    return Counterexample(before, after, tuple(inputs), instance.names, difference, description, portable=portable)
