"""The phrases that every report shares."""

from __future__ import annotations

import os
import re
import sys
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..results import Counterexample, Difference, Result, Verdict

if TYPE_CHECKING:
    from numpy.typing import NDArray

_LEFT_TO_BACKENDS = "it rests on a subnormal, a function's last bits, an order, or how often an initial value is used"
_MOST_READS = 8


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would obey or XML refuse."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def file_and_line(place: str) -> tuple[str, str]:
    """The file is relative to the current folder when it lies within it."""
    file, line = found.groups() if (found := re.fullmatch(r"(.*):(\d+)", place, re.DOTALL)) else (place, "")
    return file.removeprefix(os.path.join(os.getcwd(), "")), line


def short_place(place: str) -> str:
    return ":".join(filter(None, file_and_line(place)))


def needs_attention(result: Result) -> bool:
    return not result.verdict.passes or bool(result.notes)


def holds_over_reals(result: Result) -> bool:
    example = result.counterexample
    return bool(result.facts.get("holds_over_reals") or (example and example.holds_over_reals))


def cut_down(example: Counterexample) -> Counterexample | None:
    """The smallest pair, unless that is the example itself."""
    smallest = example.smallest
    return smallest if smallest and (smallest.before, smallest.after) != (example.before, example.after) else None


def side_names(example: Counterexample) -> tuple[str, str]:
    return ("lhs", "rhs") if example.instance else ("before", "after")


def settings_text(example: Counterexample) -> str:
    """A rule's sizes and attributes. Its tensors are shown apart."""
    settings = [f"{name} = {value}" for name, value in example.instance.items() if name not in example.input_names]
    return f"with {', '.join(settings)}" if settings else ""


def index_text(index: Sequence[int]) -> str:
    return f"[{', '.join(map(str, index))}]" if index else ""


def value_text(value: Any) -> str:
    """The shortest text that tells a value from its neighbours in its own type."""
    text = str(value)
    return text.lower() if text in ("True", "False") else text


def array_text(array: NDArray[Any]) -> str:
    import numpy as np  # the command line parses its arguments before NumPy is loaded

    formatter: Any = {"all": value_text}
    text = np.array2string(array, sys.maxsize, separator=", ", formatter=formatter, threshold=sys.maxsize)
    return " ".join(text.split())


def shape_text(array: NDArray[Any]) -> str:
    from ...ir.dtypes import of_numpy

    return f"{of_numpy(array.dtype)}[{','.join(map(str, array.shape))}]"


def what_differs(example: Counterexample, difference: Difference) -> list[str]:
    """For each side, its value at the first index that differs, and the input elements that it read there."""
    lines = []
    sides = (difference.before, difference.before_reads), (difference.after, difference.after_reads)
    for name, (array, reads) in zip(side_names(example), sides, strict=True):
        sources = [
            f"{example.input_names[number]}{index_text(index)} = {value_text(example.inputs[number][index])}"
            for number, index in reads[:_MOST_READS]
        ]
        if len(reads) > _MOST_READS:
            sources.append(f"and {len(reads) - _MOST_READS} more")
        value = f"{name}{index_text(difference.index)} = {value_text(array[difference.index])}"
        lines.append(f"{value}, from {', '.join(sources)}" if sources else value)
    return lines


def remarks(result: Result) -> list[str]:
    """A result's notes, and what to try next."""
    notes = list(result.notes)
    if holds_over_reals(result) and "--floats real" not in result.reason:
        notes.append('it holds over the reals: use --floats real, or declare @rule(floats="real")')
    if result.counterexample and not result.counterexample.portable:
        notes.append(f"a backend may not show this difference: {_LEFT_TO_BACKENDS}")
    if "saved" in result.facts:
        notes.append(f"saved in {result.facts['saved']}")
    return notes


def counts(results: Sequence[Result]) -> str:
    tally = Counter(result.verdict for result in results)
    return ", ".join(f"{tally[verdict]} {verdict}" for verdict in Verdict if tally[verdict]) or "nothing to decide"


def blame(results: Sequence[Result]) -> list[str]:
    """For the steps of dumps: the passes that broke a program, apart from those that only changed its rounding."""
    steps = [result for result in results if "pass" in result.facts and "after" in result.facts]
    guilty = [step for step in steps if step.verdict is Verdict.REFUTED and not holds_over_reals(step)]
    lines = [f"guilty pass: {step.facts['pass']}, in step {step.name}" for step in guilty]
    if inexact := list(dict.fromkeys(step.facts["pass"] for step in steps if holds_over_reals(step))):
        lines.insert(0, f"only float rounding or special values change in {', '.join(inexact)}: use --floats real")
    return lines
