"""Where two programs that were not proved equal seem to part, in terms of the modules as written."""

from __future__ import annotations

import math
import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from ...ir.errors import InputError, UnsupportedError
from ...ir.executor import KERNELS
from ...ir.executor.limits import MAX_ELEMENTS
from ...ir.graph import Instruction, Module, Node, topological
from ...ir.hlo.frames import inline_frames
from ...ir.hlo.printer import print_operation
from ...ir.hlo.statements import ELIDED
from ...ir.shapes import AnyShape, Shape, leaves
from ..results import Goal
from ..settings import Budget
from .comparison import Comparison
from .plain.graphs import ORIGINAL_OP, producer
from .plain.inlining import Inliner

_MOST_SUSPECTS = 3
_MOST_LINES = 5
_MOST_SHOWN_ELEMENTS = 16
_MOST_CHARACTERS = 240
_MOST_BELOW_PARTNER = 24
_MOST_NAMED = 200
_SOURCE = re.compile(r'source_file="([^"]*)".*?source_line=(\d+)')


class Findings(NamedTuple):
    suspects: list[tuple[Node, Node]]
    """Pairs of nodes of the two entry computations."""
    notes: tuple[str, ...]
    goal: Goal
    reason: str


class _Written:
    """Finds the instruction that a plain node came from."""

    def __init__(self, module: Module, sources: list[dict[Node, Node]]) -> None:
        self._module, self._sources = module, sources
        self._origins: dict[Node, list[Node]] = {}
        inliner = Inliner(Budget("ieee", float("inf")), self._origins)
        inliner.program(module.entry)
        self._sources.append(inliner.scopes.sources)
        self._entry = set(module.entry.nodes())
        self._computations = {listing.computation: listing.name for listing in module.listings}
        self._instructions: dict[Node, Instruction] = {}
        # The entry comes first, since a small computation's nodes may occur in others too.
        for listing in sorted(module.listings, key=lambda listing: listing.computation != module.entry):
            for instruction in listing.instructions:
                self._instructions.setdefault(instruction.node, instruction)

    def _originals(self, node: Node) -> list[Node]:
        pending, seen = [node], {node}
        for candidate in pending:
            if candidate in self._origins:
                return self._origins[candidate]
            earlier = {sources[candidate] for sources in self._sources if candidate in sources} - seen
            seen |= earlier
            pending += earlier
        return []

    def in_entry(self, node: Node) -> Node | None:
        """The entry's own node with this value. For one inside a fusion or a call, the inlined node, if it can run."""
        written = (n for n in self._originals(node) if n in self._entry and n.shape[:2] == node.shape[:2])
        found = next(written, None)
        if found is None and all(x.op in KERNELS or x.op == "parameter" for x in topological([node])):
            return node
        return found

    def instruction(self, node: Node) -> Instruction | None:
        return next(filter(None, map(self._instructions.get, self._originals(node))), None)

    def names(self, nodes: list[Node]) -> dict[tuple[str, AnyShape], Node]:
        found = ((self.instruction(node), node) for node in nodes[:_MOST_NAMED])
        return {(instruction.name, node.shape): node for instruction, node in found if instruction}

    def _operation(self, node: Node) -> str:
        if node.op == "constant" and node.attrs["value"].array.size > _MOST_SHOWN_ELEMENTS:
            return f"{node.shape} constant(...)"
        names = {x: self._instructions[x].name if x in self._instructions else x.op for x in node.operands}
        try:
            text = print_operation(node, names, {}, lambda callee: self._computations.get(callee, "computation"))
        except (InputError, UnsupportedError):  # symbolic sizes have no spelling in HLO
            return f"{node.shape} {node.op}({', '.join(names.values())})"
        return textwrap.shorten(text.replace("%", ""), _MOST_CHARACTERS, placeholder=" ...")

    def line(self, node: Node) -> str | None:
        instruction = self.instruction(node)
        if instruction is None:
            return None
        text = f"{instruction.name} = {self._operation(instruction.node)}"
        places = [f"line {instruction.line}"] if instruction.line else []
        metadata = inline_frames(dict(instruction.notes).get("metadata", ""), self._module.source_frames)
        places += [f"from {file}:{line}" for file, line in _SOURCE.findall(metadata)[:1]]
        return f"{text}  [{', '.join(places)}]" if places else text


