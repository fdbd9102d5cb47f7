"""Fuzzing the installed jaxlib's optimiser, through its dumps."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ....ir.errors import InputError, UnsupportedError
from ....ir.executor.table import Array
from ....ir.graph import Module, all_nodes
from ....ir.hlo import HloReader, parse_hlo
from ....ir.ops.sources import flat_parameters
from ....ir.tuples import arrays_of
from ...arrays import Inputs
from ...checker import check_modules
from ...refuter import compare_on
from ...refuter.excuses.numbers import distance
from ...results import Counterexample, Result, Verdict
from ...settings import DEFAULT_TIMEOUT, Budget, Floats
from ..modules import Pattern, random_modules, tidy
from ..passes import CHECK_SECONDS
from ..patterns import library_patterns
from ..reduction import reduced
from ..subjects import PassError
from ..tally import Tally, no_output
from .open_results import is_open, without_open_results
from .process import Xla

NOT_FOR_XLA = ("tile", "bitcast", "fusion", "asin", "acos", "sinh", "cosh", "asinh", "acosh", "atanh")
"""Our own op, those that only XLA's later passes may make, and those that jaxlib cannot take in as HLO."""
_PLUMBING = frozenset({"parameter", "constant", "tuple", "get-tuple-element"})
_PARTS = 4
_SHRINK_ATTEMPTS = 60
_SHRINK_ATTEMPTS_FOR_A_CRASH = 15


def fuzz_xla(
    examples: int = 500,
    seed: int = 0,
    floats: Floats = "real",
    timeout: float = DEFAULT_TIMEOUT,
    patterns: Sequence[Pattern] | None = None,
) -> list[Result]:
    """One shrunk finding for each distinct miscompile or crash; or one `tested` result.

    A miscompile is reported only if running XLA shows it. XLA rewrites floats as real numbers on purpose,
    so under `ieee` those rewrites are reported too. `patterns` stand in for the library's left sides.
    """
    with Xla(timeout) as xla:
        hunt = _Hunt(xla, Tally(f"jaxlib {xla.version}", floats, seed), timeout)
        modules = random_modules(seed, library_patterns() if patterns is None else patterns, NOT_FOR_XLA, _PARTS)
        for module in itertools.islice(modules, examples):
            hunt.try_module(module)
    return hunt.tally.results()


