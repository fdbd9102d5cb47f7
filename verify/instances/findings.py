"""Running both sides of an instance, and what is found when they differ."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from ...ir.errors import ShapeError, UnsupportedError
from ...ir.executor import TooLargeError, UndefinedError, execute
from ...ir.hlo import print_hlo
from ...ir.shapes import without_layout
from ..refuter.comparison import Judge
from ..refuter.pair import AfterUndefinedError, Pair
from ..refuter.search import Witness, tidied
from ..results import Counterexample, Difference, Goal
from ..settings import Budget
from .data import Inputs
from .instance import Instance


class Finding(NamedTuple):
    """An instance, and inputs that satisfy its conditions, on which the rule fails."""

    instance: Instance
    inputs: Inputs
    goal: Goal
    reason: str
    difference: Difference | None = None
    portable: bool = True
    """Whether it rests on nothing that backends do their own way."""


class _AdmittedPair(Pair):
    def __init__(self, instance: Instance) -> None:
        super().__init__(instance.before, instance.after or instance.before)
        self._conditions = instance.conditions

    def admits(self, inputs: Inputs) -> bool:
        return self._conditions.hold_on(inputs)


class Examiner:
    """Looks for failures, and counts what it has really run."""

    def __init__(self, budget: Budget, rng: Random) -> None:
        self.budget, self.rng = budget, rng
        self.instances = self.runs = 0
        self.obstacle = ""
        """Why the last instance that could not be run could not."""
        self.too_large: dict[str, str] = {}
        """An instance at which the solver sees a failure, but which is too large to run."""

    def notes(self) -> tuple[str, ...]:
        suspect = ", ".join(f"{name} = {value}" for name, value in self.too_large.items())
        return (f"suspect, but too large to run: {suspect}",) if suspect else ()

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
            return next((Finding(instance, inputs, *flaw) for inputs in supply if self._runs(instance, inputs)), None)
        judge = Judge(_AdmittedPair(instance), self.budget)
        finding: Finding | None = None
        for inputs in supply:
            work = judge.work_done
            try:
                difference = judge.difference(inputs)
            except AfterUndefinedError:
                self.runs += 1
                return Finding(instance, inputs, Goal.VALID, "the right side is undefined: a tile leaves its operand")
            self.runs += judge.work_done > work
            if difference is None:
                continue
            wary = judge.difference(inputs, wary=True) if judge.can_be_wary else difference
            if wary is not None:
                return Finding(instance, inputs, Goal.VALUES, "the values differ", wary)
            finding = finding or Finding(instance, inputs, Goal.VALUES, "the values differ", difference, portable=False)
        return finding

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


def counterexample_of(finding: Finding, budget: Budget) -> Counterexample:
    """With the plainest inputs that still show the failure, replayed."""
    instance, inputs, difference = finding.instance, finding.inputs, finding.difference
    if difference is not None:
        judge = Judge(_AdmittedPair(instance), budget)
        inputs, difference, _ = tidied(judge, Witness(inputs, difference, finding.portable and judge.can_be_wary))
    names = instance.names
    after = instance.after and print_hlo(instance.after)
    return Counterexample(print_hlo(instance.before), after, tuple(inputs), names, difference, instance.description())
