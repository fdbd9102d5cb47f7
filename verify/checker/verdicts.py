"""The verdict on a pair of modules.

A hasty proof comes first, then the refuter. Only if a piece was stuck and nothing is found does
the proof get the time that is left.
"""

from __future__ import annotations

import contextlib
import time
from dataclasses import replace
from typing import NamedTuple

from ...ir.graph import Module, Node
from ..results import Goal, Result, Verdict
from ..settings import Budget, OutOfTimeError
from .comparison import Comparison
from .matching.context import Context, Memory
from .matching.fingerprints import Fingerprints
from .numbering.values import Numbering
from .pieces.deciding import Decider
from .plain.inlining import Inliner
from .signatures import different_inputs, mismatch, size_facts
from .suspects import findings

_PROOF_SHARE = 0.5
"""Of the time that is left, as are the shares below."""
_REAL_SHARE = 0.3
_EARLY_REFUTER_SHARE = 0.7
_ONLY_ROUNDING = "only in float rounding or special values: it is proved with --floats real"


class _Attempt(NamedTuple):
    holds: bool = False
    was_stuck: bool = False
    """Whether more time might help."""
    comparison: Comparison | None = None
    fault: tuple[Goal, str] = (Goal.VALUES, "the proof ran out of time")
    """What went wrong, if there is no comparison to tell."""
    is_small: bool = False


def check_modules(before: Module, after: Module, budget: Budget | None = None, name: str = "check") -> Result:
    """Whether the two modules give the same results on every input."""
    return Checker().check(before, after, budget or Budget.start(), name)


class Checker:
    """Checks pairs of modules, and keeps what it learns for the next pair."""

    def __init__(self) -> None:
        self._inliner = Inliner(Budget.start())
        numbering = Numbering()
        self._memory = Memory(numbering, self._inliner.scopes, Decider(), Fingerprints(numbering))

    def check(self, before: Module, after: Module, budget: Budget, name: str) -> Result:
        start = time.perf_counter()
        result = Result(name, Verdict.UNKNOWN, budget.floats, place=after.path)
        if reason := different_inputs(before.entry, after.entry):
            return replace(result, verdict=Verdict.UNSUPPORTED, reason=reason)
        result = self._verdict(before, after, budget, result, in_haste=True)
        return replace(result, seconds=time.perf_counter() - start)

    def proves(self, before: Module, after: Module, budget: Budget) -> bool:
        """Whether a proof is found, with no search for a counterexample."""
        return not different_inputs(before.entry, after.entry) and self._attempt(before, after, budget, False).holds

    def _attempt(self, before: Module, after: Module, budget: Budget, in_haste: bool) -> _Attempt:
        if before.entry == after.entry:
            return _Attempt(holds=True)
        with contextlib.suppress(OutOfTimeError):
            facts = size_facts(before.entry, budget)
            if fault := mismatch(before.entry, after.entry, facts, budget):
                return _Attempt(fault=fault)
            self._inliner.budget, context = budget, Context(self._memory, budget, facts, in_haste)
            comparison = Comparison(context, self._inliner.program(before.entry), self._inliner.program(after.entry))
            holds = comparison.holds()
            return _Attempt(
                holds,
                context.was_stuck and (context.is_small or not context.saw_rounding),
                comparison,
                is_small=context.is_small,
            )
        return _Attempt()

    def _verdict(self, before: Module, after: Module, budget: Budget, blank: Result, in_haste: bool) -> Result:
        attempt = self._attempt(before, after, budget.share(_PROOF_SHARE), in_haste)
        if attempt.holds:
            return replace(blank, verdict=Verdict.PROVED, scope="every input")
        over_reals = attempt
        if budget.floats == "ieee":
            over_reals = self._attempt(before, after, budget.share(_REAL_SHARE, "real"), in_haste)
        # The first difference in rounding would hide a true fault further on.
        telling = over_reals if over_reals.comparison and not over_reals.holds else attempt
        unknown, suspects = self._unknown(before, after, telling, blank)
        if over_reals.holds:
            unknown = replace(unknown, reason=f"the two can differ {_ONLY_ROUNDING}", facts={"holds_over_reals": True})
        if not (in_haste and (attempt.was_stuck or over_reals.was_stuck)):
            return _refuted(before, after, budget, unknown, suspects) or unknown
        # While the reals are undecided, only a difference that rounding cannot explain is the whole story.
        floats = "real" if over_reals.was_stuck and not over_reals.holds else budget.floats
        early = _refuted(before, after, budget.share(_EARLY_REFUTER_SHARE, floats), unknown, suspects)
        rest = budget.share(_REAL_SHARE) if over_reals.holds and not attempt.is_small else budget
        return early or self._verdict(before, after, rest, blank, in_haste=False)

    def _unknown(
        self, before: Module, after: Module, attempt: _Attempt, blank: Result
    ) -> tuple[Result, list[tuple[Node, Node]]]:
        if attempt.comparison is None:
            return replace(blank, goal=attempt.fault[0], reason=attempt.fault[1]), []
        found = findings(attempt.comparison, before, after, self._inliner.scopes.sources)
        return replace(blank, goal=found.goal, reason=found.reason, notes=found.notes), found.suspects


def _refuted(
    before: Module, after: Module, budget: Budget, unknown: Result, suspects: list[tuple[Node, Node]]
) -> Result | None:
    from ..refuter import find_counterexample  # a run in which all is proved never loads it

    over_reals = unknown.facts.get("holds_over_reals", False)
    found = find_counterexample(before, after, budget, suspects, holds_over_reals=over_reals)
    if found is None:
        return None
    refuted = replace(unknown, verdict=Verdict.REFUTED, counterexample=replace(found, holds_over_reals=over_reals))
    if found.difference is not None:
        reason = f"the results differ, but {_ONLY_ROUNDING}" if over_reals else "the results differ"
        return replace(refuted, goal=Goal.VALUES, reason=reason)
    if unknown.goal is Goal.SHAPE:
        return refuted
    return replace(refuted, goal=Goal.VALID, reason="the second module is undefined where the first is not")
