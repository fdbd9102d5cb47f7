"""Folders as XLA writes them: a file for each module after each pass."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ...ir.errors import InputError
from ...ir.graph import Module
from ...ir.hlo import HloReader
from ...ir.loading import parse_module, read_text
from ..results import Result
from ..settings import DEFAULT_TIMEOUT, Budget, Floats
from .modules import Checker

_SNAPSHOT = re.compile(
    r"""(?P<module> (?:\d+\.)? module_\d+ (?:\..+?)?? ) \.
    (?: (?P<first> before_optimizations )
      | (?P<step> \d{4,} ) \. .*? \b after_ (?P<pass> .+? ) (?: \.before_.+ )?
      | (?: sm_[\d.]+\w*_ )? \w*? after_optimizations )
    \.(?:txt|hlo)""",
    re.VERBOSE,
)
_LAST_PASS = "after_optimizations"
_FIRST_COMPUTATION = re.compile(r"^(?:ENTRY |%)", re.MULTILINE)


class Snapshot(NamedTuple):
    path: Path
    step: str
    after_pass: str


def snapshots(folder: str | PathLike[str]) -> dict[str, list[Snapshot]]:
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


def check_dump(
    folder: str | PathLike[str], floats: Floats = "ieee", timeout: float = DEFAULT_TIMEOUT
) -> Iterator[Result]:
    """A result for each step that changed a program's instructions, with `timeout` seconds for each."""
    modules = snapshots(folder)
    if all(len(files) < 2 for files in modules.values()):
        raise InputError(
            "there are no two HLO files of one module here: dump with --xla_dump_hlo_pass_re=.*", str(folder)
        )
    for module, files in modules.items():
        checker = Checker()
        for (earlier, before), (later, after) in itertools.pairwise(_read(files)):
            if before is not after and _instructions_differ(before, after):
                before = replace(before, path=str(earlier.path))
                name = f"{module}.{later.step}.{later.after_pass}"
                result = checker.check(before, after, Budget.start(floats, timeout), name)
                step = {"pass": later.after_pass, "before": earlier.path.name, "after": later.path.name}
                yield replace(result, facts=step | result.facts)


def _read(files: list[Snapshot]) -> Iterator[tuple[Snapshot, Module]]:
    """Most passes change nothing. Their files are not parsed again, and give the very same module."""
    reader, last = HloReader(), None
    for snapshot in files:
        text = read_text(snapshot.path)
        start = _FIRST_COMPUTATION.search(text)
        computations = text[start.start() :] if start else text
        if last is None or computations != last[0]:
            last = computations, parse_module(text, str(snapshot.path), reader)
        yield snapshot, last[1]


def _instructions_differ(before: Module, after: Module) -> bool:
    """Whether there is more to the change than names, order and notes."""
    if before.entry != after.entry:
        return True
    ours, theirs = [
        Counter((x.computation, len(x.instructions)) for x in module.listings) for module in (before, after)
    ]
    return ours != theirs
