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
_SLOWDOWN_OF_A_HANG = 20
"""While a hang is shrunk, a run counts as one if it takes so many times as long as the slowest that ended."""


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
    run = _Run(subject, floats, seed, timeout)
    # Other tools do not know our own op, the tile.
    modules = random_modules(seed, library_patterns(), without=["tile"] if isinstance(subject, str) else [])
    for module in itertools.islice(modules, examples):
        if run.try_module(module) in (_WRONG, "hang"):
            break
    return run.tally.results()


class _Run:
    def __init__(self, subject: Pass, floats: Floats, seed: int, timeout: float) -> None:
        self.subject, self.timeout = subject, timeout
        self.floats: Floats = floats
        self.name = subject if isinstance(subject, str) else getattr(subject, "__name__", "pass")
        self.tally = Tally(self.name, floats, seed)
        self._slowest = 0.0

    def try_module(self, module: Module) -> str | None:
        """How the pass fails on it, if it does. The first failure of each kind is shrunk and kept."""
        tally, (failure, result) = self.tally, self._outcome(module, self.timeout)
        if result is None:
            tally.counts["unchanged"] += 1
            return None
        if failure in (None, _WRONG):
            tally.count(result.verdict)
        else:
            tally.counts["failed"] += 1
        if failure and all(finding.facts["finding"] != failure for finding in tally.findings):
            label = f"{self.name} ({failure})" if tally.findings else self.name
            tally.add(failure, replace(self._shrunk(module, failure, result), name=label))
        return failure

    def _outcome(self, module: Module, patience: float) -> _Outcome:
        start = time.monotonic()
        try:
            output = run_pass(self.subject, module, patience)
        except PassError as error:
            return _Outcome(error.kind, no_output(self.name, self.floats, module, error.kind, error.detail))
        self._slowest = max(self._slowest, time.monotonic() - start)
        return _checked(self.name, module, output, Budget.start(self.floats, min(self.timeout, CHECK_SECONDS)))

    def _shrunk(self, module: Module, failure: str, result: Result) -> Result:
        patience, attempts = self.timeout, _SHRINK_ATTEMPTS
        if failure == "hang":
            patience, attempts = min(patience, 1 + _SLOWDOWN_OF_A_HANG * self._slowest), _SHRINK_ATTEMPTS_FOR_A_HANG

        def fails(candidate: Module) -> Result | None:
            outcome = self._outcome(candidate, patience)
            return outcome.result if outcome.failure == failure else None

        return reduced(module, result, fails, attempts)[1]


def _checked(name: str, module: Module, output: Module, budget: Budget) -> _Outcome:
    if output.entry in (module.entry, (given := parse_hlo(print_hlo(module), "input")).entry):
        return _Outcome(None, None)
    if flat_parameters(output.entry) != flat_parameters(module.entry):
        failure = "changed parameters"
        return _Outcome(failure, no_output(name, budget.floats, module, failure, "the output takes other inputs"))
    result = check_modules(given, output, budget, name)
    return _Outcome(_WRONG if result.verdict is Verdict.REFUTED else None, replace(result, place=""))