def findings(comparison: Comparison, before: Module, after: Module, substituted: dict[Node, Node]) -> Findings:
    sweep = comparison.sweep
    assert sweep is not None
    roots = [[pair[side] for pair in comparison.unproved] for side in (0, 1)]
    roots[1] += comparison.unmet
    # The sweep has made equal nodes the same node, so what both sides reach is beyond suspicion.
    others = [set(topological(comparison.programs[1].through(sweep.images).roots)), sweep.frontier.users]
    unmatched = [topological(side, other) for side, other in zip(roots, others, strict=True)]
    written = [_Written(module, [comparison.sources, substituted]) for module in (before, after)]
    # A pass keeps the names of the instructions that it leaves alone.
    old_names, new_names = map(_Written.names, written, unmatched)
    partners = {new_names[name]: old_names[name] for name in old_names.keys() & new_names.keys()}
    partners |= {theirs: ours for ours, theirs in _aligned(comparison.unproved)}
    # A partner is surer than a rival, but of no use if it lies far above the first change.
    pairs = [(partners[node], node) for node in unmatched[1][:_MOST_BELOW_PARTNER] if node in partners]
    pairs += [(rival, node) for node in unmatched[1] if (rival := sweep.rivals.get(node))][:_MOST_SUSPECTS]
    pairs = list(dict.fromkeys(pairs))[:_MOST_SUSPECTS] or comparison.unproved
    notes: list[str] = []
    for side, label in enumerate(("before", "after")):
        below = set(topological([pair[side] for pair in pairs[:1]] or roots[side], others[side]))
        near = [node for node in unmatched[side] if node in below] or [pair[side] for pair in pairs[:1]]
        lines = list(dict.fromkeys(filter(None, map(written[side].line, near[-50:]))))
        notes += [f"{label}: {line}" for line in lines[-_MOST_LINES:]]
    originals = [tuple(map(_Written.in_entry, written, pair)) for pair in pairs]
    first = [producer(node) for pair in pairs[:1] for node in pair]
    goal = Goal.VALUES if comparison.unproved else Goal.VALID
    return Findings(
        [(a, b) for a, b in originals if a and b], tuple(notes), goal, _reason(comparison, first, unmatched[1])
    )


def _reason(comparison: Comparison, first: list[Node], unmatched: list[Node]) -> str:
    nodes = topological([root for program in comparison.programs for root in program.roots])
    if any(node.attrs.get(ORIGINAL_OP) == ELIDED for node in nodes):
        return "constants are printed as {...}, so their values are unknown: dump with --xla_dump_large_constants"
    if not comparison.unproved and (promises := [node.attrs["promise"] for node in unmatched if node.op == "promised"]):
        return f"the second module relies on {promises[0]}, which was not shown to hold, nor to follow from the first"
    if not comparison.unproved:
        return "the second module was not shown to end and to stay in range wherever the first does"
    if comparison.unproved[0][0] is comparison.programs[0].world:
        return "the side effects were not shown to be the same, and in the same order"
    if opaque := dict.fromkeys(_name_of(node) for node in first if node.op == "opaque"):
        return f"the modules part at {', '.join(opaque)}, whose values are not modelled"
    if shape := next((shape for node in nodes for shape in leaves(node.shape) if _is_too_large(shape)), None):
        return f"no proof was found, and {shape} is too large to run, so try the same programs on smaller tensors"
    return "no proof was found, and no input on which the results differ"


def _is_too_large(shape: Shape) -> bool:
    return math.prod(size for size in shape.dims if isinstance(size, int)) > MAX_ELEMENTS


def _name_of(node: Node) -> str:
    return f"{node.attrs[ORIGINAL_OP]} {node.attrs.get('custom_call_target', '')}".strip()


def _aligned(pairs: list[tuple[Node, Node]]) -> Iterator[tuple[Node, Node]]:
    """The pairs that play the same part, going down from the results while the ops agree."""
    pending, seen = list(pairs), set[Node]()
    while pending:
        ours, theirs = pending.pop()
        if ours is not theirs and ours.shape == theirs.shape and theirs not in seen:
            seen.add(theirs)
            yield ours, theirs
            if ours.op == theirs.op and [x.shape for x in ours.operands] == [x.shape for x in theirs.operands]:
                pending += zip(ours.operands, theirs.operands, strict=True)
