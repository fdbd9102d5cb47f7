"""Merging one graph into another from the inputs upward. Nodes shown equal become cut points."""

from __future__ import annotations

import itertools
import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ...ir.graph import Node, topological
from ...ir.shapes import Shape
from ..engine.facts import Facts
from ..settings import Budget
from .deciding import Answer, Decider, Effort
from .induction import matching_results
from .loops import Loop, Scopes
from .numbering import Numbering
from .pieces import Cone, cone_of, piece_of
from .plain import TRUE, domain_of, has_elements, results_of, rewrite, tuple_of

NEAR = 48
"""Nodes on each side of a piece, while searching for cut points."""
FAR = 400
"""Nodes on each side of a piece, for a pair that must be equal."""
_SMALL = 12
_SEARCHED_NODES = 160
_MOST_RIVALS = 8
_MOST_UNLIKELY_RIVALS = 2
_MOST_ASSUMED = 24
_HEALS_WITHIN = 2
"""A difference in special values, such as the sign of a zero, vanishes within this many ops or not at all."""
_MOVES = frozenset({"broadcast", "reshape", "transpose", "convert"})
"""Ops that do not count towards that. A conversion may round the difference away."""

_LIKELY = Effort(NEAR, (0, 1), share=0.15, most_blind_sums=3)
_UNLIKELY = Effort(NEAR, (0, 1, 1), share=0.03, most_blind_sums=-1)
_NEEDED = Effort(FAR, (0, 1, 1, 2, 4, 16, FAR), share=0.6, most_blind_sums=math.inf)
_LAST_HOPE = Effort(FAR, (0, FAR), share=0.05, most_blind_sums=-1)


@dataclass
class Context:
    """What the sweeps of one comparison share."""

    numbering: Numbering
    scopes: Scopes
    decider: Decider
    budget: Budget
    facts: Facts
    minds_nans: bool = False
    """Whether either program has an op that can tell one NaN from another."""
    loop_matches: dict[tuple[Node, Node], dict[int, int]] = field(
        default_factory=dict[tuple[Node, Node], dict[int, int]]
    )


