"""What a run of the fuzzer came to."""

from __future__ import annotations

import time
from collections import Counter
from dataclasses import dataclass, field, replace

from ...ir.graph import Module
from ...ir.hlo import print_hlo
from ..results import Counterexample, Goal, Result, Verdict
from ..settings import Floats


@dataclass
class Tally:
    name: str
    floats: Floats
    seed: int
    started: float = field(default_factory=time.perf_counter)
    counts: Counter[str] = field(default_factory=Counter[str])
    """How many examples were `unchanged`, `proved`, `undecided`, `wrong`, `failed` or `declined`."""
    findings: list[Result] = field(default_factory=list[Result])

    def count(self, verdict: Verdict) -> None:
        self.counts[{Verdict.PROVED: "proved", Verdict.REFUTED: "wrong"}.get(verdict, "undecided")] += 1

    def add(self, kind: str, finding: Result) -> None:
        facts = {**finding.facts, "finding": kind, "example": self.counts.total()}
        self.findings.append(replace(finding, facts=facts))

    def results(self) -> list[Result]:
        """The findings; or if there are none, one result. Each says how often the pass changed anything."""
        counts, examples = self.counts, self.counts.total()
        changed = counts["proved"] + counts["undecided"] + counts["wrong"]
        outcomes = [f"{counts[kind]} {kind}" for kind in ("proved", "undecided", "wrong") if counts[kind]]
        scope = f"changed {changed} of {examples} modules"
        if outcomes:
            scope += f" ({', '.join(outcomes)})"
        if counts["declined"]:
            scope += f", declined {counts['declined']}"
        facts = {"examples": examples, "changed": changed, "seed": self.seed}
        facts |= {kind: counts[kind] for kind in ("proved", "undecided")}
        summary = Result(self.name, Verdict.TESTED, self.floats)
        if examples == counts["declined"]:
            summary = replace(summary, verdict=Verdict.UNKNOWN, reason="no example was run")
        seconds = time.perf_counter() - self.started
        return [
            replace(result, seconds=seconds, scope=scope, facts=result.facts | facts)
            for result in self.findings or [summary]
        ]


def no_output(name: str, floats: Floats, module: Module, kind: str, detail: str) -> Result:
    """The finding that a pass gave nothing usable for this module."""
    example = Counterexample(print_hlo(module), None, (), (), None)
    return Result(name, Verdict.REFUTED, floats, reason=f"{kind}: {detail}", goal=Goal.VALID, counterexample=example)
