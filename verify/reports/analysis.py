"""What `analyze` found, as text."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from .words import printable

if TYPE_CHECKING:
    from ..rewriting import Analysis


def analysis_text(analysis: Analysis) -> str:
    lines: list[str] = []
    for computation, group in groupby(analysis.instructions, lambda report: report.computation):
        reports = list(group)
        width = max(len(report.name) for report in reports)
        lines.append(f"%{computation}")
        for report in reports:
            call = report.library_call and f"LIBRARY CALL ({report.library_call})"
            findings = filter(None, ["LOOKUP" if report.lookup else None, call, report.why_not])
            lines.append(f"  %{report.name:{width}}  {'; '.join(findings)}")
    return "\n".join(map(printable, [*lines, *analysis.unsupported]))
