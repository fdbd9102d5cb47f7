"""Merging `after` into `before` from the inputs upward. Nodes shown equal become cut points.

Everything here only chooses which questions to ask. What is merged was proved equal in `pieces`.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from ....ir.graph import Node
from ....ir.shapes import Shape
from ....ir.tuples import tuple_of
from ..context import Context, Effort
from ..pieces.cutting import Cone
from ..pieces.deciding import Answer
from ..plain.graphs import TRUE, has_elements, results_of, rewrite
from ..plain.loops import Loop
from ..plain.promises import ANY_ORDER, kept_if_equal
from .candidates import MOST_CANDIDATES, MOST_UNLIKELY_CANDIDATES, Candidates
from .cut_points import CutPoints
from .induction import matching_results
from .questions import LAST_HOPE, LIKELY, NEAR, NEEDED, UNLIKELY, Questions

_FEW_NODES = 12
"""So few between a node and the cut points that a question about it is always cheap."""
_MISS_COSTS = {Answer.NOT_TRIED: 1, Answer.NOT_PROVED: 8, Answer.TOO_HARD: 8}
"""What a node adds to the count of misses above it, by the dearest way in which a candidate failed."""
_MOST_MISSES = 24
_MOST_ASSUMED = 24
_HEALS_WITHIN = 2
"""A difference in special values, such as the sign of a zero, vanishes within this many ops or not at all."""
_MOVES = frozenset({"broadcast", "reshape", "transpose", "convert"})
"""Ops that do not count towards that. A conversion may round the difference away."""


class Sweep:
    """`images` gives each node of `after` an equal one, which is a node of `before` wherever one was found.

    All that is found holds wherever the preds in `assumed`, which must be among `before`, are true. A node that is
    only ever required, a promise or the end of a loop, may have an image that implies it and is not equal.
    """

    def __init__(self, context: Context, before: Sequence[Node], after: Sequence[Node], assumed: Sequence[Node] = ()):
        self.context = context
        self.cut_points = CutPoints(context.numbering, [TRUE, *before], after, context.budget.floats)
        self._candidates = Candidates(context, self.cut_points)
        self._questions = Questions(context, self.cut_points, set(assumed))
        self._lost: set[Node] = set()
        """Nodes so far above any cut point that there is no use in searching."""
        self._misses: dict[Node, int] = {}
        """How much was asked in vain on the way up from the cut points."""
        self.past_rounding: dict[Node, int] = {}
        """How far each node is above one that is equal to its candidate over the reals, but not bit for bit."""
        self.closest: dict[Node, Node] = {}
        """For an image that is not in `before`, the node there that seemed most like it."""
        self.images = rewrite(after, self._merged)

    def again(self, before: Sequence[Node], after: Sequence[Node]) -> Sweep:
        return Sweep(self.context, before, after)

    def equal(self, before: Node, after: Node, is_result: bool = False) -> bool:
        """Whether two arrays of one shape are proved equal, looking as deep as a piece may go."""
        effort = NEEDED
        if not self.context.is_small:
            is_large = self.cut_points.cone(after, _FEW_NODES).is_cut_short
            if is_large and after in self.past_rounding:
                return False
            if (is_large and after in self._lost) or self.past_rounding.get(after, 0) > 0:
                effort = LAST_HOPE
        return self._questions.ask(before, after, effort, is_result=is_result) is Answer.EQUAL

    def implied(self, requirement: Node, assumed: Sequence[Node]) -> bool:
        """Whether a scalar pred is proved true wherever the `assumed` ones are."""
        values = self.context.numbering.values
        if values[requirement] in [values[other] for other in assumed]:
            return True
        if len(assumed) > _MOST_ASSUMED:
            near = self.cut_points.above(self.cut_points.cone(requirement, NEAR).leaves)
            assumed = list(itertools.islice(filter(set(assumed).__contains__, near), _MOST_ASSUMED))
        return self._questions.ask(TRUE, requirement, NEEDED, assumed) is Answer.EQUAL

    def _merged(self, node: Node) -> Node:
        if image := self.cut_points.share(node):
            return image
        self.context.budget.check_time()
        is_lost = self._is_lost(node)
        if node.op == "loop":
            return self._merged_loop(node)
        if node.op == "promised":
            return self._justification(node) or node
        if is_lost:
            self._lost.add(node)
            return node
        twin = self._equal_array(node) if has_elements(node) else self._same_op_on_equal_operands(node)
        return (twin and self.cut_points.share(twin)) or node

    def _is_lost(self, node: Node) -> bool:
        """This also gives the node its operands' counts of misses, and of ops since a difference in rounding."""
        self._misses[node] = max([self._misses.get(operand, 0) for operand in node.operands], default=0)
        if distances := [self.past_rounding[x] for x in node.operands if x in self.past_rounding]:
            self.past_rounding[node] = max(distances) + (node.op not in _MOVES)
        is_past_hope = self._misses[node] >= _MOST_MISSES or self.past_rounding.get(node, 0) > _HEALS_WITHIN
        return is_past_hope or not self._lost.isdisjoint(node.operands)

    def _equal_array(self, node: Node) -> Node | None:
        cone = self.cut_points.cone(node, NEAR)
        if cone.is_cut_short:
            self._lost.add(node)
            return None
        misses_below = self._misses[node]
        for candidate, effort in self._candidates_for(node, cone):
            answer = self._ask(candidate, node, UNLIKELY if node in self.past_rounding else effort)
            if answer is Answer.EQUAL:
                return candidate
            self._misses[node] = max(self._misses[node], misses_below + _MISS_COSTS.get(answer, 0))
            if effort is LIKELY and self._only_rounds_differently(candidate, node):
                self.closest[node] = candidate
                # Bits that were seen to differ on ordinary inputs will not heal.
                was_seen = answer is Answer.ROUNDED_DIFFERENTLY
                self.context.saw_rounding |= was_seen
                self.past_rounding.setdefault(node, _HEALS_WITHIN if was_seen else 0)
                break
            if effort is LIKELY or candidate.op == node.op:
                self.closest.setdefault(node, candidate)
        return None

    def _candidates_for(self, node: Node, cone: Cone) -> Iterator[tuple[Node, Effort]]:
        return self._candidates.for_array(node, cone)

    def _ask(self, candidate: Node, node: Node, effort: Effort) -> Answer:
        return self._questions.ask(candidate, node, effort)

    def _only_rounds_differently(self, before: Node, after: Node) -> bool:
        may_round = self.context.budget.floats == "ieee" and after.array.dtype.is_float
        return may_round and self._questions.are_equal_over_reals(before, after)

    def _same_op_on_equal_operands(self, node: Node) -> Node | None:
        """For an op whose elements are unknown."""
        if node.op in ("get-tuple-element", "defined") or not node.operands or _has_results_with_elements(node):
            return None
        others = self._candidates.with_same_op(node)
        alike = (other for other in others if (other.attrs, other.shape) == (node.attrs, node.shape))
        for candidate in itertools.islice(alike, MOST_UNLIKELY_CANDIDATES):
            self.closest.setdefault(node, candidate)
            shapes_agree = [x.shape for x in candidate.operands] == [x.shape for x in node.operands]
            if shapes_agree and all(map(self.equal, candidate.operands, node.operands)):
                return candidate
        return None

    def _justification(self, promised: Node) -> Node | None:
        """TRUE, or a promise of `before` that implies this one."""
        if same := self._candidates.same_promise(promised):
            return same
        if promised.attrs["promise"] == ANY_ORDER and (replaced := self._replaced_open_order(promised)):
            return replaced
        givens = (None, *self._candidates.promises(promised))
        goals = ((given, goal) for given in givens if (goal := kept_if_equal(promised, given)))
        for given, goal in itertools.islice(goals, MOST_CANDIDATES):
            self.context.numbering.number(goal)
            if self.equal(*goal):
                return given or TRUE
        return None

    def _replaced_open_order(self, promised: Node) -> Node | None:
        """An op whose order is open may take the place of another, since both are compared in row-major order."""
        free = self.context.scopes.free
        others = (x for x in self._candidates.with_same_op(promised) if x.attrs["promise"] == ANY_ORDER)
        return next((x for x in others if bool(free(x)) == bool(free(promised))), None)

    def _merged_loop(self, node: Node) -> Node:
        known = self.context.loop_matches
        for candidate in itertools.islice(self._candidates.with_same_op(node), MOST_UNLIKELY_CANDIDATES):
            self.closest.setdefault(node, candidate)
            if (candidate, node) not in known:
                known[candidate, node] = matching_results(self, Loop.of(candidate), Loop.of(node))
            if matches := known[candidate, node]:
                self.cut_points.share(candidate)
                theirs = results_of(candidate)
                results = [theirs[matches[k]] if k in matches else own for k, own in enumerate(results_of(node))]
                return tuple_of([self.cut_points.share(result) or result for result in results])
        return node


class RedundancySweep(Sweep):
    """Merges arrays of `after` only into arrays that both graphs have already."""

    def _merged(self, node: Node) -> Node:
        if image := self.cut_points.share(node):
            return image
        if self._is_lost(node) or not has_elements(node) or self.cut_points.cone(node, _FEW_NODES).is_cut_short:
            self._lost.add(node)
            return node
        return super()._merged(node)

    def _candidates_for(self, node: Node, cone: Cone) -> Iterator[tuple[Node, Effort]]:
        return self._candidates.shared_already(node, cone)


class BackwardRedundancySweep(RedundancySweep):
    """Takes the programs in the other order. What replaces a node of the first must be defined wherever that is."""

    def _ask(self, candidate: Node, node: Node, effort: Effort) -> Answer:
        return self._questions.ask(node, candidate, effort)


def _has_results_with_elements(node: Node) -> bool:
    return not isinstance(node.shape, Shape) and any(map(has_elements, results_of(node)))
