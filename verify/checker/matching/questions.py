"""Asking whether two nodes are equal: in the smallest piece first, and then in ones that look further down."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ....ir.graph import Node
from ....ir.ops.registry import DOMAIN_RULES
from ..context import Context, Effort
from ..pieces.cutting import Cone, piece_of
from ..pieces.deciding import Answer
from ..plain.graphs import domain_of
from .cut_points import CutPoints

NEAR = 48
"""Nodes on each side of a piece, while searching for cut points."""
FAR = 400
"""Nodes on each side of a piece, for a pair that must be equal."""
_RANGE_SEARCH = 8
"""A descent that is made only for integers that look equal: it may find what bounds them."""

LIKELY = Effort(NEAR, (0, 1, _RANGE_SEARCH), share=0.15, most_blind_sums=3)
"""For two nodes that rest on the same cut points."""
UNLIKELY = Effort(NEAR, (0, 1, 1, _RANGE_SEARCH), share=0.03, most_blind_sums=-1)
LOOKALIKE = Effort(NEAR, (0, 1, 1, 1, 2), share=0.05, most_blind_sums=-1)
"""For two nodes with one fingerprint."""
REDUNDANT = UNLIKELY._replace(descents=(0, 2, 1))
NEEDED = Effort(FAR, (0, 1, 1, 2, 4, 16, FAR), share=0.6, most_blind_sums=math.inf, is_patient=True)
"""For a pair without which there is no proof."""
LAST_HOPE = Effort(FAR, (0, FAR), share=0.05, most_blind_sums=-1)
"""For such a pair, when the sweep gave up below it."""


class _Cut(NamedTuple):
    descent: int
    cones: list[Cone]
    opened: set[int]
    """The cut points that are looked into."""


class Questions:
    """Each answer holds wherever the preds in `domains`, which are requirements of `before`, are true."""

    def __init__(self, context: Context, cut_points: CutPoints, domains: Collection[Node]) -> None:
        self._context, self._cut_points, self._domains = context, cut_points, domains

    def ask(
        self, before: Node, after: Node, effort: Effort, assumed: Sequence[Node] = (), is_result: bool = False
    ) -> Answer:
        """Nothing uses a result, so in one all NaNs are the same."""
        context = self._context
        if context.numbering.values[before] == context.numbering.values[after] and before.shape == after.shape:
            return Answer.EQUAL
        # What lies below the cut points may rule out the inputs that stood in the way.
        tries_every_cut = effort is NEEDED and context.is_small
        outcome = Answer.NOT_TRIED
        for cut in self._cuts(before, after, effort):
            if cut.descent == _RANGE_SEARCH and (outcome is Answer.NOT_TRIED or after.array.dtype.is_float):
                break
            answer = self._decide(before, after, cut, effort, assumed, context.minds_nans and not is_result)
            if answer is Answer.EQUAL:
                return answer
            if tries_every_cut or answer is Answer.NOT_PROVED:
                outcome = answer
            elif answer is Answer.ROUNDED_DIFFERENTLY and effort is NEEDED:
                effort = UNLIKELY
            elif answer is not Answer.NOT_TRIED:  # a larger piece would fare no better
                return answer
        return outcome

    def are_equal_over_reals(self, before: Node, after: Node) -> bool:
        cones = [self._cut_points.cone(root, NEAR) for root in (before, after)]
        piece = piece_of([before, after], cones, self._context.numbering)
        return self._context.decide(piece, LIKELY, "real") is Answer.EQUAL

    def _cuts(self, before: Node, after: Node, effort: Effort) -> Iterator[_Cut]:
        cut_points, opened = self._cut_points, set[int]()
        cones = [cut_points.cone(root, effort.most_nodes) for root in (before, after)]
        for descent in effort.descents:
            levels = 0
            while levels < descent and (deeper := cut_points.to_open(cones, opened)):
                opened |= deeper
                cones = [cut_points.cone(root, effort.most_nodes, opened) for root in (before, after)]
                levels += 1
            if levels or not descent:
                yield _Cut(descent, cones, opened)

    def _decide(
        self, before: Node, after: Node, cut: _Cut, effort: Effort, assumed: Sequence[Node], minds_nans: bool
    ) -> Answer:
        premises = list(dict.fromkeys([*assumed, *self._domains_in(cut.cones[0])]))
        cones = [*cut.cones, *[self._cut_points.cone(premise, effort.most_nodes, cut.opened) for premise in premises]]
        piece = piece_of([before, after, *premises], cones, self._context.numbering)
        return self._context.decide(piece._replace(minds_nans=minds_nans), effort)

    def _domains_in(self, cone: Cone) -> list[Node]:
        partial = sorted((node for node in cone.inside if node.op in DOMAIN_RULES), key=lambda node: node.serial)
        return [domain for domain in map(domain_of, partial) if domain in self._domains]