class Sweep:
    """`images` gives each node of `after` an equal one, which is a node of `before` wherever one was found.

    All that is found holds wherever the preds in `assumed`, which must be among `before`, are true.
    """

    def __init__(self, context: Context, before: Sequence[Node], after: Sequence[Node], assumed: Sequence[Node] = ()):
        self.context, self._assumed = context, dict.fromkeys(assumed)
        self._values = context.numbering.values
        context.numbering.number([*before, *after, TRUE])
        self._users: dict[Node, list[Node]] = {}
        self._by_core: dict[int, list[Node]] = {}
        self._by_value: dict[object, Node] = {}
        self._heights: dict[int, int] = {}
        for node in topological(before):
            self._register(node)
        self._shared = {self._values[node][0] for node in topological(after)} & self._by_core.keys()
        self._lost: set[Node] = set()
        """Nodes so far above any cut point that no small piece reaches them."""
        self.past_rounding: dict[Node, int] = {}
        """How far each node is above one that is equal to its rival over the reals, but not bit for bit."""
        self.rivals: dict[Node, Node | None] = {}
        """For each image that is not in `before`, the node there that seemed most like it."""
        self.images = rewrite(after, self._merged)

    def _register(self, node: Node) -> None:
        value = self._values[node]
        self._by_core.setdefault(value[0], []).append(node)
        self._by_value.setdefault((value, node.shape), node)
        self._heights.setdefault(value[0], len(self._heights))
        self._users[node] = []
        for operand in node.operands:
            self._users[operand].append(node)

    def is_shared(self, node: Node) -> bool:
        return self._values[node][0] in self._shared

    def _merged(self, node: Node) -> Node:
        value = self.context.numbering.add(node)
        if value[0] in self._by_core:
            self._shared.add(value[0])
            return self._by_value.get((value, node.shape), node)
        self.context.budget.check_time()
        self.rivals[node] = None
        if node.op == "loop":
            return self._merged_loop(node)
        if distances := [self.past_rounding[x] for x in node.operands if x in self.past_rounding]:
            self.past_rounding[node] = max(distances) + (node.op not in _MOVES)
        if not self._lost.isdisjoint(node.operands) or self.past_rounding.get(node, 0) > _HEALS_WITHIN:
            self._lost.add(node)
            return node
        twin = self._equal_array(node) if has_elements(node) else self._same_function(node)
        if twin is None:
            return node
        self._shared.add(self._values[twin][0])
        return twin

    def _cone(self, root: Node, most: int, opened: Iterable[int] = ()) -> Cone:
        values, shared, numbering = self._values, self._shared, self.context.numbering

        def opens(node: Node) -> bool:
            core = values[node][0]
            return core not in shared or core in numbering.formulas or core in numbering.widenings or core in opened

        return cone_of(root, opens, most)

    def _cores(self, nodes: Iterable[Node]) -> set[int]:
        return {self._values[node][0] for node in nodes}

    def _above(self, nodes: Iterable[Node]) -> Iterator[Node]:
        """The unmatched nodes of `before` just above these: nearest first, from the latest of them."""
        formulas = self.context.numbering.formulas
        cores = sorted(self._cores(nodes) & self._shared, key=lambda core: (core in formulas, -self._heights[core]))
        starts = [self._by_core[core][:_SEARCHED_NODES] for core in cores]
        seen: set[Node] = set()
        for start in starts:
            yield from self._unmatched_users(start, seen)
        # A rewrite may reach through a node that both programs keep for another use.
        seen.clear()
        for user in (user for start in starts[:1] for node in start for user in self._users[node][:_MOST_RIVALS]):
            yield from self._unmatched_users([user], seen) if self.is_shared(user) else ()

    def _unmatched_users(self, start: Iterable[Node], seen: set[Node]) -> Iterator[Node]:
        pending = deque(start)
        while pending and len(seen) < _SEARCHED_NODES:
            for user in self._users[pending.popleft()][:_SEARCHED_NODES]:
                if user not in seen and not self.is_shared(user):
                    seen.add(user)
                    pending.append(user)
                    yield user

    def _equal_array(self, node: Node) -> Node | None:
        cone = self._cone(node, NEAR)
        if cone.is_cut_short:
            self._lost.add(node)
            return None
        inputs = self._cores(cone.leaves)
        alike = (other for other in self._above([*cone.leaves, *cone.inside]) if other.shape == node.shape)
        unlikely: dict[Node, tuple[int, bool]] = {}
        for rival in itertools.islice(alike, _MOST_RIVALS):
            if apart := self._cores(self._cone(rival, NEAR).leaves) ^ inputs:
                unlikely[rival] = (len(apart), rival.op != node.op)
                continue
            answer = self._answer(rival, node, _UNLIKELY if node in self.past_rounding else _LIKELY)
            if answer is Answer.EQUAL:
                return rival
            self.rivals[node] = self.rivals[node] or rival
            if self._is_equal_over_reals(rival, node):
                self.rivals[node] = rival
                self.past_rounding.setdefault(node, _HEALS_WITHIN * (answer is Answer.ROUNDED_DIFFERENTLY))
                return None
        self.rivals[node] = self.rivals[node] or next((rival for rival in unlikely if rival.op == node.op), None)
        long_shots = sorted(unlikely, key=unlikely.__getitem__)[:_MOST_UNLIKELY_RIVALS]
        return next((rival for rival in long_shots if self._answer(rival, node, _UNLIKELY) is Answer.EQUAL), None)

    def _is_equal_over_reals(self, before: Node, after: Node) -> bool:
        context, cones = self.context, [self._cone(before, NEAR), self._cone(after, NEAR)]
        if context.budget.floats == "real" or not after.array.dtype.is_float:
            return False
        piece, budget = piece_of([before, after], cones, context.numbering), replace(context.budget, floats="real")
        return context.decider.decide(piece, context.facts, budget, _LIKELY) is Answer.EQUAL

    def _same_ops(self, node: Node) -> Iterator[Node]:
        near = [leaf for operand in node.operands for leaf in self._cone(operand, NEAR).leaves]
        found = itertools.chain(self._above(near), self._users)
        return iter(dict.fromkeys(other for other in found if other.op == node.op and not self.is_shared(other)))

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

    def _merged_loop(self, node: Node) -> Node:
        results = results_of(node)
        for result in results:
            self.context.numbering.add(result)
        for rival in itertools.islice(self._same_ops(node), _MOST_UNLIKELY_RIVALS):
            self.rivals[node] = self.rivals[node] or rival
            if (rival, node) not in self.context.loop_matches:
                self.context.loop_matches[rival, node] = matching_results(self, Loop.of(rival), Loop.of(node))
            if matches := self.context.loop_matches[rival, node]:
                self._shared.add(self._values[rival][0])
                theirs = results_of(rival)
                for ours, other in matches.items():
                    results[ours] = theirs[other]
                    if (core := self.context.numbering.add(theirs[other])[0]) in self._by_core:
                        self._shared.add(core)
                return tuple_of(results)
        return node

    def again(self, before: Sequence[Node], after: Sequence[Node]) -> Sweep:
        return Sweep(self.context, before, after)

    def equal(self, before: Node, after: Node, is_result: bool = False) -> bool:
        """Whether two arrays of one shape are equal, looking as deep as a piece may go."""
        if after in self.past_rounding and self._cone(after, _SMALL).is_cut_short:
            return False
        is_hopeless = after in self._lost and self._cone(after, _SMALL).is_cut_short
        effort = _LAST_HOPE if is_hopeless or self.past_rounding.get(after, 0) > 0 else _NEEDED
        return self._answer(before, after, effort, is_result=is_result) is Answer.EQUAL

    def implied(self, requirement: Node, assumed: Sequence[Node]) -> bool:
        """Whether a scalar pred is true wherever the `assumed` ones are."""
        if self._values[requirement] in [self._values[other] for other in assumed]:
            return True
        if len(assumed) > _MOST_ASSUMED:
            near = self._above(self._cone(requirement, NEAR).leaves)
            assumed = list(itertools.islice(filter(set(assumed).__contains__, near), _MOST_ASSUMED))
        return self._answer(TRUE, requirement, _NEEDED, assumed) is Answer.EQUAL

    def _answer(
        self, before: Node, after: Node, effort: Effort, assumed: Sequence[Node] = (), is_result: bool = False
    ) -> Answer:
        if self._values[before] == self._values[after] and before.shape == after.shape:
            return Answer.EQUAL
        context, opened, most = self.context, set[int](), effort.most_nodes
        cones = [self._cone(before, most), self._cone(after, most)]
        for count in effort.steps:
            deepened = 0
            while deepened < count and (deeper := self._to_open(cones, opened)):
                opened |= deeper
                cones, deepened = [self._cone(root, most, opened) for root in (before, after)], deepened + 1
            if count and not deepened:
                break
            premises = list(dict.fromkeys([*assumed, *self._domains_in(cones[0])]))
            others = [self._cone(premise, most, opened) for premise in premises]
            piece = piece_of([before, after, *premises], [*cones, *others], context.numbering)
            piece = piece._replace(minds_nans=context.minds_nans and not is_result)
            answer = context.decider.decide(piece, context.facts, context.budget, effort)
            if answer in (Answer.EQUAL, Answer.TOO_HARD):
                return answer
            if answer is Answer.ROUNDED_DIFFERENTLY:
                if effort is not _NEEDED:
                    return answer
                effort = _UNLIKELY
        return Answer.OPEN

    def _domains_in(self, cone: Cone) -> list[Node]:
        tiles = sorted((node for node in cone.inside if node.op == "tile"), key=lambda node: node.serial)
        return [domain for domain in map(domain_of, tiles) if domain in self._assumed]

    def _to_open(self, cones: Sequence[Cone], opened: set[int]) -> set[int]:
        """Cut points that only one side rests on come first, and of those, the ones that may rest on the rest."""
        openable = self._cores(leaf for cone in cones for leaf in cone.leaves if has_elements(leaf)) - opened
        one_sided = self._cores(cones[0].leaves) ^ self._cores(cones[1].leaves)
        return (openable & one_sided) - {min(one_sided, default=0)} or openable & one_sided or openable


def _has_results_with_elements(node: Node) -> bool:
    return not isinstance(node.shape, Shape) and any(map(has_elements, results_of(node)))
