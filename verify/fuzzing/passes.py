"""Fuzzing any pass: feed it random modules, and check what comes back."""

from __future__ import annotations

import itertools
import time
from dataclasses import replace
from typing import NamedTuple

from ...ir.graph import Module
from ...ir.hlo import parse_hlo, print_hlo
from ...ir.ops.sources import flat_parameters
from ..checker import check_modules
from ..results import Result, Verdict
from ..settings import DEFAULT_TIMEOUT, Budget, Floats
from .modules import random_modules
from .patterns import library_patterns
from .reduction import reduced
from .subjects import Pass, PassError, run_pass
from .tally import Tally, no_output

CHECK_SECONDS = 5.0
"""For one small module. More examples find more than a longer look at one."""
_WRONG = "wrong result"
_SHRINK_ATTEMPTS = 150
_SHRINK_ATTEMPTS_FOR_A_HANG = 12


class _Outcome(NamedTuple):
    failure: str | None
    result: Result | None
    """None if the pass changed nothing."""


def fuzz_pass(
    subject: Pass, examples: int = 500, seed: int = 0, floats: Floats = "ieee", timeout: float = DEFAULT_TIMEOUT
) -> list[Result]:
    """One shrunk finding for each way in which the pass fails; or one `tested` result.

    `subject` is a shell command from HLO text to HLO text, or a function from module to module.
    `timeout` is for each run of it. A wrong result or a hang ends the search.
    """
    name = subject if isinstance(subject, str) else getattr(subject, "__name__", "pass")
    tally = Tally(name, floats, seed)
    slowest = 0.0

    def outcome_of(module: Module, patience: float) -> _Outcome:
        nonlocal slowest
        start = time.monotonic()
        try:
            output = run_pass(subject, module, patience)
        except PassError as error:
            return _Outcome(error.kind, no_output(name, floats, module, error.kind, error.detail))
        slowest = max(slowest, time.monotonic() - start)
        return _checked(name, module, output, Budget.start(floats, min(timeout, CHECK_SECONDS)))

    def shrunk(module: Module, failure: str, result: Result) -> Result:
        patience = min(timeout, 1 + 20 * slowest) if failure == "hang" else timeout

        def fails(candidate: Module) -> Result | None:
            outcome = outcome_of(candidate, patience)
            return outcome.result if outcome.failure == failure else None

        return reduced(module, result, fails, _SHRINK_ATTEMPTS_FOR_A_HANG if failure == "hang" else _SHRINK_ATTEMPTS)[1]

    # Other tools do not know our own op, the tile.
    modules = random_modules(seed, library_patterns(), without=["tile"] if isinstance(subject, str) else [])
    for module in itertools.islice(modules, examples):
        failure, result = outcome_of(module, timeout)
        if result is None:
            tally.counts["unchanged"] += 1
            continue
        if failure in (None, _WRONG):
            tally.count(result.verdict)
        else:
            tally.counts["failed"] += 1
        if failure and all(finding.facts["finding"] != failure for finding in tally.findings):
            label = f"{name} ({failure})" if tally.findings else name
            tally.add(failure, replace(shrunk(module, failure, result), name=label))
        if failure in (_WRONG, "hang"):
            break
    return tally.results()


def _checked(name: str, module: Module, output: Module, budget: Budget) -> _Outcome:
    if output.entry in (module.entry, (given := parse_hlo(print_hlo(module), "input")).entry):
        return _Outcome(None, None)
    if flat_parameters(output.entry) != flat_parameters(module.entry):
        failure = "changed parameters"
        return _Outcome(failure, no_output(name, budget.floats, module, failure, "the output takes other inputs"))
    result = check_modules(given, output, budget, name)
    return _Outcome(_WRONG if result.verdict is Verdict.REFUTED else None, replace(result, place=""))
