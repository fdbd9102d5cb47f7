"""Rewriting a whole module, operands first, in time that follows its size."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from ...ir.graph import Computation, Instruction, Listing, Module, Node
from ...ir.ops.families import CONTROL_FLOW
from ...ir.ops.registry import SHAPE_RULES
from ...ir.rebuilding import in_layout_of, with_callees

_NOTES_THAT_CARRY_OVER = ("metadata", "sharding", "frontend_attributes")
"""To an instruction's replacement. Others, such as `backend_config`, describe the instruction as it was."""


Offers = Mapping[Node, Node]
"""For nodes of a computation, what a pass takes to be equal to each, over rewritten operands."""


class Stage(NamedTuple):
    """A module that a pass has made of the one before."""

    module: Module
    offers: Mapping[Computation, Offers] = MappingProxyType({})
    """Guides the check of a long chain of rewrites, which trusts none of it."""
    caveat: str = ""
    """What a proof that the two modules are equal leaves open."""


def _sees_layouts(user: Node) -> bool:
    """A bitcast reads the buffer. A tuple, a call or an opaque op hands it on to whatever may."""
    return (
        user.op in ("bitcast", "tuple", "get-tuple-element", "opt-barrier", *CONTROL_FLOW) or user.op not in SHAPE_RULES
    )


def count_uses(computation: Computation) -> Counter[Node]:
    """How many instructions use each node. The result and each effect count as one."""
    uses = Counter([operand for node in computation.nodes() for operand in set(node.operands)])
    uses.update({computation.root, *computation.effects})
    return uses


class Sweep:
    """Rewrites the nodes of one computation. A subclass says how, through `step` or `plan`."""

    again = True
    """Whether what `step` gives is rewritten in its turn. The steps must then come to an end."""

    def __init__(self, frozen: Container[Node] = ()) -> None:
        self.plan: Mapping[Node, Node] = {}
        """Nodes to replace before their operands are looked at."""
        self.done: dict[Node, Node] = {}
        self.replaced: set[Node] = set()
        self.callee: Callable[[Computation], Computation] = lambda computation: computation
        self._frozen = frozen

    def step(self, node: Node) -> Node | None:
        """Something with the values of `node`, whose operands have been rewritten."""
        return None

    def finish(self, node: Node, result: Node) -> None:
        self.done[node] = result

    def offers(self) -> Offers:
        return self.done

    def __call__(self, root: Node) -> Node:
        stack, successors = [root], dict[Node, Node]()
        while stack:
            node = stack[-1]
            if node in self.done:
                stack.pop()
            elif node in self._frozen:
                self.done[node] = node
            elif node in successors:
                self.finish(node, self.done[successors[node]])
            elif node not in self.plan and (waiting := [x for x in node.operands if x not in self.done]):
                stack += reversed(waiting)
            elif (successor := self._visit(node)) is not None:
                successors[node] = successor
                stack.append(successor)
        return self.done[root]

    def _visit(self, node: Node) -> Node | None:
        """Finish the node, or give the successor that has to be rewritten first."""
        current = node if node in self.plan else self._rebuilt(node)
        new = self.plan.get(node) or self.step(current)
        new = current if new is None else self._laid_out(new, current)
        if new is not current:
            self.replaced.add(node)
            if self.again:
                return new
        self.finish(node, new)
        if self.again:
            self.done[new] = new
        return None

    def _laid_out(self, new: Node, old: Node) -> Node:
        """A new instruction takes the layout of the one that it replaces, unless that would change its values."""
        is_new = new not in self.done and new not in self._frozen and new not in old.operands
        is_free = not _sees_layouts(new) and new.op != "parameter"
        return Node(new.op, new.operands, new.attrs, old.shape) if is_new and is_free else new

    def _rebuilt(self, node: Node) -> Node:
        operands = tuple([self.done[operand] for operand in node.operands])
        attrs = node.attrs
        if node.op in CONTROL_FLOW:
            attrs = with_callees(attrs, self.callee)
        elif operands == node.operands:
            return node
        if _sees_layouts(node):
            operands = tuple(map(in_layout_of, node.operands, operands))
        return Node(node.op, operands, attrs, node.shape)


def rewrite_module(module: Module, sweep_for: Callable[[Computation], Sweep]) -> Stage:
    """Rewrite the entry, and every computation that a call, fusion, loop or branch runs."""
    rewritten: dict[Computation, tuple[Computation, Sweep]] = {}

    def rewrite(old: Computation) -> Computation:
        if old not in rewritten:
            sweep = sweep_for(old)
            sweep.callee = rewrite
            sweep.done.update({parameter: parameter for parameter in old.parameters})
            effects = tuple(map(sweep, old.effects))
            rewritten[old] = Computation(old.parameters, in_layout_of(old.root, sweep(old.root)), effects), sweep
        return rewritten[old][0]

    entry = rewrite(module.entry)
    if entry == module.entry:
        return Stage(module)
    listings = [
        _relisted(listing, *rewritten[listing.computation]) if listing.computation in rewritten else listing
        for listing in module.listings
    ]
    offers = {old: sweep.offers() for old, (_, sweep) in rewritten.items()}
    return Stage(replace(module, entry=entry, listings=tuple(listings)), offers)


def _relisted(listing: Listing, computation: Computation, sweep: Sweep) -> Listing:
    """Each name goes to the node that now has its instruction's value."""

    def survivors() -> Iterator[Instruction]:
        for name, node, line, notes in listing.instructions:
            if node in sweep.replaced:
                notes = tuple([note for note in notes if note[0] in _NOTES_THAT_CARRY_OVER])
            if node in sweep.done:
                yield Instruction(name, sweep.done[node], line, notes)

    return Listing(listing.name, computation, tuple(survivors()))
