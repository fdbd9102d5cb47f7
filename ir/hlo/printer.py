"""Modules as HLO text that XLA parses, and that reads back to the same graph."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ..dtypes import DTYPES
from ..graph import Computation, Instruction, Listing, Module, Node, topological
from ..ops.sources import ELIDED
from .attributes import write_attributes
from .frames import inline_frames
from .literals import print_literal
from .shapes import print_number, print_shape
from .spellings import spell, written_operands

_RESERVED = frozenset({*DTYPES, "ENTRY", "ROOT", "HloModule", "true", "false", "inf", "nan"})


def print_hlo(module: Module) -> str:
    """Only what the entry's result, parameters and effects reach is printed."""
    printer = _Printer(module)
    printer.computation(module.entry, module.listings[-1].name if module.listings else "main", is_entry=True)
    return "\n\n".join([f"HloModule {_Names().fresh(module.name)}", *printer.blocks]) + "\n"


class _Names:
    def __init__(self) -> None:
        self._taken = set(_RESERVED)
        self._counts: Counter[str] = Counter()

    def fresh(self, wish: str) -> str:
        name = stem = re.sub(r"[^\w.\-]|^(?![A-Za-z_])", "_", wish, flags=re.ASCII)
        while name in self._taken:
            self._counts[stem] += 1
            name = f"{stem}.{self._counts[stem]}"
        self._taken.add(name)
        return name


class _Printer:
    def __init__(self, module: Module) -> None:
        self.blocks: list[str] = []
        self._frames = module.source_frames
        self._listings: dict[Computation, Listing] = {}
        self._anywhere: dict[Node, Instruction] = {}
        # A node that several computations share takes its name from the last, which is usually the entry.
        for listing in module.listings:
            if listing.computation not in self._listings or listing.computation == module.entry:
                self._listings[listing.computation] = listing
            self._anywhere.update(_by_node(listing))
        self._computation_names = _Names()
        self._printed: dict[Computation, str] = {}

    def computation(self, computation: Computation, wish: str, is_entry: bool = False, shared: bool = True) -> str:
        """Print the computation, after those that it calls, and give its name."""
        if shared and computation in self._printed:
            return self._printed[computation]
        listing = self._listings.get(computation)
        name = self._computation_names.fresh(listing.name if listing else wish)
        authored = _by_node(listing) if listing else self._anywhere
        nodes = _in_order(computation, authored if listing else {})
        names = _name_nodes(nodes, authored)
        lines = [f"{'ENTRY ' * is_entry}%{name} {{"]
        defined: set[str] = set()
        for node in nodes:
            notes = self._notes(authored[node], defined) if node in authored else {}
            root = "ROOT " if node is computation.root else ""
            operation = print_operation(node, names, notes, partial(self._callee, node))
            lines.append(f"  {root}%{names[node]} = {operation}")
            defined.add(names[node])
        self.blocks.append("\n".join([*lines, "}"]))
        if shared:
            self._printed[computation] = name
        return name

    def _notes(self, instruction: Instruction, defined: set[str]) -> dict[str, str]:
        notes = dict(instruction.notes)
        if "metadata" in notes:
            notes["metadata"] = inline_frames(notes["metadata"], self._frames)
        if not defined.issuperset(re.findall(r"[\w.\-]+", notes.get("control-predecessors", ""))):
            del notes["control-predecessors"]
        return notes

    def _callee(self, node: Node, callee: Computation) -> str:
        # In XLA a fusion owns its computation, so each gets a copy. Copies of nested ones would multiply.
        owned = node.op == "fusion" and not any(inner.op == "fusion" for inner in callee.nodes())
        return self.computation(callee, f"{node.op}_body", shared=not owned)


def print_operation(
    node: Node, names: Mapping[Node, str], notes: dict[str, str], name_of: Callable[[Computation], str]
) -> str:
    """What follows the `=` of an instruction."""
    op, attributes = node.op, spell(node, dict(write_attributes(node)))
    if op == "parameter":
        inside = str(node.attrs["number"])
    elif op == "constant":
        inside = print_literal(node.attrs["value"].array, node.array)
    elif op == ELIDED:
        op, inside, attributes = "constant", "{...}", {}
    elif op == "scalar":
        op, inside = "constant", print_number(node.attrs["value"])
    else:
        inside = ", ".join([f"%{names[operand]}" for operand in written_operands(node)])
    written = [f", {name}={_value(value, name_of)}" for name, value in (attributes | notes).items()]
    return f"{print_shape(node.shape)} {op}({inside}){''.join(written)}"


def _value(value: Any, name_of: Callable[[Computation], str]) -> str:
    if isinstance(value, Computation):
        return "%" + name_of(value)
    if isinstance(value, tuple):
        return "{" + ",".join([_value(entry, name_of) for entry in value]) + "}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _by_node(listing: Listing) -> dict[Node, Instruction]:
    """The first instruction for each node, in the author's order."""
    found: dict[Node, Instruction] = {}
    for instruction in listing.instructions:
        found.setdefault(instruction.node, instruction)
    return found


def _in_order(computation: Computation, authored: dict[Node, Instruction]) -> list[Node]:
    """The live nodes, in the author's order where there is one."""
    nodes = computation.nodes()
    live = set(nodes)
    written = {operand for node in nodes for operand in written_operands(node)}
    written.update(computation.parameters, computation.effects, [computation.root])
    ordered = topological([*[node for node in authored if node in live], *nodes])
    return [node for node in ordered if node in written]


def _name_nodes(nodes: list[Node], authored: dict[Node, Instruction]) -> dict[Node, str]:
    """Authors' names are handed out first, so that no invented name displaces one."""
    pool = _Names()
    names = {node: pool.fresh(authored[node].name) for node in nodes if node in authored}
    for node in nodes:
        if node not in names:
            is_named = node.op == "parameter" and "name" in node.attrs
            names[node] = pool.fresh(str(node.attrs["name"]) if is_named else node.op)
    return names
