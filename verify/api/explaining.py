"""`explain`: why a rule holds."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Unpack

from ...rules.language.rule import Rule
from ...rules.loading import find_rules
from ..proving.verdict import budget_for, prove_with_transcript
from ..reports.explanation import explanation
from ..results import Result
from ..running.runner import Options, Runner
from ..running.tasks import Task
from .proving import RuleSource, undecided


def explain(*rules: RuleSource, **options: Unpack[Options]) -> list[Result]:
    """Prove rules. Each result's `facts["explanation"]` gives both index functions, and why they agree."""
    runner = Runner(**options)

    def decide(rule: Rule) -> Result:
        result, transcript = prove_with_transcript(rule, runner.budget())
        questions = [question for question, _ in transcript]
        text = explanation(rule, result, questions, budget_for(rule, runner.budget()))
        return replace(result, facts=result.facts | {"explanation": text})

    chosen = runner.share_of(find_rules(rules))
    return runner.run([Task(undecided(rule, runner.floats), partial(decide, rule)) for rule in chosen])