class _Hunt:
    def __init__(self, xla: Xla, tally: Tally, timeout: float) -> None:
        self.xla, self.tally, self.timeout = xla, tally, timeout
        self.floats: Floats = tally.floats
        self.known: list[tuple[str, set[tuple[str, ...]]]] = []
        """For each finding, the pass or the crash, and the ops that it took, alone and as they fed one another."""

    def try_module(self, module: Module) -> None:
        module = without_open_results(module)
        try:
            result = self._checked(module)
        except UnsupportedError:
            self.tally.counts["declined"] += 1
        except PassError as error:
            self.tally.counts["failed"] += 1
            self._report_failure(module, error)
        else:
            if result is None:
                self.tally.counts["unchanged"] += 1
                return
            self.tally.count(result.verdict)
            if result.counterexample:
                self._report_miscompile(module, result)

    def _checked(self, module: Module) -> Result | None:
        """The module against what XLA made of it. A refutation that running XLA does not bear out is `unknown`."""
        try:
            optimised = parse_hlo(self.xla.snapshots(module, every_pass=False)[-1][1], "optimised")
        except InputError as error:
            return Result(self.tally.name, Verdict.UNKNOWN, reason=str(error))
        if optimised.entry == module.entry:
            return None
        if flat_parameters(optimised.entry) != flat_parameters(module.entry):
            raise UnsupportedError("XLA changed the parameters")
        budget = Budget.start(self.floats, min(self.timeout, CHECK_SECONDS))
        result = check_modules(module, optimised, budget, self.tally.name)
        if result.verdict is Verdict.REFUTED and not self._shows(module, result.counterexample):
            return Result(result.name, Verdict.UNKNOWN, reason="running XLA did not show the difference")
        return result

    def _shows(self, module: Module, example: Counterexample | None) -> bool:
        if example is None or example.difference is None:
            return False
        difference = example.difference
        actual = self.xla.run(module, example.inputs)[difference.output][difference.index]
        return _is_nearer(actual, difference.after[difference.index], difference.before[difference.index])

    def _guilty_pass(self, module: Module, inputs: Inputs) -> tuple[str, Module]:
        """The first pass after which the results on these inputs are wrong, and its output."""
        reader, last = HloReader(), module
        for file, text in self.xla.snapshots(module, every_pass=True):
            last = reader.parse(text, file)
            if compare_on(module, last, inputs, self.floats):
                named = re.search(r"\.after_([^.]+)", file)
                return named[1] if named else "import" if "before_opt" in file else "last pass", last
        return "unknown pass", last

    def _is_known(self, cause: str, module: Module) -> bool:
        return any(cause == known and traits <= _traits(module) for known, traits in self.known)

    def _report_miscompile(self, module: Module, result: Result) -> None:
        def fails(candidate: Module) -> Result | None:
            try:
                again = self._checked(candidate) if not any(map(is_open, all_nodes([candidate.entry.root]))) else None
            except (UnsupportedError, PassError):
                return None
            return again if again and again.counterexample else None

        assert result.counterexample and result.counterexample.difference
        part = tidy([list(arrays_of(module.entry.root))[result.counterexample.difference.output]])
        if alone := fails(part):
            module, result = part, alone
        assert result.counterexample
        if self._is_known(self._guilty_pass(module, result.counterexample.inputs)[0], module):
            return
        module, result = reduced(module, result, fails, _SHRINK_ATTEMPTS)
        assert result.counterexample
        guilty, output = self._guilty_pass(module, result.counterexample.inputs)
        if self._is_known(guilty, module):
            return
        self.known.append((guilty, _traits(module)))
        name = "-".join([guilty, *sorted(_ops(module))])
        # The pass's own output is easier to read than the final, fused module.
        plainer = check_modules(module, output, Budget.start(self.floats, self.timeout), name)
        result = plainer if self._shows(module, plainer.counterexample) else result
        reason = f"{guilty} changes the result, and running jaxlib {self.xla.version} confirms it"
        facts = {"pass": guilty, "jaxlib": self.xla.version}
        self.tally.add("miscompile", replace(result, name=name, reason=reason, place="", facts=facts))

    def _report_failure(self, module: Module, error: PassError) -> None:
        cause = error.detail.partition("]")[0]

        def fails(candidate: Module) -> PassError | None:
            try:
                self.xla.snapshots(candidate, every_pass=False)
            except PassError as again:
                return again if again.detail.startswith(cause) else None
            except UnsupportedError:
                return None

        if any(cause == known for known, _ in self.known):
            return
        if error.kind == "crash":
            module, error = reduced(module, error, fails, _SHRINK_ATTEMPTS_FOR_A_CRASH)
        self.known.append((cause, _traits(module)))
        name = "-".join([error.kind, *sorted(_ops(module))])
        finding = no_output(name, self.floats, module, error.kind, error.detail)
        self.tally.add(error.kind, replace(finding, facts={"jaxlib": self.xla.version}))


def _ops(module: Module) -> set[str]:
    return {node.op for node in module.entry.nodes()} - _PLUMBING


def _traits(module: Module) -> set[tuple[str, ...]]:
    nodes = [node for node in module.entry.nodes() if node.op not in _PLUMBING]
    edges = {(node.op, x.op) for node in nodes for x in node.operands if x.op not in _PLUMBING}
    return {*edges, *[(node.op,) for node in nodes]}


def _is_nearer(actual: Array, wrong: Array, right: Array) -> bool:
    """XLA rounds in its own way, so its value is sided with whichever it is nearer to."""
    if actual.tobytes() in (wrong.tobytes(), right.tobytes()):
        return actual.tobytes() == wrong.tobytes()
    with np.errstate(all="ignore"):
        return bool(distance(actual, wrong) * 4 < distance(actual, right))
