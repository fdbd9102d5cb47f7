"""`apply` and `analyze`: what a module can become."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...ir.errors import InputError, UnsupportedError
from ...ir.graph import Module
from ...ir.hlo import print_hlo
from ...rules.passes import Pass
from .. import rewriting
from ..results import Result, Verdict
from ..running.files import PathLike, write_file
from ..running.runner import Runner
from ..settings import DEFAULT_TIMEOUT, Floats
from .modules import ModuleSource, module_from
from .proving import RuleSource


class Applied(NamedTuple):
    module: Module | None
    """None unless it is proved to give the same results as the input."""
    result: Result


def apply(
    module: ModuleSource,
    passes: str | Sequence[RuleSource | Pass],
    out: PathLike | None = None,
    *,
    floats: Floats = "ieee",
    timeout: float = DEFAULT_TIMEOUT,
    save: PathLike | None = None,
) -> Applied:
    """Rewrite a module with passes or rules, and check the output. `out` is written only if that is proved."""
    runner = Runner(floats, timeout, save=save)
    chosen = [name.strip() for name in passes.split(",")] if isinstance(passes, str) else passes
    if not chosen or "" in chosen:
        raise InputError("name the passes as A,B")
    try:
        output, result = rewriting.apply(module_from(module), chosen, floats, timeout)
    except UnsupportedError as error:
        return Applied(None, Result(",".join(map(str, chosen)), Verdict.UNSUPPORTED, floats, reason=str(error)))
    if result.verdict is not Verdict.PROVED:
        return Applied(None, runner.report([result])[0])
    if out is not None:
        write_file(out, print_hlo(output))
    return Applied(output, result)


def analyze(module: ModuleSource, target: str | None = None) -> rewriting.Analysis:
    """Say what each instruction could become, and what the target, `cpu` or `gpu`, cannot run."""
    return rewriting.analyze(module_from(module), target)
