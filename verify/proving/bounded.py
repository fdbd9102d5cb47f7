"""Proving a rule rank by rank, for every size, where no one proof covers all ranks."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ...ir.errors import UnsupportedError
from ...ir.symbolic.term import Expr
from ...rules.binding import Binding, UnboundError
from ...rules.language.rule import Rule
from ...rules.pattern import Pattern
from ..engine.facts import Facts
from ..engine.prover import Prover
from ..instances import Instance
from ..instances.frames import Frame, OpenBinding, frames_at, ranks_up_to, symbols_of
from ..results import Result, Verdict
from ..settings import Budget, OutOfTimeError
from .applicability import telling_instance
from .cases import prove_cases
from .scope import scope_of

_HIGHEST_BOUND = 4
_MOST_FRAMES = 3000


class _FrameProver(Prover):
    """Answers each question at each of some frames. What it simplifies is still simplified for every rank."""

    def __init__(self, budget: Budget, frames: Sequence[Frame]) -> None:
        super().__init__(budget)
        self._bindings = [OpenBinding(dict(frame.ranks), dict(frame.lists)) for frame in frames]
        self._plain = Prover(budget)

    def _at_each(self, facts: Facts) -> Iterator[tuple[Binding, Facts]]:
        if self not in facts.memo:
            facts.memo[self] = [self._bound(facts, binding) for binding in self._bindings]
        pairs = zip(self._bindings, facts.memo[self], strict=True)
        return ((binding, bound) for binding, bound in pairs if not (facts.impossible or bound.impossible))

    def _bound(self, facts: Facts, binding: Binding) -> Facts:
        self.budget.check_time()
        return Facts().assume(*map(binding.term, facts.conditions))

    def holds(self, condition: Expr, facts: Facts) -> bool:
        return all(self._plain.holds(binding.term(condition), bound) for binding, bound in self._at_each(facts))

    def equal(self, a: Expr, b: Expr, facts: Facts) -> bool:
        return all(self._plain.equal(at.term(a), at.term(b), bound) for at, bound in self._at_each(facts))


def bounded_result(rule: Rule, budget: Budget, unknown: Result) -> Result:
    """`bounded`, at the highest bound that can be proved in the time; or else `unknown`, as given."""
    result = unknown
    with contextlib.suppress(OutOfTimeError, UnsupportedError, UnboundError, RecursionError):
        instance = telling_instance(rule, budget, slice(None))
        if instance is None or not instance.frame.ranks:
            return unknown
        done = -1
        for bound in range(1, _HIGHEST_BOUND + 1):
            if not (proved := _proved_between(rule, instance.pattern, done, bound, budget)):
                break
            done = bound
            if _says_something(instance, bound):
                scope = scope_of(rule, proved, budget.floats, f"up to rank {bound} in each group of axes")
                reason = f"proved only up to rank {bound}; for every rank, {unknown.reason}"
                result = replace(unknown, verdict=Verdict.BOUNDED, reason=reason, scope=scope, facts={"rank": bound})
    return result


def _says_something(instance: Instance, bound: int) -> bool:
    return max(instance.frame.ranks.values()) <= bound


def _proved_between(rule: Rule, sample: Pattern, low: int, high: int, budget: Budget) -> list[Pattern]:
    """The rule's cases, if all are proved wherever the highest rank of a group is above `low` and at most `high`."""
    rows = [ranks for ranks in ranks_up_to(sample, high) if max(ranks.values()) > low]
    frames = list(islice((frame for ranks in rows for frame in frames_at(sample, ranks)), _MOST_FRAMES + 1))
    if len(frames) > _MOST_FRAMES:
        return []
    attempt = prove_cases(rule, _FrameProver(budget, frames))
    # The frames were listed for one case, and cover another only if it has the same groups and lists.
    ours = symbols_of(sample)
    alike = all((set(s.groups), s.lists) == (set(ours.groups), ours.lists) for s in map(symbols_of, attempt.proved))
    return attempt.proved if attempt.failure is None and alike else []
