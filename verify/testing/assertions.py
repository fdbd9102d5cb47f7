"""Assertions that fail with the counterexample as their text. An undecided result fails too."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Unpack

from ... import verify
from ..reports.text import describe
from ..results import Result, Verdict

if TYPE_CHECKING:
    from ...ir.graph import Module
    from ..api.modules import ModuleSource
    from ..api.proving import RuleSource
    from ..running.runner import Options


def assert_proved(rule: RuleSource, *, cache: bool = True, **options: Unpack[Options]) -> None:
    """The rule is proved; or for a file, a folder or a glob, every rule is."""
    __tracebackhide__ = True
    _require(Verdict.PROVED, verify.prove(rule, cache=cache, **_here(options)))


def assert_refuted(rule: RuleSource, **options: Unpack[Options]) -> Result:
    """For a rule that is kept because it is wrong. Gives the result, so that a test can say how it fails."""
    __tracebackhide__ = True
    return _require(Verdict.REFUTED, verify.prove(rule, cache=False, **_here(options)))[0]


def assert_equivalent(before: ModuleSource, after: ModuleSource, **options: Unpack[Options]) -> None:
    """The two modules are proved to give the same results on every input."""
    __tracebackhide__ = True
    _require(Verdict.PROVED, verify.check(before, after, **_here(options)))


def assert_pass_correct(
    pass_: str | Callable[[Module], Module], examples: int = 100, seed: int = 0, **options: Unpack[Options]
) -> Result:
    """Fuzzing finds no fault in the pass. The result's `facts["changed"]` counts the modules that it changed."""
    __tracebackhide__ = True
    return _require(Verdict.TESTED, verify.fuzz(pass_=pass_, examples=examples, seed=seed, **options))[0]


def _here(options: Options) -> Any:
    """A test runner has its own workers."""
    return {"jobs": 0} | dict(options)


def _require(verdict: Verdict, results: Sequence[Result]) -> Sequence[Result]:
    __tracebackhide__ = True
    if others := [result for result in results if result.verdict is not verdict]:
        raise AssertionError("\n\n".join(map(describe, others)))
    return results
