"""Where two programs that were not proved equal seem to part, in terms of the modules as written."""

from __future__ import annotations

import math
import re
import textwrap
from collections.abc import Container, Iterator
from typing import NamedTuple

from ...ir.errors import InputError, UnsupportedError
from ...ir.executor import KERNELS
from ...ir.executor.limits import MAX_TENSOR_ELEMENTS
from ...ir.graph import Instruction, Module, Node, topological
from ...ir.hlo.frames import inline_frames
from ...ir.hlo.printer import print_operation
from ...ir.hlo.statements import ELIDED
from ...ir.shapes import AnyShape, Shape, leaves
from ..results import Goal
from ..settings import Budget
from .comparison import Failure
from .plain.graphs import producer
from .plain.inlining import Inliner
from .plain.opaque import ORIGINAL_OP

_MOST_SUSPECTS = 3
_MOST_LINES = 5
"""In the notes, for each side."""
_MOST_LOOKED_UP = 50
"""The nodes that those lines are sought among. Several may come from one instruction."""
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
        """Each of `sources` says, for a node that some stage made, what it was made from."""
        self._module = module
        self._origins: dict[Node, list[Node]] = {}
        inliner = Inliner(Budget("ieee"), self._origins)
        inliner.program(module.entry)
        self._sources = [*sources, inliner.scopes.sources]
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


class _Side(NamedTuple):
    written: _Written
    root: Node | None
    """What was not proved."""
    shared: Container[Node]
    """The nodes of the other side. The sweep has made equal nodes one node, so these are beyond suspicion."""

    def unmatched_below(self, root: Node | None) -> list[Node]:
        return topological([root], self.shared) if root else []

    def lines(self, suspect: Node | None) -> list[str]:
        """The last instructions on the way to the suspect that the other side lacks."""
        near = self.unmatched_below(suspect or self.root) or ([suspect] if suspect else [])
        lines = filter(None, map(self.written.line, near[-_MOST_LOOKED_UP:]))
        return list(dict.fromkeys(lines))[-_MOST_LINES:]


def findings(failure: Failure, before: Module, after: Module, substituted: dict[Node, Node]) -> Findings:
    sweep, sources = failure.sweep, [failure.sources, substituted]
    old_root, new_root = failure.unproved or (None, failure.unmet)
    old = _Side(_Written(before, sources), old_root, set(failure.programs.after.through(sweep.images).nodes))
    new = _Side(_Written(after, sources), new_root, sweep.cut_points.users)
    pairs = _suspect_pairs(failure, old, new)
    first = pairs[0] if pairs else (None, None)
    notes = [f"before: {line}" for line in old.lines(first[0])] + [f"after: {line}" for line in new.lines(first[1])]
    originals = [(old.written.in_entry(ours), new.written.in_entry(theirs)) for ours, theirs in pairs]
    reason = _reason(failure, [producer(node) for node in first if node], new.unmatched_below(new_root))
    goal = Goal.VALUES if failure.unproved else Goal.VALID
    return Findings([(ours, theirs) for ours, theirs in originals if ours and theirs], tuple(notes), goal, reason)


def _suspect_pairs(failure: Failure, old: _Side, new: _Side) -> list[tuple[Node, Node]]:
    """The earliest nodes of `after` that were not matched, each after the node of `before` that it should equal."""
    unproved, unmatched = [failure.unproved] if failure.unproved else [], new.unmatched_below(new.root)
    # A pass keeps the names of the instructions that it leaves alone.
    old_names, new_names = old.written.names(old.unmatched_below(old.root)), new.written.names(unmatched)
    partners = {node: old_names[name] for name, node in new_names.items() if name in old_names}
    partners |= {theirs: ours for ours, theirs in _aligned(unproved)}
    # A partner is surer than the sweep's guess, but of no use if it lies far above the first change.
    pairs = [(partners[node], node) for node in unmatched[:_MOST_BELOW_PARTNER] if node in partners]
    pairs += [(guess, node) for node in unmatched if (guess := failure.sweep.closest.get(node))][:_MOST_SUSPECTS]
    return list(dict.fromkeys(pairs))[:_MOST_SUSPECTS] or unproved


def _reason(failure: Failure, first_suspects: list[Node], unmatched: list[Node]) -> str:
    before, after = failure.programs
    nodes = [*before.nodes, *after.nodes]
    if any(node.attrs.get(ORIGINAL_OP) == ELIDED for node in nodes):
        return "constants are printed as {...}, so their values are unknown: dump with --xla_dump_large_constants"
    if failure.unproved is None:
        if promises := [node.attrs["promise"] for node in unmatched if node.op == "promised"]:
            return f"the second module relies on {promises[0]}, which was not shown to hold or to follow from the first"
        return "the second module was not shown to end and to stay in range wherever the first does"
    if failure.unproved[0] is before.world:
        return "the side effects were not shown to be the same, and in the same order"
    if opaque := dict.fromkeys(_name_of(node) for node in first_suspects if node.op == "opaque"):
        return f"the modules part at {', '.join(opaque)}, whose values are not modelled"
    if any(node.op == "sort" and not node.attrs["stable"] for node in unmatched):
        return "the second module has a sort that is not stable, and its ties were not shown to make no difference"
    if shape := next((shape for node in nodes for shape in leaves(node.shape) if _is_too_large(shape)), None):
        return f"no proof was found, and {shape} is too large to run, so try the same programs on smaller tensors"
    return "no proof was found, and no input on which the results differ"


def _is_too_large(shape: Shape) -> bool:
    return math.prod(size for size in shape.dims if isinstance(size, int)) > MAX_TENSOR_ELEMENTS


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
