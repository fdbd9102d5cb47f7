"""The search for a counterexample to a rule: small random instances first, then the solver's."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from random import Random

from ...ir.dtypes import DType
from ...ir.errors import UnsupportedError
from ...ir.graph import has_floats
from ...rules.language.rule import Rule
from ...rules.language.symbols import Case
from ...rules.pattern import Pattern
from ..engine.prover import Prover
from ..instances.cases import Choices, choices_of, choices_within, draw_pattern
from ..instances.drawing import Style, draw_instance
from ..instances.findings import Examiner, Finding, counterexample_of
from ..instances.frames import Frame, draw_frame, draw_ranks, symbols_of
from ..instances.shrinking import shrunk
from ..instances.solving import solver_finding
from ..results import Result, Verdict
from ..settings import Budget, OutOfTimeError
from .cases import prove_cases

_SMALL_STYLES = (
    *[Style(ranks=(0, 1), largest=2, plain_types=True)] * 3,
    *[Style(ranks=(1,), largest=4, plain_types=True)] * 5,
    *[Style(ranks=(1, 2), largest=3, plain_types=True)] * 6,
    *[Style(ranks=(1, 2, 3), largest=3)] * 4,
    *[Style(ranks=(3, 3, 1), largest=2)] * 6,
)
_INPUTS = 10
_PATIENCE = 8
"""How many more instances may show a failure on every backend, once one has shown it on the executor."""
_MOST_MISSES = 2
"""After more draws than this in a row give no instance, the rule is taken to have none."""
_DRAWS_PER_FRAME = 12
_FRAMES_WITH_LISTS = 3
_FRAME_RANKS = ((1,), (0, 1), (2,), (1, 2), (3,), (0, 1, 2), (1, 2, 3), (3,))
_TIDYING_SECONDS = 5.0
"""A failure that has been found is reported readably, even if the time is up."""


def random_finding(rule: Rule, failed: Case | None, examiner: Examiner, count: int, first: int = 0) -> Finding | None:
    """Try instances number `first` to `first + count`, half of them of the case whose proof failed."""
    fallback: Finding | None = None
    misses, patience = 0, _PATIENCE
    for turn in range(first, first + count):
        style = _SMALL_STYLES[turn] if turn < len(_SMALL_STYLES) else None
        choices = choices_within(rule, failed) if failed and turn % 2 == 0 else None
        instance = draw_instance(rule, Random(turn), style, choices, examiner.budget)
        finding = instance and examiner.examine(instance, _INPUTS)
        if finding and finding.witness.portable:
            return finding
        fallback = fallback or finding
        misses = 0 if instance else misses + 1
        patience -= fallback is not None
        if misses > _MOST_MISSES or not patience:
            break
    return fallback


def solved_finding(rule: Rule, failed: Case | None, examiner: Examiner) -> Finding | None:
    """Ask the solver at a few concrete ranks, lowest first."""
    rng = Random(0)
    drawn = (draw_pattern(rule, choices, rng, plain=True) for choices in _suspect_choices(rule, failed))
    patterns = list(dict.fromkeys(filter(None, drawn)))
    for frame in dict.fromkeys(_frames(patterns, rng)):
        if finding := solver_finding(frame, examiner):
            return finding
    return None


def _suspect_choices(rule: Rule, failed: Case | None) -> Iterator[Choices]:
    """The case whose proof failed, and the same in narrow types, which overflow at sizes that can be run."""
    every = choices_of(rule)
    suspect = choices_within(rule, failed) if failed else every
    yield suspect
    types = {name: row[0] for name, row in suspect.items() if isinstance(row[0], DType)}
    for is_unsigned in (False, True):
        yield {**suspect, **{name: [_narrowest(every[name], like, is_unsigned)] for name, like in types.items()}}
    if failed is None:
        yield {**every, **{name: [x for x in every[name] if x.is_float] or every[name] for name in types}}


def _narrowest(options: Sequence[DType], like: DType, is_unsigned: bool) -> DType:
    kin = [dtype for dtype in options if dtype.is_float == like.is_float and dtype.bits >= 8]
    return min(kin, key=lambda dtype: (dtype.bits, dtype.is_unsigned != is_unsigned), default=like)


def _frames(patterns: list[Pattern], rng: Random) -> Iterator[Frame]:
    for options in _FRAME_RANKS:
        for pattern in patterns:
            drawn = (draw_frame(pattern, draw_ranks(pattern, options, rng), rng) for _ in range(_DRAWS_PER_FRAME))
            yield from islice(filter(None, drawn), _FRAMES_WITH_LISTS if symbols_of(pattern).lists else 1)


def smallest(rule: Rule, finding: Finding, budget: Budget) -> Finding:
    return shrunk(rule, finding, Examiner(Budget.start(budget.floats, _TIDYING_SECONDS), Random(0)))


def refuted(rule: Rule, finding: Finding, budget: Budget) -> Result:
    """The verdict for a failure, with its inputs made plain and replayed."""
    floats = budget.floats
    counterexample = counterexample_of(finding, Budget.start(floats, _TIDYING_SECONDS))
    reason = finding.reason
    if difference := counterexample.difference:
        reason += f" at index {list(difference.index)}" if difference.index else ""
        if floats == "ieee" and _has_floats(finding) and _holds_over_reals(rule, budget):
            counterexample = replace(counterexample, holds_over_reals=True)
    return Result(rule.name, Verdict.REFUTED, reason=reason, goal=finding.goal, counterexample=counterexample)


def _has_floats(finding: Finding) -> bool:
    instance = finding.instance
    nodes = chain.from_iterable(module.entry.nodes() for module in (instance.before, instance.after) if module)
    return has_floats(nodes)


def _holds_over_reals(rule: Rule, budget: Budget) -> bool:
    with contextlib.suppress(OutOfTimeError, UnsupportedError, RecursionError):
        attempt = prove_cases(rule, Prover(budget.at_most(_TIDYING_SECONDS, "real")))
        return attempt.failure is None
    return False
