"""Which nodes two graphs are known to share, and what lies just above those in the first."""

from __future__ import annotations

from collections import deque
from collections.abc import Container, Iterable, Iterator, Sequence

from ....ir.graph import Node, topological
from ...settings import Floats
from ..numbering.values import Numbering
from ..pieces.cutting import Cone, cone_of
from ..plain.graphs import has_elements

_SEARCHED_NODES = 160
"""In one search upward from some cut points."""
_MOST_DETOURS = 8
"""The shared users of a cut point that such a search passes through."""


class CutPoints:
    """Sharing is by core: a node is shared if the other graph has any view of the same elements."""

    def __init__(self, numbering: Numbering, before: Sequence[Node], after: Sequence[Node], floats: Floats) -> None:
        self._numbering, self._values = numbering, numbering.values
        self._infinities = numbering.infinities if floats == "real" else set[int]()
        """Over the reals a cut point is taken to be finite, so these are none."""
        self.users: dict[Node, list[Node]] = {}
        """The users of each node of `before`. The nodes come operands first."""
        self._by_core: dict[int, list[Node]] = {}
        self._by_value: dict[object, Node] = {}
        for node in topological(before):
            value = numbering.add(node)
            self._by_core.setdefault(value[0], []).append(node)
            self._by_value.setdefault((value, node.shape), node)
            self.users[node] = []
            for operand in node.operands:
                self.users[operand].append(node)
        self._heights = {core: height for height, core in enumerate(self._by_core)}
        self._shared = {numbering.add(node)[0] for node in topological(after)} & self._by_core.keys()

    def share(self, node: Node) -> Node | None:
        """Record that `after` has this node. Gives what stands for it, if `before` has its core too."""
        value = self._numbering.add(node)
        if value[0] not in self._by_core:
            return None
        self._shared.add(value[0])
        return self._by_value.get((value, node.shape), node)

    def is_shared(self, node: Node) -> bool:
        return self._values[node][0] in self._shared

    def cores(self, nodes: Iterable[Node]) -> set[int]:
        return {self._values[node][0] for node in nodes}

    def cone(self, root: Node, most: int, opened: Container[int] = ()) -> Cone:
        """What lies between `root` and the shared cores, other than the `opened` ones."""
        values, shared, numbering = self._values, self._shared, self._numbering

        def opens(node: Node) -> bool:
            core = values[node][0]
            is_telling = core in numbering.formulas or core in numbering.widenings or core in self._infinities
            return is_telling or core not in shared or core in opened

        return cone_of(root, opens, most)

    def to_open(self, cones: Sequence[Cone], opened: set[int]) -> set[int]:
        """The cut points to look below next: first those that may bring the two sides to rest on the same ones."""
        leaves = [leaf for cone in cones for leaf in cone.leaves if has_elements(leaf)]
        openable = self.cores(leaves) - opened
        one_sided = self.cores(cones[0].leaves) ^ self.cores(cones[1].leaves)
        # Cores are numbered as they are met, so the earliest cannot be made from the others.
        all_but_earliest = one_sided - {min(one_sided, default=0)}
        users = self.cores(leaf for leaf in leaves if not one_sided.isdisjoint(self.cores(leaf.operands)))
        for choice in (all_but_earliest, users - one_sided, one_sided):
            if chosen := openable & choice:
                return chosen
        return openable

    def above(self, nodes: Iterable[Node]) -> Iterator[Node]:
        """The unshared nodes of `before` just above these: nearest first, from the latest of them."""
        formulas = self._numbering.formulas
        cores = sorted(self.cores(nodes) & self._shared, key=lambda core: (core in formulas, -self._heights[core]))
        starts = [self._by_core[core][:_SEARCHED_NODES] for core in cores]
        seen: set[Node] = set()
        for start in starts:
            yield from self._unshared_users(start, seen)
        # A rewrite may reach through a node that both programs keep for another use.
        seen.clear()
        for user in (user for start in starts[:1] for node in start for user in self.users[node][:_MOST_DETOURS]):
            if self.is_shared(user):
                yield from self._unshared_users([user], seen)

    def shared_near(self, leaves: Sequence[Node]) -> Iterator[Node]:
        """Nodes that both graphs have: these, and those that are made directly from them."""
        leaves = [leaf for leaf in leaves if self.is_shared(leaf)]
        yield from leaves
        for leaf in sorted(leaves, key=lambda leaf: -self._heights[self._values[leaf][0]]):
            yield from filter(self.is_shared, self.users.get(leaf, [])[:_MOST_DETOURS])

    def _unshared_users(self, start: Iterable[Node], seen: set[Node]) -> Iterator[Node]:
        pending = deque(start)
        while pending and len(seen) < _SEARCHED_NODES:
            for user in self.users[pending.popleft()][:_SEARCHED_NODES]:
                if user not in seen and not self.is_shared(user):
                    seen.add(user)
                    pending.append(user)
                    yield user
