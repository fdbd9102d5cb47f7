"""Learning a condition from instances that pass and fail, and proving the rule with it."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from random import Random

from ....ir.errors import UnsupportedError
from ....rules.language.ints import run_time_type
from ....rules.language.rule import Rule
from ....rules.pattern import Pattern
from ...arrays import Inputs
from ...engine.prover import Prover
from ...instances import Instance, draw_instance
from ...instances.cases import choices_within
from ...instances.drawing import Style
from ...instances.findings import Examiner, Finding
from ...settings import Budget, OutOfTimeError
from ..applicability import telling_instance
from ..cases import prove_cases
from ..refutation import solved_finding
from ..variants import variant
from .data_table import DataTable
from .grammar import Grammar
from .learning import Clause, Learner, Sample
from .size_table import SizeTable
from .source import Source

_SAMPLES = 70
_CHECKS = 16
"""Instances on which a guess is run before the prover is asked."""
_INPUTS = 4
_MOST_GUESSES = 20
_FEW_ROUNDS, _MANY_ROUNDS = 3, 8
_WORTH_WHEN_BRIEF, _WORTH_WHEN_WEAK = 70, 400
"""How many characters of code it is worth to admit all the passing samples."""
_LARGE = 50
_STYLES = (
    *[Style(ranks=(1,), largest=6), Style(ranks=(1,), largest=4), Style(ranks=(1, 1, 2), largest=2)] * 2,
    *[Style(ranks=(1,), largest=3, empty_axes=True), Style(ranks=(1, 2, 3), largest=2), Style(ranks=(0, 1, 2))],
)


def with_condition(rule: Rule, code: str) -> Rule:
    """The rule as it would be with `code` pasted into its `when`."""

    def change(pattern: Pattern) -> Pattern:
        return replace(pattern, when=(*pattern.when, *Source(rule, pattern).conditions(code)))

    return variant(rule, f"when {code}", change)


def suggest_condition(rule: Rule, finding: Finding, budget: Budget) -> str | None:
    """Code to add to `when`, with which the rule is proved and still says something.

    Nearly any rule holds for tensors of zeros, so a strict condition on whole tensors comes after those on sizes.
    """
    with contextlib.suppress(OutOfTimeError, UnsupportedError, RecursionError):
        search = _Search(rule, finding, budget)
        fails_on_plain_inputs = search.examiner.examine(finding.instance, 1) is not None
        return (
            search.on_data(scalars_only=fails_on_plain_inputs, least_share=0.5)
            or search.on_sizes(_FEW_ROUNDS)
            or search.on_data(scalars_only=False, least_share=0)
            or (search.on_sizes(_MANY_ROUNDS) if search.saw_it_hold() else None)
        )
    return None


class _Search:
    def __init__(self, rule: Rule, finding: Finding, budget: Budget) -> None:
        self.rule, self.budget = rule, budget
        self.examiner = Examiner(budget, Random(0))
        pattern, source_of = finding.instance.pattern, cache(partial(Source, rule))
        self._case = pattern.case
        self._sizes = SizeTable(source_of, Grammar(source_of(pattern), pattern))
        self._data = DataTable(source_of, finding.instance, self.examiner)
        self._tried: set[str] = set()
        self._overflows = any(size > _LARGE for v, size in finding.instance.sizes.items() if not run_time_type(v))
        """Whether even the smallest failure is large, which points to a type that is too narrow."""
        self._note(finding.instance, finding)

    def on_data(self, scalars_only: bool, least_share: float) -> str | None:
        """A condition that admits at least this share of the passing inputs."""
        table = self._data
        table.scalars_only = scalars_only
        if self._overflows or not any(table.codes()):
            return None
        table.sample()
        passing = sum(sample.passes for sample in table.samples)
        return self._best(table, _FEW_ROUNDS, max(int(least_share * passing), 1))

    def on_sizes(self, rounds: int) -> str | None:
        wanted = _SAMPLES // 2 if self._overflows else _SAMPLES
        list(islice(self._run(self.rule), max(wanted - len(self._sizes.samples), 0)))
        return self._best(self._sizes, rounds, 0)

    def saw_it_hold(self) -> bool:
        """On some instance with elements. If not, further guesses are blind."""
        return any(sample.passes and not sample.instance.is_empty for sample in self._sizes.samples)

    def _best(self, table: SizeTable | DataTable, rounds: int, least_kept: int) -> str | None:
        """A short condition is made sure of first. A weaker one replaces it if there is time."""
        best = self._learned(table, _WORTH_WHEN_BRIEF, rounds, least_kept)
        with contextlib.suppress(OutOfTimeError):
            if best and not self._overflows:
                best = self._learned(table, _WORTH_WHEN_WEAK, _FEW_ROUNDS, best.true_on.bit_count() + 1) or best
        return best and best.code

    def _learned(self, table: SizeTable | DataTable, worth: int, rounds: int, least_kept: int) -> Clause | None:
        """Each guess that is refuted leaves a failing sample, which sharpens the next."""
        ranked: list[Clause] = []
        known = 0
        for _ in range(rounds):
            if known < len(table.samples):
                known, learner = len(table.samples), Learner(table.samples, list(table.atoms()), worth)
                ranked = (learner.fitting() if self._overflows else []) or learner.ranked()
            untried = (clause for clause in ranked[:_MOST_GUESSES] if clause.code not in self._tried)
            clause = next((clause for clause in untried if clause.true_on.bit_count() >= least_kept), None)
            if clause is None or self._repairs(clause.code):
                return clause
        return None

    def _repairs(self, code: str) -> bool:
        self._tried.add(code)
        repaired = with_condition(self.rule, code)
        with contextlib.suppress(UnsupportedError, RecursionError):
            if not telling_instance(repaired, self.budget, slice(3)):
                return False
            if not all(islice(self._run(repaired), _CHECKS)):
                return False
            with contextlib.suppress(OutOfTimeError):
                attempt = prove_cases(repaired, Prover(self.budget.share(0.5)))
                if attempt.failed is None:
                    return True
                solver = Examiner(self.budget.share(0.3), Random(0))
                if finding := solved_finding(repaired, attempt.failed.case, solver):
                    self._note(finding.instance, finding)
        self.budget.check_time()
        return False

    def _run(self, rule: Rule) -> Iterator[bool]:
        """Add samples of the rule, or of a repaired form of it, and say whether each passes."""
        rng = self.examiner.rng
        while True:
            style = Style(long_axis=True) if self._overflows and rng.random() < 0.7 else rng.choice(_STYLES)
            choices = choices_within(rule, self._case) if rng.random() < 0.8 else None
            if (instance := draw_instance(rule, rng, style, choices, self.budget)) is None:
                return
            if not self._overflows:
                instance = _with_offsets_fixed(instance, instance.admitted_inputs())
            finding = self.examiner.examine(instance, _INPUTS)
            if rule is self.rule:
                self._note_sizes(instance, finding)
            elif finding:  # passing samples of a guess would only flatter that guess
                self._note(instance, finding)
            yield finding is None

    def _note(self, instance: Instance, finding: Finding) -> None:
        self._note_sizes(instance, finding)
        self._data.samples.append(Sample(instance, finding.witness.inputs, passes=False))

    def _note_sizes(self, instance: Instance, finding: Finding | None) -> None:
        inputs = finding.witness.inputs if finding else instance.admitted_inputs()
        self._sizes.samples.append(Sample(_with_offsets_fixed(instance, inputs), (), finding is None))


def _with_offsets_fixed(instance: Instance, inputs: Inputs | None) -> Instance:
    """Conditions on offsets then have a truth value."""
    offsets = [name for name in instance.names if name not in instance.pattern.tensors]
    return instance.with_constants(offsets, inputs) if inputs else instance
