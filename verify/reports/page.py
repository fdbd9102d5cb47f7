"""One HTML page that needs no other file and runs no script. It is built as a tree, so text stays text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..results import Counterexample, Result
from .grids import grid
from .markup import Element, serialized, tag
from .words import blame, counts, cut_down, remarks, settings_text, short_place, side_names, what_differs

_MOST_INPUTS = 8
_MOST_MODULE_LINES = 200
_POLICY = {"http-equiv": "Content-Security-Policy", "content": "default-src 'none'; style-src 'unsafe-inline'"}


def as_html(results: Sequence[Result], command: str) -> str:
    title = f"rewright {command}: {counts(results)}"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", **_POLICY),
        tag("title", title),
        tag("style", Path(__file__).with_suffix(".css").read_text(encoding="utf-8")),
    )
    failures = [_failure(number, result) for number, result in enumerate(results) if _has_details(result)]
    verdicts = [tag("p.blame", line) for line in blame(results)]
    body = tag("body", tag("h1", title), *verdicts, *failures, _table(results))
    return f"<!DOCTYPE html>\n{serialized(tag('html', head, body, lang='en'))}\n"


def _has_details(result: Result) -> bool:
    return result.verdict.is_wrong or bool(result.notes)


def _badge(result: Result) -> Element:
    return tag(f"span.verdict.exit{result.verdict.exit_code}", result.verdict)


def _table(results: Sequence[Result]) -> Element:
    rows = [
        tag(
            "tr",
            tag("td", _badge(result)),
            tag("td", tag("a", result.name, href=f"#result{number}") if _has_details(result) else result.name),
            tag("td.quiet", result.reason or result.scope),
            tag("td.quiet", "cached" if "cached" in result.facts else f"{result.seconds:.3f}"),
        )
        for number, result in enumerate(results)
    ]
    return tag("table.results", tag("tr", *[tag("th", name) for name in ("Verdict", "Name", "", "Seconds")]), *rows)


def _failure(number: int, result: Result) -> Element:
    parts = [tag("h2", _badge(result), result.name), tag("p.quiet", short_place(result.place)), tag("p", result.reason)]
    if example := result.counterexample:
        if smallest := cut_down(example):
            parts += [tag("h3", "Cut down to the smallest pair that differs"), *_example(smallest)]
            parts.append(tag("details", tag("summary", "In the whole programs"), *_example(example)))
        else:
            parts += _example(example)
        parts.append(_modules(smallest or example, is_open=bool(smallest) or "finding" in result.facts))
    if notes := remarks(result):
        parts.append(tag("pre", *[tag("div", note) for note in notes]))
    return tag("section", *parts, id=f"result{number}")


def _example(example: Counterexample) -> Iterator[Element]:
    if settings := settings_text(example):
        yield tag("p.code", settings)
    difference = example.difference
    reads = {"left": difference.before_reads, "right": difference.after_reads} if difference else {}
    read = {number for pairs in reads.values() for number, _ in pairs}
    figures = []
    read_first = sorted(range(len(example.inputs)), key=lambda number: number not in read)
    for number in sorted(read_first[:_MOST_INPUTS]):
        marks = [(index, side) for side, pairs in reads.items() for source, index in pairs if source == number]
        figures.append(grid(example.input_names[number], example.inputs[number], marks))
    if difference:
        (left, right), index = side_names(example), difference.index
        before = grid(left, difference.before, [(index, "left")], against=difference.after)
        after = grid(right, difference.after, [(index, "right")], against=difference.before)
        figures.append(tag("div.row.sides", before, after))
    yield tag("div.row", *figures)
    if difference:
        for side, line in zip(reads, what_differs(example, difference), strict=True):
            yield tag("p.code", tag(f"span.key.{side}"), line)
        yield tag("p.code", tag("span.key.differs"), "the two sides differ here")


def _modules(example: Counterexample, is_open: bool) -> Element:
    listings = []
    for name, text in zip(side_names(example), (example.before, example.after), strict=True):
        lines = (text or "").splitlines()
        shown = lines if len(lines) <= _MOST_MODULE_LINES else ["...", *lines[-_MOST_MODULE_LINES:]]
        if shown:
            listings.append(tag("figure", tag("figcaption", name), tag("pre", *[tag("div", line) for line in shown])))
    return tag("details", tag("summary", "HLO"), tag("div.row", *listings), **{"open": ""} if is_open else {})
