"""Conditions without which a rule is still proved."""

from __future__ import annotations

import contextlib
from random import Random

from ....ir.errors import UnsupportedError
from ....rules.language.rule import Rule
from ...engine.prover import Prover
from ...instances.cases import choices_of, draw_pattern
from ...instances.findings import Examiner
from ...settings import Budget, OutOfTimeError
from ..cases import prove_cases
from ..refutation import random_finding
from ..variants import without_conditions
from ..verdict import budget_for
from .source import Source

_INSTANCES = 20


def unneeded_conditions(rule: Rule, budget: Budget) -> dict[int, str]:
    """Entries of `when`, by their place from 0, that can all be left out together; and each as text."""
    budget = budget_for(rule, budget)
    sample = draw_pattern(rule, choices_of(rule), Random(0), plain=True)
    if sample is None:
        return {}
    unneeded: list[int] = []
    for number in range(len(sample.when)):
        fair_share = budget.share(1 / (len(sample.when) - number))
        if _is_proved(without_conditions(rule, [*unneeded, number]), fair_share):
            unneeded.append(number)
    source = Source(rule, sample)
    return {number: source.code(sample.when[number]) or f"condition {number + 1}" for number in unneeded}


def _is_proved(rule: Rule, budget: Budget) -> bool:
    with contextlib.suppress(OutOfTimeError, UnsupportedError, RecursionError):
        # Most conditions are needed, and an instance shows that sooner than a proof that fails.
        if random_finding(rule, None, Examiner(budget, Random(0)), _INSTANCES) is None:
            return prove_cases(rule, Prover(budget)).failure is None
    return False
