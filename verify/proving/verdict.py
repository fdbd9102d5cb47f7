"""From a rule to its verdict."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from ...ir.errors import UnsupportedError
from ...rules.language.rule import Rule
from ...rules.language.symbols import Case
from ..engine.prover import Prover
from ..results import Result, Verdict
from ..settings import Budget, OutOfTimeError
from .applicability import invalid_result, why_not_telling
from .cases import Attempt, prove_cases
from .scope import scope_of

if TYPE_CHECKING:
    from ..instances.findings import Examiner, Finding

Transcript = list[tuple[str, str]]
"""Each question that the solver settled, with its SMT-LIB text."""
_FIRST_SECONDS = 0.7
"""A proof that takes longer waits for a quick look for a counterexample. That changes the order of work, no verdict."""
SUGGEST_SECONDS = 4.0
_QUICK_INSTANCES = 30
_FURTHER_INSTANCES = 170


def budget_for(rule: Rule, budget: Budget) -> Budget:
    """A rule that declares `real` is decided under it."""
    return replace(budget, floats="real") if rule.floats == "real" else budget


def prove_rule(rule: Rule, budget: Budget, suggest_seconds: float = SUGGEST_SECONDS) -> Result:
    """A refutation comes with the missing condition, if one is found within `suggest_seconds`."""
    return prove_with_transcript(rule, budget, suggest_seconds)[0]


def prove_with_transcript(
    rule: Rule, budget: Budget, suggest_seconds: float = SUGGEST_SECONDS
) -> tuple[Result, Transcript]:
    """The verdict, and for `proved` the solver's part in the proof."""
    started = time.monotonic()
    decision = _Decision(rule, budget_for(rule, budget), suggest_seconds)
    try:
        result = decision.result()
    except UnsupportedError as error:
        result = Result(rule.name, Verdict.UNSUPPORTED, reason=str(error))
    except OutOfTimeError:
        result = Result(rule.name, Verdict.UNKNOWN, reason="out of time")
    except RecursionError:
        result = Result(rule.name, Verdict.UNKNOWN, reason="its terms are nested too deeply")
    result = replace(result, floats=decision.budget.floats, seconds=time.monotonic() - started, place=rule.place)
    return result, decision.transcript if result.verdict is Verdict.PROVED else []


class _Decision:
    def __init__(self, rule: Rule, budget: Budget, suggest_seconds: float) -> None:
        self.rule, self.budget, self.suggest_seconds = rule, budget, suggest_seconds
        self.transcript: Transcript = []
        self.attempt: Attempt | None = None
        """None while no proof has run to its end."""
        self.unsupported: UnsupportedError | None = None

    def result(self) -> Result:
        first = self.budget.share(0.5).at_most(_FIRST_SECONDS)
        return self._by_proof(first) or self._by_search()

    def _by_proof(self, budget: Budget) -> Result | None:
        prover = Prover(budget)
        try:
            self.attempt = attempt = prove_cases(self.rule, prover)
        except OutOfTimeError:
            return None
        except UnsupportedError as error:
            self.unsupported = error
            return None
        if attempt.failure is not None:
            return None
        self.transcript = prover.solver.transcript
        if doubt := why_not_telling(self.rule, attempt.proved, self.budget):
            return doubt
        return Result(self.rule.name, Verdict.PROVED, scope=scope_of(self.rule, attempt.proved, self.budget.floats))

    def _by_proof_bit_for_bit(self) -> Result | None:
        """What holds under `ieee` is allowed under `real` too, and some ops have no algebra over the reals."""
        if self.budget.floats == self.rule.floats:
            return None
        exact = _Decision(self.rule, self.budget, 0)
        result = exact._by_proof(self.budget.share(0.3, "ieee"))
        self.transcript = exact.transcript
        return result

    def _by_search(self) -> Result:
        """A quick look for a counterexample; then the rest of a proof that was cut short; then a long look."""
        # Imported here, so that a rule that is proved does not pay for loading the refuter.
        from ..instances.findings import Examiner
        from .refutation import random_finding, refuted, smallest, solved_finding

        rule, budget = self.rule, self.budget
        examiner = Examiner(budget, Random(0))

        def search(share: float, look: Callable[..., Finding | None], *counts: int) -> Finding | None:
            examiner.budget = budget.share(share)
            with contextlib.suppress(OutOfTimeError):
                return look(rule, self._failed_case, examiner, *counts)
            return None

        finding = search(0.5, random_finding, _QUICK_INSTANCES)
        was_cut_short = self.attempt is None and self.unsupported is None
        if finding is None and was_cut_short and (result := self._by_proof(budget.share(0.7))):
            return result
        if finding is None and (result := self._by_proof_bit_for_bit()):
            return result
        finding = finding or search(0.4, solved_finding)
        finding = finding or search(0.4, random_finding, _FURTHER_INSTANCES, _QUICK_INSTANCES)
        if finding is None:
            return self._undecided(examiner)
        finding = smallest(rule, finding, budget)
        return self._with_suggestion(refuted(rule, finding, budget), finding)

    def _undecided(self, examiner: Examiner) -> Result:
        from .bounded import bounded_result

        if self.unsupported is not None:
            raise self.unsupported
        with contextlib.suppress(OutOfTimeError):
            if not examiner.instances and (invalid := invalid_result(self.rule, self.budget)):
                return invalid
        failure = self.attempt and self.attempt.failure
        reason = "no proof was found in the time"
        if failure:
            reason = f'no proof of "{failure.goal}"' + (f" ({failure.detail})" if failure.detail else "")
        unknown = Result(
            self.rule.name,
            Verdict.UNKNOWN,
            reason=f"{reason}, and no counterexample in {examiner.instances} instances",
            goal=failure.goal if failure else None,
            notes=examiner.notes(),
        )
        return bounded_result(self.rule, self.budget, unknown) if examiner.instances else unknown

    @property
    def _failed_case(self) -> Case | None:
        return self.attempt.failed.case if self.attempt and self.attempt.failed else None

    def _with_suggestion(self, result: Result, finding: Finding) -> Result:
        from .suggesting import suggest_condition

        budget = self.budget.at_most(self.suggest_seconds)
        code = suggest_condition(self.rule, finding, budget) if self.suggest_seconds else None
        if code is None:
            return result
        note = f"it is proved with this added to `when`: {code}"
        return replace(result, notes=(*result.notes, note), facts={"suggestion": code})
