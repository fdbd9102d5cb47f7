"""Verdicts, as plain data that can cross processes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import TYPE_CHECKING, Any

from .settings import Floats

if TYPE_CHECKING:
    from numpy.typing import NDArray


class ExitCode(IntEnum):
    PASSED = 0
    WRONG = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    # As a shell reports a command that the signal ended.
    INTERRUPTED = 130
    PIPE_CLOSED = 141


class Verdict(StrEnum):
    PROVED = "proved"
    TESTED = "tested"
    REFUTED = "refuted"
    INVALID = "invalid"
    BOUNDED = "bounded"
    UNKNOWN = "unknown"
    UNSUPPORTED = "unsupported"

    @property
    def passes(self) -> bool:
        return self in (Verdict.PROVED, Verdict.TESTED)

    @property
    def is_wrong(self) -> bool:
        return self in (Verdict.REFUTED, Verdict.INVALID)

    @property
    def exit_code(self) -> ExitCode:
        return ExitCode.PASSED if self.passes else ExitCode.WRONG if self.is_wrong else ExitCode.UNDECIDED


class Goal(StrEnum):
    """The separate questions that a rewrite must answer."""

    APPLIES = "can apply"
    CHANGES = "changes something"
    VALID = "right side is valid"
    SHAPE = "same shape"
    VALUES = "same values"


@dataclass(frozen=True)
class Difference:
    """The first place where the two sides were seen to differ."""

    output: int
    """Which result, with tuples flattened."""
    index: tuple[int, ...]
    before: NDArray[Any]
    after: NDArray[Any]
    """That whole result of each side."""
    before_reads: tuple[tuple[int, tuple[int, ...]], ...] = ()
    after_reads: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """The input elements that each side read there, as (input number, index), where they are few."""


@dataclass(frozen=True)
class Counterexample:
    """Two modules, as HLO text, and inputs on which the executor saw them differ."""

    before: str
    after: str | None
    """None when the right side of a rule cannot even be built for this instance."""
    inputs: tuple[NDArray[Any], ...]
    input_names: tuple[str, ...]
    difference: Difference | None
    """None when the sides differ in shape or validity, which the result's reason then describes."""
    instance: dict[str, str] = field(default_factory=dict[str, str])
    """For a rule: its sizes, attributes and types, in its author's names."""
    holds_over_reals: bool = False
    portable: bool = True
    """False if every difference that was found rests on something that backends do their own way."""
    smallest: Counterexample | None = None
    """For two programs: the same failure in modules cut down to the few instructions that differ."""


@dataclass(frozen=True)
class Result:
    name: str
    verdict: Verdict
    floats: Floats = "ieee"
    seconds: float = 0.0
    reason: str = ""
    """Why the verdict is not `proved` or `tested`, in one line."""
    scope: str = ""
    """What a proof or a test covers."""
    goal: Goal | None = None
    """The question that failed."""
    place: str = ""
    """`file:line` of the rule, or the module's file."""
    counterexample: Counterexample | None = None
    notes: tuple[str, ...] = ()
    """Further lines for a person: suspect instructions, a suggested condition."""
    facts: dict[str, Any] = field(default_factory=dict[str, Any])
    """Further JSON fields, such as a dump step's `pass`, `before` and `after`."""


def exit_code(results: Iterable[Result]) -> ExitCode:
    codes = {result.verdict.exit_code for result in results}
    return ExitCode.WRONG if ExitCode.WRONG in codes else max(codes, default=ExitCode.PASSED)
