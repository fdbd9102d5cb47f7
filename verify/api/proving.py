"""`prove`: verdicts on rules."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Unpack

from ...rules.language.rule import Rule
from ...rules.loading import find_rules
from ..proving.verdict import prove_rule
from ..results import Result, Verdict
from ..running.cache import Entry
from ..running.runner import Options, Runner
from ..running.tasks import Task
from ..settings import Budget, Floats

RuleSource = Rule | str | Path
"""A rule, a `.py` file, a folder, or a library rule's name or glob."""


def prove(*rules: RuleSource, cache: bool = True, lint: bool = False, **options: Unpack[Options]) -> list[Result]:
    """Prove rules at every rank and size. With none given, the whole library.

    With `lint`, the notes of a proved rule name the conditions that it does not need.
    """
    runner = Runner(**options)
    chosen = runner.share_of(find_rules(rules))
    entries = [Entry(rule, runner.floats) if cache and not lint else None for rule in chosen]
    known = {number: result for number, entry in enumerate(entries) if entry and (result := entry.read())}

    def decide(rule: Rule, entry: Entry | None) -> Result:
        result = prove_rule(rule, runner.budget())
        if entry:
            entry.write(result)
        return _linted(rule, result, runner.budget()) if lint and result.verdict is Verdict.PROVED else result

    pairs = zip(chosen, entries, strict=True)
    tasks = [Task(undecided(rule, runner.floats), partial(decide, rule, entry)) for rule, entry in pairs]
    return runner.run(tasks, known)


def _linted(rule: Rule, result: Result, budget: Budget) -> Result:
    from ..proving.suggesting import unneeded_conditions  # loads the refuter, which a proof does not need

    unneeded = list(unneeded_conditions(rule, budget.share(0.5)).values())
    notes = [f"it is also proved without the condition `{condition}`" for condition in unneeded]
    return replace(result, notes=(*result.notes, *notes), facts=result.facts | {"unneeded": unneeded})


def undecided(rule: Rule, floats: Floats) -> Result:
    return Result(rule.name, Verdict.UNKNOWN, "real" if rule.floats == "real" else floats, place=rule.place)
