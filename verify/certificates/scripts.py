"""A proof as one SMT-LIB file: a header that says what is claimed, then a block for each query."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from ..reports.words import printable

RESET = "(reset)\n"
_WIDTH = 116


def paragraph(text: str) -> list[str]:
    return ["", *textwrap.wrap(text, _WIDTH)]


def script(header: Iterable[str], queries: Sequence[tuple[str, str]]) -> str:
    """Each query is a question in words, and its text. One that was asked twice is written once."""
    questions = {text: question for question, text in reversed(queries)}
    blocks = ["\n" + _comments([questions[text]]) + text for text in dict.fromkeys(text for _, text in queries)]
    ending = paragraph("Every (check-sat) below should answer unsat.") if blocks else []
    return _comments([*header, *ending]) + RESET.join(blocks)


def queries_in(text: str) -> list[str]:
    commands = "".join(line for line in text.splitlines(keepends=True) if line.strip() and not line.startswith(";"))
    return [block for block in commands.split(RESET) if block]


def _comments(lines: Iterable[str]) -> str:
    return "".join(f"; {printable(line)}".rstrip() + "\n" for line in lines)
