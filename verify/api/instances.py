"""`examples`: concrete instances of rules, as files."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Unpack

from ...rules.language.rule import Rule
from ...rules.loading import find_rules
from ..instances.examples import write_examples
from ..results import Result
from ..running.files import FolderNames, PathLike, writing
from ..running.runner import Options, Runner
from ..running.tasks import Task
from .proving import RuleSource, undecided


class Examples(NamedTuple):
    name: str
    folders: list[Path]
    why_none: str
    """Empty when some were written."""


def examples(
    *rules: RuleSource, out: PathLike, count: int = 3, seed: int = 0, **options: Unpack[Options]
) -> list[Examples]:
    """Write up to `count` different instances of each rule, as `out/RULE/K/{before,after}.hlo`."""
    runner, names = Runner(**options), FolderNames()

    def task_for(rule: Rule) -> Task:
        blank = undecided(rule, runner.floats)

        def write() -> Result:
            with writing(out):
                folders = write_examples(rule, count, Path(out), seed)
            return replace(blank, reason="" if folders else "no instance was found", facts={"folders": folders})

        return Task(blank, write)

    renamed = [replace(rule, name=names.within(out, rule.name).name) for rule in find_rules(rules)]
    results = runner.run([task_for(rule) for rule in runner.share_of(renamed)])
    return [Examples(result.name, result.facts.get("folders", []), result.reason) for result in results]
