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
from ...engine.prover import Prover
from ...instances import Instance, draw_instance
from ...instances.cases import choices_within
from ...instances.data import DataConditions, Inputs
from ...instances.drawing import Style
from ...instances.findings import Examiner, Finding
from ...settings import Budget, OutOfTimeError
from ..applicability import telling_instance
from ..cases import prove_cases
from ..refutation import solved_finding
from ..variants import variant
from ..verdict import share
from .grammar import Grammar
from .learning import Learner
from .source import Source
from .table import Sample, Table

_SAMPLES = 90
_CHECKS = 24
_ROUNDS = 14
_INPUTS = 5
_STYLES = (
    *[Style(ranks=(1,), largest=4), Style(ranks=(1,), largest=3), Style(ranks=(1, 1, 2), largest=2)] * 2,
    *[Style(ranks=(1,), largest=3, empty_axes=True), Style(ranks=(1, 2, 3), largest=2), Style(ranks=(0, 1, 2))],
)


def with_condition(rule: Rule, code: str) -> Rule:
    """The rule as it would be with `code` pasted into its `when`."""

    def change(pattern: Pattern) -> Pattern:
        return replace(pattern, when=(*pattern.when, *Source(rule, pattern).conditions(code)))

    return variant(rule, f"when {code}", change)


def suggest_condition(rule: Rule, finding: Finding, budget: Budget) -> str | None:
    """Code to add to `when`, with which the rule is proved and still says something."""
    with contextlib.suppress(OutOfTimeError):
        search = _Search(rule, finding, budget)
        grammar = search.table.grammar
        return (
            search.first_that_repairs(grammar.mild_data_conditions())
            or search.on_sizes()
            or search.first_that_repairs(grammar.strict_data_conditions())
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
        self.overflows = any(size > 50 for v, size in finding.instance.sizes.items() if not run_time_type(v))
        """Whether even the smallest failure is large, which points to a type that is too narrow."""
        self._note(finding.instance, finding)

    def on_sizes(self) -> str | None:
        """Each guess that is refuted leaves a failing sample, which sharpens the next."""
        list(islice(self._run(self.rule), _SAMPLES // 3 if self.overflows else _SAMPLES))
        tried: set[str] = set()
        ranked: list[str] = []
        known = 0
        for _ in range(_ROUNDS):
            if known < len(self.findings):
                known, ranked = len(self.findings), self._ranked()
            if (code := next((code for code in ranked if code not in tried), None)) is None:
                return None
            tried.add(code)
            if self._repairs(code):
                return code
        return None

    def _ranked(self) -> list[str]:
        learner = Learner(self.table)
        return [clause.code for clause in (learner.fitting() if self.overflows else []) or learner.ranked()]

    def first_that_repairs(self, codes: list[str]) -> str | None:
        return next((code for code in codes if self._excludes_failures(code) and self._repairs(code)), None)

    def _excludes_failures(self, code: str) -> bool:
        with contextlib.suppress(UnsupportedError):
            for instance, inputs, *_ in self.findings:
                terms = Source(self.rule, instance.pattern).conditions(code)
                if DataConditions(list(map(instance.binding.term, terms))).hold_on(inputs):
                    return False
            return True
        return False

    def _repairs(self, code: str) -> bool:
        repaired = with_condition(self.rule, code)
        with contextlib.suppress(UnsupportedError, RecursionError):
            if not telling_instance(repaired, [], self.budget, slice(3)):
                return False
            if not all(islice(self._run(repaired), _CHECKS)):
                return False
            with contextlib.suppress(OutOfTimeError):
                attempt = prove_cases(repaired, Prover(share(self.budget, 0.5)))
                if attempt.failed is None:
                    return True
                solver = Examiner(share(self.budget, 0.3), Random(0))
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
            self._note(instance, finding)
            yield finding is None

    def _note(self, instance: Instance, finding: Finding | None) -> None:
        self.findings += [finding] if finding else []
        inputs = finding.inputs if finding else instance.admitted_inputs()
        self.table.samples.append(Sample(_with_offsets_fixed(instance, inputs), finding is None))


def _with_offsets_fixed(instance: Instance, inputs: Inputs | None) -> Instance:
    offsets = [name for name in instance.names if name not in instance.pattern.tensors]
    return instance.with_constants(offsets, inputs) if inputs else instance
