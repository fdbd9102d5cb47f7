"""Making the generated files, and comparing them with those on disk."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import z3

from ...ir.errors import InputError
from ...ir.symbolic.term import var
from ...rules.loading import library
from ..engine.algebra.laws import LAWS
from ..results import Result, Verdict
from ..running.files import write_file
from ..running.pool import outcomes
from ..running.tasks import Task
from ..settings import Budget
from ..smt import Solver
from . import lemmas, rules, shrinking, trimming
from .reference import reference_page

SOLVER_FILE = "proofs/solver.txt"
"""Which query is asked next can depend on the last answer, so the files belong to one version of Z3."""
_SECONDS = 600.0


def solver_version() -> str:
    return f"z3 {z3.get_version_string()}\n"


def generated(jobs: int) -> dict[str, str]:
    """The text of each file, by its path within the project."""
    work = {f"proofs/rules/{rule.name}.smt2": partial(rules.certified, rule) for rule in library()}
    work |= {f"proofs/lemmas/{law.name}.smt2": partial(lemmas.certified, law) for law in LAWS}
    results = _proved(work, jobs)
    scopes = {result.name: result.scope for result in results.values() if result.scope}
    scripts = {path: result.facts["script"] for path, result in results.items()}
    index = {"docs/library.md": reference_page(scopes), shrinking.INDEX_FILE: shrinking.index_source()}
    return scripts | index | {SOLVER_FILE: solver_version()}


def _proved(work: Mapping[str, Callable[[Budget], Result]], jobs: int) -> dict[str, Result]:
    """Each in a new process, so that no file depends on what was proved before it."""

    def task_for(path: str) -> Task:
        return Task(Result(path, Verdict.UNKNOWN), lambda: work[path](Budget.start(timeout=_SECONDS)))

    _start_solver()
    with contextlib.closing(outcomes([task_for(path) for path in work], jobs, _SECONDS, reuse=False)) as arrivals:
        ended: dict[int, Any] = dict(arrivals)
    results = {path: ended[number] for number, path in enumerate(work)}
    if errors := [error for error in results.values() if isinstance(error, InputError)]:
        raise errors[0]
    if failed := [f"{r.name} ({r.reason})" for r in results.values() if r.verdict is not Verdict.PROVED]:
        raise InputError(f"no proof to write for {', '.join(failed)}")
    return results


def _start_solver() -> None:
    """Before forking, since that takes longer than most proofs."""
    Solver(Budget.start()).prove([var("n") > 0], var("n") >= 0)
    trimming.context()


def stale(root: Path, files: Mapping[str, str]) -> list[str]:
    """The paths that are missing, out of date, or no longer generated."""
    present = {path.relative_to(root).as_posix() for path in root.glob("proofs/**/*.smt2")}
    paths = sorted(present | files.keys())
    return [path for path in paths if not (root / path).exists() or (root / path).read_text("utf-8") != files.get(path)]


def write(root: Path, files: Mapping[str, str]) -> list[str]:
    changed = stale(root, files)
    for path in changed:
        if path in files:
            write_file(root / path, files[path])
        else:
            (root / path).unlink()
    return changed
