"""Running random instances of a rule."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ...ir.errors import UnsupportedError
from ...rules.language.rule import Rule
from ..instances.drawing import draw_instance
from ..instances.findings import Examiner, Finding
from ..proving.applicability import invalid_result
from ..proving.refutation import refuted, smallest
from ..proving.verdict import budget_for
from ..results import Result, Verdict
from ..settings import Budget, OutOfTimeError

DEFAULT_EXAMPLES = 100
_INPUTS_PER_INSTANCE = 8
_MOST_MISSES = 3
_BITS = 24
_BITS_IN_A_CHOICE = 8


class _FinishedError(BaseException):
    """Ends the run from within a test. Hypothesis replays an `Exception`, and lets this pass."""


class _Choices(Random):
    """Makes the first choices (kind of instance, types, ranks, sizes) from bits that Hypothesis drew.

    Asked for integers, Hypothesis mixes in constants from whatever modules are loaded, and caches them in the
    working directory. A seed would then not repeat a run.
    """

    def __init__(self, bits: Sequence[bool]) -> None:
        super().__init__(bytes(bits))
        self._bits = list(bits)

    def getrandbits(self, k: int, /) -> int:
        if k > min(_BITS_IN_A_CHOICE, len(self._bits)):
            return super().getrandbits(k)
        return sum(self._bits.pop() << place for place in range(k))


def fuzz_rule(rule: Rule, examples: int = DEFAULT_EXAMPLES, seed: int = 0, budget: Budget | None = None) -> Result:
    """Run up to `examples` different instances, each on several inputs."""
    started = time.monotonic()
    budget = budget_for(rule, budget or Budget.start())
    run = _Run(rule, Examiner(budget, Random(seed)))
    try:
        with contextlib.suppress(OutOfTimeError, _FinishedError):
            _drive(run, examples, seed)
        result = run.result()
    except UnsupportedError as error:
        result = Result(rule.name, Verdict.UNSUPPORTED, reason=str(error))
    facts = {**result.facts, "instances": run.instances}
    return replace(result, floats=budget.floats, seconds=time.monotonic() - started, place=rule.place, facts=facts)


def _drive(run: _Run, examples: int, seed: int) -> None:
    import hypothesis
    from hypothesis import strategies

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=4 * examples + 10,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),  # pyright: ignore[reportArgumentType]
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategies.tuples(*[strategies.booleans()] * _BITS))
    def step(bits: tuple[bool, ...]) -> None:
        try:
            run.step(_Choices(bits))
        except Exception as error:
            failures.append(error)
        if failures or run.finding or run.instances >= examples or run.misses >= _MOST_MISSES:
            raise _FinishedError

    failures: list[Exception] = []
    with contextlib.suppress(_FinishedError):
        step()  # pyright: ignore[reportCallIssue]
    if failures:
        raise failures[0]


class _Run:
    def __init__(self, rule: Rule, examiner: Examiner) -> None:
        self.rule, self.examiner = rule, examiner
        self.finding: Finding | None = None
        self.instances = self.misses = 0
        """Misses are the draws in a row that gave no instance."""
        self._seen: set[object] = set()

    def step(self, rng: Random) -> None:
        instance = draw_instance(self.rule, rng, budget=self.examiner.budget)
        self.misses = 0 if instance else self.misses + 1
        if instance is None or (key := (instance.before.entry, instance.after and instance.after.entry)) in self._seen:
            return
        self._seen.add(key)
        self.finding = self.examiner.examine(instance, _INPUTS_PER_INSTANCE)
        self.instances = self.examiner.instances

    def result(self) -> Result:
        rule, examiner = self.rule, self.examiner
        if self.finding:
            return refuted(rule, smallest(rule, self.finding, examiner.budget), examiner.budget)
        if self.instances:
            return Result(
                rule.name,
                Verdict.TESTED,
                scope=f"{self.instances} instances, {examiner.runs} inputs",
                notes=examiner.notes(),
            )
        if examiner.obstacle:
            return Result(rule.name, Verdict.UNSUPPORTED, reason=examiner.obstacle)
        with contextlib.suppress(OutOfTimeError):
            if invalid := invalid_result(rule, examiner.budget):
                return invalid
        why = "none was found that meets the conditions" if examiner.budget.seconds_left > 0 else "out of time"
        return Result(rule.name, Verdict.UNKNOWN, reason=f"no instance was run: {why}")
