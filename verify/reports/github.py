"""Results as GitHub Actions workflow commands, which show as annotations at the rule's line."""

from __future__ import annotations

import os
from collections.abc import Sequence

from ..results import Result
from .text import describe
from .words import file_and_line, needs_attention, printable

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotations_for(results: Sequence[Result]) -> list[str]:
    return [_annotation(result) for result in results if needs_attention(result)]


def _annotation(result: Result) -> str:
    file, line = file_and_line(result.place)
    if file and (workspace := os.environ.get("GITHUB_WORKSPACE")):
        file = os.path.relpath(file, workspace)  # GitHub wants the path within the repository
    properties = {"file": file, "line": line, "title": f"{result.name} {result.verdict}"}
    listed = ",".join(f"{key}={printable(value).translate(_IN_PROPERTY)}" for key, value in properties.items() if value)
    level = "warning" if result.verdict.passes else "error"
    return f"::{level} {listed}::{describe(result).translate(_IN_MESSAGE)}"
