"""Guessing which nodes of `before` a new node of `after` may equal. A wrong guess only costs time."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterator
from functools import cached_property

from ....ir.graph import Node
from ....ir.ops.elementwise import ELEMENTWISE
from ..context import Context, Effort
from ..pieces.cutting import Cone
from ..plain.promises import claim_of, is_about_data
from .cut_points import CutPoints
from .questions import LIKELY, LOOKALIKE, NEAR, REDUNDANT, UNLIKELY

MOST_CANDIDATES = 16
MOST_UNLIKELY_CANDIDATES = 2


class Candidates:
    def __init__(self, context: Context, cut_points: CutPoints) -> None:
        self._context, self._cut_points = context, cut_points

    def for_array(self, node: Node, cone: Cone) -> Iterator[tuple[Node, Effort]]:
        """First the nodes of its shape that rest on the same cut points; then lookalikes; then the nearest others."""
        cut_points, inputs = self._cut_points, self._cut_points.cores(cone.leaves)
        alike = (other for other in cut_points.above([*cone.leaves, *cone.inside]) if other.shape == node.shape)
        distances: dict[Node, tuple[int, bool]] = {}
        for candidate in itertools.islice(alike, MOST_CANDIDATES):
            theirs = cut_points.cone(candidate, NEAR)
            if not (one_sided := cut_points.cores(theirs.leaves) ^ inputs):
                yield candidate, LIKELY
            elif not theirs.is_cut_short or candidate.op == node.op:
                distances[candidate] = (len(one_sided), candidate.op != node.op)
        for candidate in self._lookalikes(node):
            distances.pop(candidate, None)
            yield candidate, LOOKALIKE
        for candidate in sorted(distances, key=distances.__getitem__)[:MOST_UNLIKELY_CANDIDATES]:
            yield candidate, UNLIKELY

    def shared_already(self, node: Node, cone: Cone) -> Iterator[tuple[Node, Effort]]:
        """Nodes that both programs have, which this one may compute a second time."""
        alike = (other for other in self._cut_points.shared_near(cone.leaves) if other.shape == node.shape)
        return ((candidate, REDUNDANT) for candidate in itertools.islice(alike, 2 * MOST_UNLIKELY_CANDIDATES))

    def with_same_op(self, node: Node) -> Iterator[Node]:
        """All that have no match yet, the nearest first."""
        cut_points, seen = self._cut_points, set[Node]()
        near = [leaf for operand in node.operands for leaf in cut_points.cone(operand, NEAR).leaves]
        for other in itertools.chain(cut_points.above(near), cut_points.users):
            if other.op == node.op and other not in seen and not cut_points.is_shared(other):
                seen.add(other)
                yield other

    def same_promise(self, promised: Node) -> Node | None:
        """One of its kind whose claim has the same value number. This is a proof, and no guess."""
        return self._promises_by_claim.get(self._claim_value(promised))

    def promises(self, promised: Node) -> list[Node]:
        return list(dict.fromkeys([*self.with_same_op(promised), *self._promises_by_claim.values()]))

    @cached_property
    def _promises_by_claim(self) -> dict[Hashable, Node]:
        promises = (node for node in self._cut_points.users if node.op == "promised")
        return {self._claim_value(x): x for x in promises if is_about_data(x) or not self._cut_points.is_shared(x)}

    def _claim_value(self, promised: Node) -> Hashable:
        claim, numbering = claim_of(promised), self._context.numbering
        numbering.number([claim])
        return promised.attrs["promise"], numbering.values[claim]

    def _lookalikes(self, node: Node) -> list[Node]:
        if node.op not in ELEMENTWISE or (fingerprint := self._context.fingerprints.of(node)) is None:
            return []
        alike = self._by_fingerprint.get((fingerprint, node.shape), [])[:MOST_CANDIDATES]
        return [other for other in alike if not self._cut_points.is_shared(other)][:MOST_UNLIKELY_CANDIDATES]

    @cached_property
    def _by_fingerprint(self) -> dict[Hashable, list[Node]]:
        found: dict[Hashable, list[Node]] = {}
        for node in self._cut_points.users:
            if node.op in ELEMENTWISE and not self._cut_points.is_shared(node):
                found.setdefault((self._context.fingerprints.of(node), node.shape), []).append(node)
        return found
