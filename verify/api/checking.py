"""`check`: verdicts on pairs of programs."""

from __future__ import annotations

import itertools
import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Unpack

from ...ir.errors import InputError
from ..checker import Step, StepChecker, check_modules, dump_steps
from ..results import Result, Verdict
from ..running.runner import Options, Runner
from ..running.tasks import Task
from ..settings import Budget
from .modules import ModuleSource, is_path, module_from

_SUFFIXES = (".hlo", ".mlir")
_CUTTING_SECONDS = 10.0


def check(*sources: ModuleSource, smallest: bool = False, **options: Unpack[Options]) -> list[Result]:
    """Decide whether two modules give the same results, or the same for folders.

    A folder is an XLA dump, with a result for each step that changed the program, or holds `before.hlo` and
    `after.hlo`. With `smallest` or `save`, each counterexample is also cut down.
    """
    runner = Runner(**options)
    folders = [Path(str(source)) for source in sources if is_path(source) and os.path.isdir(str(source))]
    if len(sources) == 2 and not folders:
        before, after = sources
        name = f"{_name_of(before, 'before')}-vs-{_name_of(after, 'after')}"
        units = [[_pair_task(before, after, name, runner)]]
    elif sources and len(folders) == len(sources):
        units = [unit for folder in folders for unit in _tasks_in(folder, len(folders) > 1, runner)]
    else:
        raise _misuse(sources)
    tasks = [task for unit in runner.share_of(units) for task in unit]
    if smallest or runner.save is not None:
        tasks = [Task(task.undecided, partial(_with_smallest, task, runner)) for task in tasks]
    return runner.run(tasks)


def _misuse(sources: Sequence[ModuleSource]) -> InputError:
    paths = [str(source) for source in sources if is_path(source)]
    if missing := [path for path in paths if not os.path.exists(path)]:
        return InputError("no such file or folder", missing[0])
    files = [path for path in paths if not os.path.isdir(path)]
    return InputError("check takes two modules, or one or more folders", files[0] if files else None)


def _name_of(source: ModuleSource, otherwise: str) -> str:
    return Path(str(source)).stem if is_path(source) else otherwise


def _pair_task(before: ModuleSource, after: ModuleSource, name: str, runner: Runner) -> Task:
    undecided = Result(name, Verdict.UNKNOWN, runner.floats, place=str(after) if is_path(after) else "")
    return Task(undecided, lambda: check_modules(module_from(before), module_from(after), runner.budget(), name))


def _tasks_in(folder: Path, is_one_of_several: bool, runner: Runner) -> list[list[Task]]:
    """The tasks for each program in the folder. One program's steps share work, so a shard keeps them together."""
    name = Path(os.path.abspath(folder)).name
    before, after = (_side_in(folder, side) for side in ("before", "after"))
    if before or after:
        return [[_pair_task(before or folder / "before.hlo", after or folder / "after.hlo", name, runner)]]
    checker, prefix = StepChecker(), f"{name}." if is_one_of_several else ""

    def task_for(step: Step) -> Task:
        def decide() -> Result | None:
            result = checker.check(step, runner.budget())
            return result and replace(result, name=undecided.name)

        place = str(step.later.path)
        undecided = Result(prefix + step.name, Verdict.UNKNOWN, runner.floats, place=place, facts=step.facts)
        return Task(undecided, decide)

    return [list(map(task_for, steps)) for _, steps in itertools.groupby(dump_steps(folder), lambda step: step.module)]


def _side_in(folder: Path, side: str) -> Path | None:
    return next(filter(os.path.exists, (folder / f"{side}{suffix}" for suffix in _SUFFIXES)), None)


def _with_smallest(task: Task, runner: Runner) -> Result | None:
    result = task.decide()
    if result is None or (example := result.counterexample) is None:
        return result
    from ..refuter import smallest_pair  # a run in which all is proved never loads it

    smallest = smallest_pair(example, Budget.start(runner.floats, min(_CUTTING_SECONDS, runner.timeout / 2)))
    return replace(result, counterexample=replace(example, smallest=smallest))
