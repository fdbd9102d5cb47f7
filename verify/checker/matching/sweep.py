"""Merging one graph into another from the inputs upward. Nodes shown equal become cut points.

Everything here only chooses which questions to ask. What is merged was proved equal by `deciding`.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from functools import cached_property

from ....ir.graph import Node
from ....ir.ops.elementwise import ELEMENTWISE
from ....ir.shapes import Shape
from ....ir.tuples import tuple_of
from ..context import Context, Effort
from ..pieces.cutting import Cone, piece_of
from ..pieces.deciding import Answer
from ..plain.graphs import TRUE, domain_of, has_elements, results_of, rewrite
from ..plain.loops import Loop
from ..plain.promises import claim_of, kept_if_equal
from .cut_points import Frontier
from .induction import matching_results

NEAR = 48
"""Nodes on each side of a piece, while searching for cut points."""
FAR = 400
"""Nodes on each side of a piece, for a pair that must be equal."""
_SMALL = 12
_MOST_RIVALS = 16
_MOST_UNLIKELY_RIVALS = 2
_MISSES = {Answer.NOT_TRIED: 1, Answer.NOT_PROVED: 8, Answer.TOO_HARD: 8}
"""What a node adds to the count of misses above it, by the dearest way in which a rival failed."""
_MOST_MISSES = 24
_MOST_ASSUMED = 24
_LONG_STEP = 8
_HEALS_WITHIN = 2
"""A difference in special values, such as the sign of a zero, vanishes within this many ops or not at all."""
_MOVES = frozenset({"broadcast", "reshape", "transpose", "convert"})
"""Ops that do not count towards that. A conversion may round the difference away."""

_LIKELY = Effort(NEAR, (0, 1, _LONG_STEP), share=0.15, most_blind_sums=3)
_UNLIKELY = Effort(NEAR, (0, 1, 1, _LONG_STEP), share=0.03, most_blind_sums=-1)
_LOOKALIKE = Effort(NEAR, (0, 1, 1, 1, 2), share=0.05, most_blind_sums=-1)
_REDUNDANT = _UNLIKELY._replace(steps=(0, 2, 1))
_NEEDED = Effort(FAR, (0, 1, 1, 2, 4, 16, FAR), share=0.6, most_blind_sums=math.inf, is_patient=True)
_LAST_HOPE = Effort(FAR, (0, FAR), share=0.05, most_blind_sums=-1)


class Sweep:
    """`images` gives each node of `after` an equal one, which is a node of `before` wherever one was found.

    All that is found holds wherever the preds in `assumed`, which must be among `before`, are true.
    """

    def __init__(self, context: Context, before: Sequence[Node], after: Sequence[Node], assumed: Sequence[Node] = ()):
        self.context, self._assumed, self._values = context, set(assumed), context.numbering.values
        self.frontier = Frontier(context.numbering, [TRUE, *before], after)
        self._lost: set[Node] = set()
        """Nodes so far above any cut point that there is no use in searching."""
        self._misses: dict[Node, int] = {}
        """How much was asked in vain on the way up from the cut points."""
        self.past_rounding: dict[Node, int] = {}
        """How far each node is above one that is equal to its rival over the reals, but not bit for bit."""
        self.rivals: dict[Node, Node | None] = {}
        """For each image that is not in `before`, the node there that seemed most like it."""
        self.images = rewrite(after, self._merged)

    def again(self, before: Sequence[Node], after: Sequence[Node]) -> Sweep:
        return Sweep(self.context, before, after)

    def equal(self, before: Node, after: Node, is_result: bool = False) -> bool:
        """Whether two arrays of one shape are equal, looking as deep as a piece may go."""
        if self.context.is_small:
            return self._answer(before, after, _NEEDED, (), is_result) is Answer.EQUAL
        is_large = self.frontier.cone(after, _SMALL).is_cut_short
        if is_large and after in self.past_rounding:
            return False
        is_hopeless = (is_large and after in self._lost) or self.past_rounding.get(after, 0) > 0
        return self._answer(before, after, _LAST_HOPE if is_hopeless else _NEEDED, (), is_result) is Answer.EQUAL

    def implied(self, requirement: Node, assumed: Sequence[Node]) -> bool:
        """Whether a scalar pred is true wherever the `assumed` ones are."""
        if self._values[requirement] in [self._values[other] for other in assumed]:
            return True
        if len(assumed) > _MOST_ASSUMED:
            near = self.frontier.above(self.frontier.cone(requirement, NEAR).leaves)
            assumed = list(itertools.islice(filter(set(assumed).__contains__, near), _MOST_ASSUMED))
        return self._answer(TRUE, requirement, _NEEDED, assumed) is Answer.EQUAL

    def _merged(self, node: Node) -> Node:
        if image := self.frontier.share(node):
            return image
        self.context.budget.check_time()
        self.rivals[node] = None
        if node.op == "promised":
            return self._justified(node)
        if self._is_lost(node) and node.op != "loop":
            self._lost.add(node)
            return node
        if node.op == "loop":
            return self._merged_loop(node)
        twin = self._equal_array(node) if has_elements(node) else self._same_function(node)
        return (twin and self.frontier.share(twin)) or node

    def _is_lost(self, node: Node) -> bool:
        self._misses[node] = max([self._misses.get(operand, 0) for operand in node.operands], default=0)
        if distances := [self.past_rounding[x] for x in node.operands if x in self.past_rounding]:
            self.past_rounding[node] = max(distances) + (node.op not in _MOVES)
        is_past_hope = self._misses[node] >= _MOST_MISSES or self.past_rounding.get(node, 0) > _HEALS_WITHIN
        return is_past_hope or not self._lost.isdisjoint(node.operands)

    def _equal_array(self, node: Node) -> Node | None:
        cone = self.frontier.cone(node, NEAR)
        if cone.is_cut_short:
            self._lost.add(node)
            return None
        misses = self._misses[node]
        for rival, effort in self._rivals_of(node, cone):
            answer = self._answer(rival, node, _UNLIKELY if node in self.past_rounding else effort)
            if answer is Answer.EQUAL:
                return rival
            self._misses[node] = max(self._misses[node], misses + _MISSES.get(answer, 0))
            if effort is _LIKELY or rival.op == node.op:
                self.rivals[node] = self.rivals[node] or rival
            if effort is _LIKELY and self._is_equal_over_reals(rival, node):
                self.rivals[node] = rival
                self.context.saw_rounding |= answer is Answer.ROUNDED_DIFFERENTLY
                self.past_rounding.setdefault(node, _HEALS_WITHIN * (answer is Answer.ROUNDED_DIFFERENTLY))
                break
        return None

    def _rivals_of(self, node: Node, cone: Cone) -> Iterator[tuple[Node, Effort]]:
        """First the nodes of its shape that rest on the same cut points; then lookalikes; then the nearest others."""
        frontier, inputs = self.frontier, self.frontier.cores(cone.leaves)
        alike = (other for other in frontier.above([*cone.leaves, *cone.inside]) if other.shape == node.shape)
        unlikely: dict[Node, tuple[int, bool]] = {}
        for rival in itertools.islice(alike, _MOST_RIVALS):
            theirs = frontier.cone(rival, NEAR)
            if not (apart := frontier.cores(theirs.leaves) ^ inputs):
                yield rival, _LIKELY
            elif not theirs.is_cut_short or rival.op == node.op:
                unlikely[rival] = (len(apart), rival.op != node.op)
        for rival in self._lookalikes(node):
            unlikely.pop(rival, None)
            yield rival, _LOOKALIKE
        for rival in sorted(unlikely, key=unlikely.__getitem__)[:_MOST_UNLIKELY_RIVALS]:
            yield rival, _UNLIKELY

    def _lookalikes(self, node: Node) -> list[Node]:
        if node.op not in ELEMENTWISE or (key := self.context.fingerprints.of(node)) is None:
            return []
        alike = self._by_fingerprint.get((key, node.shape), [])[:_MOST_RIVALS]
        return [other for other in alike if not self.frontier.is_shared(other)][:_MOST_UNLIKELY_RIVALS]

    @cached_property
    def _by_fingerprint(self) -> dict[object, list[Node]]:
        found: dict[object, list[Node]] = {}
        for node in self.frontier.users:
            if node.op in ELEMENTWISE and not self.frontier.is_shared(node):
                found.setdefault((self.context.fingerprints.of(node), node.shape), []).append(node)
        return found

    def _is_equal_over_reals(self, before: Node, after: Node) -> bool:
        if self.context.budget.floats == "real" or not after.array.dtype.is_float:
            return False
        cones = [self.frontier.cone(root, NEAR) for root in (before, after)]
        piece = piece_of([before, after], cones, self.context.numbering)
        return self.context.decide(piece, _LIKELY, "real") is Answer.EQUAL

    def _same_ops(self, node: Node) -> Iterator[Node]:
        frontier, seen = self.frontier, set[Node]()
        near = [leaf for operand in node.operands for leaf in frontier.cone(operand, NEAR).leaves]
        for other in itertools.chain(frontier.above(near), frontier.users):
            if other.op == node.op and other not in seen and not frontier.is_shared(other):
                seen.add(other)
                yield other

    def _same_function(self, node: Node) -> Node | None:
        """An op whose elements are unknown is equal to the same op on equal operands."""
        if node.op in ("get-tuple-element", "defined") or not node.operands or _has_results_with_elements(node):
            return None
        alike = (other for other in self._same_ops(node) if (other.attrs, other.shape) == (node.attrs, node.shape))
        for rival in itertools.islice(alike, _MOST_UNLIKELY_RIVALS):
            self.rivals[node] = self.rivals[node] or rival
            shapes_agree = [x.shape for x in rival.operands] == [x.shape for x in node.operands]
            if shapes_agree and all(map(self.equal, rival.operands, node.operands)):
                return rival
        return None

    def _justified(self, promised: Node) -> Node:
        """TRUE, or a promise of `before` that implies this one. It is only ever required, so that may stand for it."""
        numbering = self.context.numbering
        if same := self._promises_by_claim.get(self._claim_value(promised)):
            return same
        near = self.frontier.above(self.frontier.cone(promised.operands[0], NEAR).leaves)
        others = dict.fromkeys(node for node in itertools.chain(near, self._promises) if node.op == "promised")
        goals = ((given, goal) for given in (None, *others) if (goal := kept_if_equal(promised, given)))
        for given, goal in itertools.islice(goals, _MOST_RIVALS):
            numbering.number(goal)
            if self.equal(*goal):
                return given or TRUE
        return promised

    @cached_property
    def _promises(self) -> list[Node]:
        return [node for node in self.frontier.users if node.op == "promised"]

    @cached_property
    def _promises_by_claim(self) -> dict[object, Node]:
        return {self._claim_value(promised): promised for promised in self._promises}

    def _claim_value(self, promised: Node) -> object:
        claim = claim_of(promised)
        self.context.numbering.number([claim])
        return self._values[claim]

    def _merged_loop(self, node: Node) -> Node:
        for rival in itertools.islice(self._same_ops(node), _MOST_UNLIKELY_RIVALS):
            self.rivals[node] = self.rivals[node] or rival
            if (rival, node) not in self.context.loop_matches:
                self.context.loop_matches[rival, node] = matching_results(self, Loop.of(rival), Loop.of(node))
            if matches := self.context.loop_matches[rival, node]:
                self.frontier.share(rival)
                theirs = results_of(rival)
                results = [theirs[matches[k]] if k in matches else own for k, own in enumerate(results_of(node))]
                return tuple_of([self.frontier.share(result) or result for result in results])
        return node

    def _answer(
        self, before: Node, after: Node, effort: Effort, assumed: Sequence[Node] = (), is_result: bool = False
    ) -> Answer:
        if self._values[before] == self._values[after] and before.shape == after.shape:
            return Answer.EQUAL
        worst = Answer.NOT_TRIED
        for step, cones, opened in self._cuts(before, after, effort):
            # While searching, a long step pays only for integers that look equal: it may find their range.
            if step == _LONG_STEP and (worst is Answer.NOT_TRIED or after.array.dtype.is_float):
                break
            premises = list(dict.fromkeys([*assumed, *self._domains_in(cones[0])]))
            others = [self.frontier.cone(premise, effort.most_nodes, opened) for premise in premises]
            piece = piece_of([before, after, *premises], [*cones, *others], self.context.numbering)
            answer = self.context.decide(piece._replace(minds_nans=self.context.minds_nans and not is_result), effort)
            if answer is not Answer.EQUAL and effort is _NEEDED and self.context.is_small:
                worst = answer  # what lies below the cut points may rule out the inputs that stood in the way
            elif answer is Answer.ROUNDED_DIFFERENTLY and effort is _NEEDED:
                effort = _UNLIKELY
            elif answer is Answer.NOT_PROVED:
                worst = answer
            elif answer is not Answer.NOT_TRIED:
                return answer
        return worst

    def _cuts(self, before: Node, after: Node, effort: Effort) -> Iterator[tuple[int, list[Cone], set[int]]]:
        """The smallest piece first, and then ones that look below the cut points."""
        frontier, opened = self.frontier, set[int]()
        cones = [frontier.cone(root, effort.most_nodes) for root in (before, after)]
        for count in effort.steps:
            deepened = 0
            while deepened < count and (deeper := frontier.to_open(cones, opened)):
                opened |= deeper
                cones = [frontier.cone(root, effort.most_nodes, opened) for root in (before, after)]
                deepened += 1
            if deepened or not count:
                yield count, cones, opened

    def _domains_in(self, cone: Cone) -> list[Node]:
        tiles = sorted((node for node in cone.inside if node.op == "tile"), key=lambda node: node.serial)
        return [domain for domain in map(domain_of, tiles) if domain in self._assumed]


class RedundancySweep(Sweep):
    """Merges arrays of `after` only into arrays that both graphs have already. The two may swap roles."""

    def _merged(self, node: Node) -> Node:
        if image := self.frontier.share(node):
            return image
        if self._is_lost(node) or not has_elements(node) or self.frontier.cone(node, _SMALL).is_cut_short:
            self._lost.add(node)
            return node
        return super()._merged(node)

    def _rivals_of(self, node: Node, cone: Cone) -> Iterator[tuple[Node, Effort]]:
        alike = (other for other in self.frontier.shared_near(cone.leaves) if other.shape == node.shape)
        return ((rival, _REDUNDANT) for rival in itertools.islice(alike, 2 * _MOST_UNLIKELY_RIVALS))


def _has_results_with_elements(node: Node) -> bool:
    return not isinstance(node.shape, Shape) and any(map(has_elements, results_of(node)))
