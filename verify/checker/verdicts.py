"""The verdict on a pair of modules.

A hasty proof comes first, then the refuter. Only if a piece was stuck and nothing is found does
the proof get the time that is left.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...ir.graph import Module, Node, all_nodes, has_floats
from ..results import Goal, Result, Verdict
from ..settings import Budget, OutOfTimeError
from .comparison import Failure, compare
from .context import Context, Memory
from .plain.graphs import Programs
from .plain.inlining import Inliner
from .signatures import different_inputs, mismatch, size_facts
from .suspects import findings

# Each share is of the time that is left when its turn comes.
_PROOF_SHARE = 0.5
_REAL_PROOF_SHARE = 0.3
_EARLY_REFUTER_SHARE = 0.7
_ROUNDING_SHARE = 0.3
"""For the second round on a large pair that is proved over the reals, where more effort seldom helps."""
_ONLY_ROUNDING = "only in float rounding or special values: it is proved with --floats real"


class _Attempt(NamedTuple):
    """A try at a proof, under one float model."""

    holds: bool = False
    failure: Failure | None = None
    fault: tuple[Goal, str] = (Goal.VALUES, "the proof ran out of time")
    """What went wrong, if there is no failure to tell."""
    was_stuck: bool = False
    """Whether more time might help."""
    is_small: bool = False


class _Round(NamedTuple):
    """A proof that failed, and the same over the reals."""

    asked: _Attempt
    over_reals: _Attempt
    unknown: Result
    suspects: Sequence[tuple[Node, Node]]


def check_modules(before: Module, after: Module, budget: Budget | None = None, name: str = "check") -> Result:
    """Whether the two modules give the same results on every input."""
    return Checker().check(before, after, budget or Budget.start(), name)


class Checker:
    """Checks pairs of modules, and keeps what it learns for the next pair."""

    def __init__(self) -> None:
        self._inliner = Inliner(Budget("ieee"))
        self._memory = Memory(self._inliner.scopes)

    def check(self, before: Module, after: Module, budget: Budget, name: str) -> Result:
        start = time.perf_counter()
        blank = Result(name, Verdict.UNKNOWN, budget.floats, place=after.path)
        if reason := different_inputs(before.entry, after.entry):
            return replace(blank, verdict=Verdict.UNSUPPORTED, reason=reason)
        result = self._verdict(before, after, budget, blank)
        return replace(result, seconds=time.perf_counter() - start)

    def proves(self, before: Module, after: Module, budget: Budget) -> bool:
        """Whether a proof is found, with no search for a counterexample."""
        if different_inputs(before.entry, after.entry):
            return False
        return self._attempt(before, after, budget, in_haste=False).holds

    def _verdict(self, before: Module, after: Module, budget: Budget, blank: Result) -> Result:
        failed = self._round(before, after, budget, blank, in_haste=True)
        if failed and (failed.asked.was_stuck or failed.over_reals.was_stuck):
            # While the reals are undecided, only a difference that rounding cannot explain is the whole story.
            floats = "real" if failed.over_reals.was_stuck else budget.floats
            if refuted := _refuted(before, after, budget.share(_EARLY_REFUTER_SHARE, floats), failed):
                return refuted
            if failed.over_reals.holds and not failed.asked.is_small:
                budget = budget.share(_ROUNDING_SHARE)
            failed = self._round(before, after, budget, blank, in_haste=False)
        if failed is None:
            return replace(blank, verdict=Verdict.PROVED, scope="every input")
        return _refuted(before, after, budget, failed) or failed.unknown

    def _round(self, before: Module, after: Module, budget: Budget, blank: Result, in_haste: bool) -> _Round | None:
        """None if there is a proof."""
        asked = over_reals = self._attempt(before, after, budget.share(_PROOF_SHARE), in_haste)
        if asked.holds:
            return None
        if budget.floats == "ieee" and has_floats(all_nodes([*before.entry.roots, *after.entry.roots])):
            over_reals = self._attempt(before, after, budget.share(_REAL_PROOF_SHARE, "real"), in_haste)
        # The first difference in rounding would hide a true fault further on.
        if failure := over_reals.failure or asked.failure:
            found = findings(failure, before, after, self._inliner.scopes.sources)
            unknown, suspects = replace(blank, goal=found.goal, reason=found.reason, notes=found.notes), found.suspects
        else:
            unknown, suspects = replace(blank, goal=asked.fault[0], reason=asked.fault[1]), []
        if over_reals.holds:
            unknown = replace(unknown, reason=f"the two can differ {_ONLY_ROUNDING}", facts={"holds_over_reals": True})
        return _Round(asked, over_reals, unknown, suspects)

    def _attempt(self, before: Module, after: Module, budget: Budget, in_haste: bool) -> _Attempt:
        if before.entry == after.entry:
            return _Attempt(holds=True)
        try:
            facts = size_facts(before.entry, budget)
            if fault := mismatch(before.entry, after.entry, facts, budget):
                return _Attempt(fault=fault)
            self._inliner.budget = budget
            context = Context(self._memory, budget, facts, in_haste)
            failure = compare(
                context, Programs(self._inliner.program(before.entry), self._inliner.program(after.entry))
            )
        except OutOfTimeError:
            return _Attempt()
        if failure is None:
            return _Attempt(holds=True)
        was_stuck = context.was_stuck and (context.is_small or not context.saw_rounding)
        return _Attempt(failure=failure, was_stuck=was_stuck, is_small=context.is_small)


def _refuted(before: Module, after: Module, budget: Budget, failed: _Round) -> Result | None:
    from ..refuter import find_counterexample  # a run in which all is proved never loads it

    over_reals = failed.over_reals.holds
    found = find_counterexample(before, after, budget, failed.suspects, holds_over_reals=over_reals)
    if found is None:
        return None
    refuted = replace(
        failed.unknown, verdict=Verdict.REFUTED, counterexample=replace(found, holds_over_reals=over_reals)
    )
    if found.difference is not None:
        reason = f"the results differ, but {_ONLY_ROUNDING}" if over_reals else "the results differ"
        return replace(refuted, goal=Goal.VALUES, reason=reason)
    if refuted.goal is Goal.SHAPE:
        return refuted
    return replace(refuted, goal=Goal.VALID, reason="the second module is undefined where the first is not")
