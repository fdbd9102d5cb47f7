"""Checking a pass one instruction at a time, where a long chain of rewrites is too much for one proof.

The pass offers, for each instruction, a node that it takes to be equal. None of that is trusted.
Operands first, the instruction over its operands' offers is proved equal to its own offer, on a
small piece cut out around the two. So each offer is equal to its instruction, and the result's
offer must be the new result.
"""

from __future__ import annotations

import heapq
from collections.abc import Mapping

from ...ir.graph import Computation, Module, Node
from ...ir.ops import parameter
from ...ir.rebuilding import in_layout_of, substituted, with_callees
from ...rules.matching.literals import is_literal
from ...rules.passes.sweep import Offers
from ..checker import Checker
from ..checker.comparison import tells_nans_apart
from ..settings import Budget

_MOST_NODES = 200
"""In one piece. Any node may soundly be left out, and taken as given."""


class OfferChecker:
    def __init__(self, offers: Mapping[Computation, Offers], checker: Checker, budget: Budget) -> None:
        self._offers, self._checker, self._budget = offers, checker, budget
        self._computations: dict[Computation, Computation | None] = {}
        self._pieces: dict[tuple[Node, Node], bool] = {}

    def proves(self, before: Module, after: Module) -> bool:
        # A piece's results are compared with all NaNs as one, so nothing later may tell them apart.
        minds_nans = self._budget.floats == "ieee" and any(map(tells_nans_apart, before.entry.nodes()))
        return not minds_nans and self._proved_equal(before.entry) == after.entry

    def _proved_equal(self, old: Computation) -> Computation | None:
        """What the pass made of a computation, if that is proved equal to it."""
        if old not in self._computations:
            self._computations[old] = self._followed(old, self._offers[old]) if old in self._offers else old
        return self._computations[old]

    def _followed(self, old: Computation, offers: Offers) -> Computation | None:
        images: dict[Node, Node] = {}
        for node in old.nodes():
            operands = tuple([in_layout_of(operand, images[operand]) for operand in node.operands])
            attrs = with_callees(node.attrs, lambda callee: self._proved_equal(callee) or callee)
            own = Node(node.op, operands, attrs, node.shape)
            images[node] = offer = offers.get(node, own)
            if offer is not own and ("effect" in node.attrs or not self._are_equal(own, offer)):
                return None
        effects = tuple([images[effect] for effect in old.effects])
        new = Computation(old.parameters, in_layout_of(old.root, images[old.root]), effects)
        # A piece takes a node with a side effect as given, and so would not notice one that an offer brings in.
        return new if {node for node in new.nodes() if "effect" in node.attrs} <= set(effects) else None

    def _are_equal(self, a: Node, b: Node) -> bool:
        stand_ins = {leaf: parameter(number, leaf.shape) for number, leaf in enumerate(_leaves(a, b))}
        piece = substituted([a], stand_ins)[0], substituted([b], stand_ins)[0]
        if piece not in self._pieces:
            before, after = (Module(Computation(tuple(stand_ins.values()), root)) for root in piece)
            self._pieces[piece] = self._checker.proves(before, after, self._budget)
        return self._pieces[piece]


def _leaves(a: Node, b: Node) -> list[Node]:
    """Where the two graphs meet. Newest first, a node is reached only after every user of it."""
    reached_from = {a: {a}, b: {b}}
    pending, leaves, opened = sorted([(-a.serial, a), (-b.serial, b)]), list[Node](), 0
    while pending:
        _, node = heapq.heappop(pending)
        is_given = len(reached_from[node]) == 2 or opened >= _MOST_NODES or node.op == "parameter"
        if (is_given and not is_literal(node)) or "effect" in node.attrs:
            leaves.append(node)
            continue
        opened += 1
        for operand in node.operands:
            if operand not in reached_from:
                heapq.heappush(pending, (-operand.serial, operand))
            reached_from[operand] = reached_from.get(operand, set()) | reached_from[node]
    return leaves
