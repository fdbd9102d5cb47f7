"""Learning a condition from instances that pass and fail, and proving the rule with it."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import replace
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
from ...instances.data import DataConditions
from ...instances.drawing import Style
from ...instances.findings import Examiner, Finding
from ...settings import Budget, OutOfTimeError
from ..applicability import telling_instance
from ..cases import prove_cases
from ..refutation import solved_finding
from ..variants import variant
from .grammar import Grammar
from .learning import Clause, Learner
from .source import Source
from .table import Sample, Table

_SAMPLES = 70
_CHECKS = 16
_MOST_GUESSES = 20
_WORTH_WHEN_BRIEF = 70
_WORTH_WHEN_WEAK = 400
_INPUTS = 4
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
    """Code to add to `when`, with which the rule is proved and still says something."""
    with contextlib.suppress(OutOfTimeError, UnsupportedError, RecursionError):
        search = _Search(rule, finding, budget)
        mild, strict = search.table.grammar.mild_data_conditions(), search.table.grammar.strict_data_conditions()
        needs_special_values = search.examiner.examine(finding.instance, 1) is None
        return (
            search.first_that_repairs(mild if needs_special_values else [])
            or search.on_sizes(rounds=3)
            or search.first_that_repairs(strict)
            or search.on_sizes(rounds=8)
            or search.first_that_repairs(mild)
        )
    return None


class _Search:
    def __init__(self, rule: Rule, finding: Finding, budget: Budget) -> None:
        self.rule, self.budget = rule, budget
        self.examiner = Examiner(budget, Random(0))
        self.case = finding.instance.pattern.case
        pattern = finding.instance.pattern
        self.table = Table(rule, Grammar(Source(rule, pattern), pattern))
        self.findings: list[Finding] = []
        self.tried: set[str] = set()
        self.overflows = any(size > 50 for v, size in finding.instance.sizes.items() if not run_time_type(v))
        """Whether even the smallest failure is large, which points to a type that is too narrow."""
        self._note(finding.instance, finding)

    def on_sizes(self, rounds: int) -> str | None:
        """A short condition is made sure of first. A weaker one replaces it if there is time."""
        wanted = _SAMPLES // 2 if self.overflows else _SAMPLES
        list(islice(self._run(self.rule), max(wanted - len(self.table.samples), 0)))
        best = self._learned(_WORTH_WHEN_BRIEF, rounds, 0)
        with contextlib.suppress(OutOfTimeError):
            if best and not self.overflows:
                best = self._learned(_WORTH_WHEN_WEAK, 3, best.true_on.bit_count() + 1) or best
        return best and best.code

    def _learned(self, worth: int, rounds: int, least_kept: int) -> Clause | None:
        """Each guess that is refuted leaves a failing sample, which sharpens the next."""
        ranked: list[Clause] = []
        known = 0
        for _ in range(rounds):
            if known < len(self.findings):
                known, learner = len(self.findings), Learner(self.table, worth)
                ranked = (learner.fitting() if self.overflows else []) or learner.ranked()
            untried = (
                c for c in ranked[:_MOST_GUESSES] if c.code not in self.tried and c.true_on.bit_count() >= least_kept
            )
            if (clause := next(untried, None)) is None or self._repairs(clause.code):
                return clause
        return None

    def first_that_repairs(self, codes: list[str]) -> str | None:
        return next((code for code in codes if self._excludes_failures(code) and self._repairs(code)), None)

    def _excludes_failures(self, code: str) -> bool:
        with contextlib.suppress(UnsupportedError):
            for instance, witness, *_ in self.findings:
                terms = Source(self.rule, instance.pattern).conditions(code)
                if DataConditions(list(map(instance.binding.term, terms))).hold_on(witness.inputs):
                    return False
            return True
        return False

    def _repairs(self, code: str) -> bool:
        if code in self.tried:
            return False
        self.tried.add(code)
        repaired = with_condition(self.rule, code)
        with contextlib.suppress(UnsupportedError, RecursionError):
            if not telling_instance(repaired, [], self.budget, slice(3)):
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
            style = Style(long_axis=True) if self.overflows and rng.random() < 0.7 else rng.choice(_STYLES)
            choices = choices_within(rule, self.case) if rng.random() < 0.8 else None
            if (instance := draw_instance(rule, rng, style, choices, self.budget)) is None:
                return
            if not self.overflows:
                instance = _with_offsets_fixed(instance, instance.admitted_inputs())
            finding = self.examiner.examine(instance, _INPUTS)
            if finding or rule is self.rule:  # passing samples of a guess would only flatter that guess
                self._note(instance, finding)
            yield finding is None

    def _note(self, instance: Instance, finding: Finding | None) -> None:
        self.findings += [finding] if finding else []
        inputs = finding.witness.inputs if finding else instance.admitted_inputs()
        self.table.samples.append(Sample(_with_offsets_fixed(instance, inputs), finding is None))


def _with_offsets_fixed(instance: Instance, inputs: Inputs | None) -> Instance:
    offsets = [name for name in instance.names if name not in instance.pattern.tensors]
    return instance.with_constants(offsets, inputs) if inputs else instance
