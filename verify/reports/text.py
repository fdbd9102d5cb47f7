"""Results as plain text, for a terminal or a CI log."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..results import Counterexample, Result, Verdict
from .words import (
    array_text,
    blame,
    counts,
    cut_down,
    holds_over_reals,
    needs_attention,
    printable,
    remarks,
    settings_text,
    shape_text,
    short_place,
    side_names,
    what_differs,
)

_MOST_ELEMENTS = 48
_MOST_INPUTS = 8
_MOST_MODULE_LINES = 24
_VERDICT_WIDTH = max(map(len, Verdict))


def headline(result: Result) -> str:
    detail = "; ".join(filter(None, [result.reason, result.scope]))
    return printable(f"{result.verdict:{_VERDICT_WIDTH}} {result.name}" + (f"  ({detail})" if detail else ""))


def describe(result: Result) -> str:
    """All that is known of one result, with its counterexample."""
    place = short_place(result.place)
    first = ": ".join(filter(None, [place, f"{result.name} {result.verdict}", result.reason or result.scope]))
    return "\n".join(map(printable, [first, *[f"    {line}" for line in _details(result)]]))


def closing(results: Sequence[Result], seconds: float) -> str:
    """What follows the headlines: each failure in full, the guilty passes, and the counts."""
    failures = [result for result in results if needs_attention(result)]
    # A dump can have dozens of steps that only change rounding. One shows what that means.
    inexact = [result for result in failures if "pass" in result.facts and holds_over_reals(result)]
    skipped = set(map(id, inexact[1:]))
    blocks = [describe(result) for result in failures if id(result) not in skipped]
    summary = f"{counts(results)} in {seconds:.2f} s"
    if cached := sum("cached" in result.facts for result in results):
        summary += f" ({cached} from the cache)"
    return "\n\n".join([*blocks, "\n".join(map(printable, [*blame(results), summary]))])


def _details(result: Result) -> Iterator[str]:
    if "pass" in result.facts:
        yield f"pass: {result.facts['pass']}"
    if example := result.counterexample:
        if "finding" in result.facts:
            yield from _modules(example)
        yield from _example(example)
    yield from remarks(result)
    if smallest := example and cut_down(example):
        yield "cut down to the smallest pair that differs:"
        yield from (f"  {line}" for line in (*_modules(smallest), *_example(smallest)))


def _example(example: Counterexample) -> Iterator[str]:
    if settings := settings_text(example):
        yield settings
    tensors = list(zip(example.input_names, example.inputs, strict=True))[:_MOST_INPUTS]
    difference = example.difference
    if difference:
        tensors += zip(side_names(example), (difference.before, difference.after), strict=True)
    labels = [f"{name}: {shape_text(array)}" for name, array in tensors]
    for label, (_, array) in zip(labels, tensors, strict=True):
        yield f"{label:{max(map(len, labels))}} = {array_text(array)}" if array.size <= _MOST_ELEMENTS else label
    if len(example.inputs) > _MOST_INPUTS:
        yield f"({len(example.inputs) - _MOST_INPUTS} more inputs are not shown; --save writes them all)"
    if difference:
        yield f"first difference, in result {difference.output}:" if difference.output else "first difference:"
        yield from (f"  {line}" for line in what_differs(example, difference))


def _modules(example: Counterexample) -> Iterator[str]:
    for name, text in zip(side_names(example), (example.before, example.after), strict=True):
        lines = [line for line in re.sub(r"\AHloModule.*", "", text or "").splitlines() if line]
        if lines:
            yield f"{name}:"
            yield from (f"  {line}" for line in lines[-_MOST_MODULE_LINES:])
        if len(lines) > _MOST_MODULE_LINES:
            yield f"  (the last {_MOST_MODULE_LINES} of {len(lines)} lines; --save writes them all)"
