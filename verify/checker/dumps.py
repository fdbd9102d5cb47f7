"""Folders as XLA writes them: a file for each module after each pass."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ...ir.errors import InputError
from ...ir.graph import Module
from ...ir.hlo import HloReader
from ...ir.loading import parse_module, read_text
from ..results import Result
from ..settings import Budget
from .verdicts import Checker

_SNAPSHOT = re.compile(
    r"""(?P<module> (?:\d+\.)? module_\d+ (?:\..+?)?? ) \.
    (?: (?P<first> before_optimizations )
      | (?P<step> \d{4,} ) \. (?: .+\. )? after_ (?P<pass> .+? ) (?: \.before_.+ )?
      | (?: sm_[\d.]+\w*_ )? \w*? after_optimizations )
    \.(?:txt|hlo)""",
    re.VERBOSE,
)
_PART_OF_AN_INSTRUCTION = re.compile(r" = |\((?<=[a-z\d]\()")
_LAST_PASS = "after_optimizations"


class Snapshot(NamedTuple):
    path: Path
    step: str
    after_pass: str


def _snapshots(folder: str | PathLike[str]) -> dict[str, list[Snapshot]]:
    """The HLO files of each module in the folder, in the order in which XLA wrote them."""
    try:
        paths = sorted(Path(folder).iterdir())
    except OSError as error:
        raise InputError(f"cannot read the folder: {error.strerror}", str(folder)) from None
    ranked: dict[str, list[tuple[float, Snapshot]]] = {}
    for path in paths:
        if found := _SNAPSHOT.fullmatch(path.name):
            rank = -1 if found["first"] else int(found["step"]) if found["step"] else float("inf")
            snapshot = Snapshot(path, found["step"] or "final", found["pass"] or _LAST_PASS)
            ranked.setdefault(found["module"], []).append((rank, snapshot))
    return {module: [snapshot for _, snapshot in sorted(files)] for module, files in ranked.items()}


class Step(NamedTuple):
    """Two files of one module, with one pass between them."""

    module: str
    earlier: Snapshot
    later: Snapshot

    @property
    def name(self) -> str:
        return f"{self.module}.{self.later.step}.{self.later.after_pass}"

    @property
    def facts(self) -> dict[str, str]:
        return {"pass": self.later.after_pass, "before": self.earlier.path.name, "after": self.later.path.name}


def dump_steps(folder: str | PathLike[str]) -> list[Step]:
    """Every step in the folder, changed or not. No file is read."""
    steps = [Step(module, *pair) for module, files in _snapshots(folder).items() for pair in itertools.pairwise(files)]
    if not steps:
        message = (
            "there are no two HLO files of one module here: dump with --xla_dump_hlo_pass_re=.*, "
            "or name folders that each hold before.hlo and after.hlo"
        )
        raise InputError(message, str(folder))
    return steps


class StepChecker:
    """Checks any steps. Consecutive ones of one module share their parsing and their proofs."""

    def __init__(self) -> None:
        self._start(None)

    def _start(self, module: tuple[Path, str] | None) -> None:
        self._module, self._reader, self._checker = module, HloReader(), Checker()
        self._path, self._text = Path(), ""
        self._parsed: Module | None = None

    def check(self, step: Step, budget: Budget) -> Result | None:
        """None if the step changed no instructions."""
        if self._module != (module := (step.earlier.path.parent, step.module)):
            self._start(module)
        if self._path != step.earlier.path:
            self._path, self._text, self._parsed = step.earlier.path, read_text(step.earlier.path), None
        text = read_text(step.later.path)
        # Most passes change nothing, and their files need not be parsed.
        if _computations(text) == _computations(self._text):
            self._path, self._text = step.later.path, text
            return None
        before = self._parsed or parse_module(self._text, str(self._path), self._reader)
        after = parse_module(text, str(step.later.path), self._reader)
        before = replace(before, path=str(self._path))
        self._path, self._text, self._parsed = step.later.path, text, after
        if not _instructions_differ(before, after):
            return None
        result = self._checker.check(before, after, budget, step.name)
        return replace(result, facts=step.facts | result.facts)


def _computations(text: str) -> str:
    """All but the first line, which names the module and its options."""
    header, _, rest = text.partition("\n")
    return rest if header.startswith("HloModule") and not _PART_OF_AN_INSTRUCTION.search(header) else text


def _instructions_differ(before: Module, after: Module) -> bool:
    """Whether there is more to the change than names, order and notes."""
    if before.entry != after.entry:
        return True
    ours, theirs = [
        Counter((x.computation, len(x.instructions)) for x in module.listings) for module in (before, after)
    ]
    return ours != theirs
