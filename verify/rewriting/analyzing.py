"""What each instruction could become, and what a target cannot run."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from ...ir.graph import Instruction, Listing, Module, Node, topological
from ...ir.hlo import parse_hlo, print_hlo
from ...rules.analyses.library_calls import LIBRARY_CALLS
from ...rules.analyses.lookups import Lookups
from ...rules.analyses.support import backend_name, unsupported_shapes
from ..results import ExitCode


@dataclass(frozen=True)
class InstructionReport:
    name: str
    computation: str
    lookup: bool
    """Whether it can be written as one gather from a constant."""
    library_call: str | None
    """`gemm`, `conv`, or None."""
    why_not_lookup: str | None
    why_not_library_call: str | None
    """Given only for a dot or a convolution."""

    @property
    def why_not(self) -> str | None:
        reasons = {"no library call": self.why_not_library_call, "not a lookup": self.why_not_lookup}
        return "; ".join(f"{what}: {reason}" for what, reason in reasons.items() if reason) or None


@dataclass(frozen=True)
class Analysis:
    instructions: tuple[InstructionReport, ...]
    unsupported: tuple[str, ...]

    def __getitem__(self, name: str) -> InstructionReport:
        """Of instructions that share a name, the last: the entry's, if it has one."""
        return {report.name: report for report in self.instructions}[name]

    @property
    def exit_code(self) -> ExitCode:
        return ExitCode.WRONG if self.unsupported else ExitCode.PASSED

    def to_json(self) -> dict[str, Any]:
        instructions = [asdict(report) | {"why_not": report.why_not} for report in self.instructions]
        return {"instructions": instructions, "unsupported": list(self.unsupported)}


def analyze(module: Module, target: str | None = None) -> Analysis:
    """A report on every instruction of every computation. `target` is `cpu` or `gpu`."""
    backend = target and backend_name(target)
    # A module that was built in Python has the names that it is printed with.
    listings = module.listings or parse_hlo(print_hlo(module)).listings
    unsupported = [
        f"{backend} does not support {what}, in %{instruction.name} of %{listing.name}"
        for listing in (listings if backend else ())
        for instruction in listing.instructions
        for what in unsupported_shapes(instruction.node)
    ]
    return Analysis(tuple([report for listing in listings for report in _reports(listing)]), tuple(unsupported))


def _reports(listing: Listing) -> Iterator[InstructionReport]:
    names = {instruction.node: instruction.name for instruction in reversed(listing.instructions)}
    lookups = Lookups(topological([instruction.node for instruction in listing.instructions]))
    for instruction in listing.instructions:
        node = instruction.node
        library = LIBRARY_CALLS.get(node.op)
        refusal = library and library.why_not(node)
        call = library.name if library and not refusal else None
        obstacle = None if lookups.is_lookup(node) else _why_not_lookup(instruction, lookups, names)
        yield InstructionReport(instruction.name, listing.name, obstacle is None, call, obstacle, refusal)


def _why_not_lookup(instruction: Instruction, lookups: Lookups, names: dict[Node, str]) -> str:
    node = instruction.node
    if node in lookups.obstacles:
        at, reason = lookups.obstacles[node]
        return reason if at is node else f"blocked at %{names.get(at, at.op)}: {reason}"
    if node in lookups.constants:
        return "it is a constant"
    return "its table is not a constant" if node.op == "gather" else "it does not come from a gather of a constant"
