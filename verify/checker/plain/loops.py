"""Loops in plain graphs: building them, and putting values in place of their variables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ....ir.graph import Attrs, Node, topological
from ....ir.shapes import AnyShape, TupleShape
from .graphs import results_of

_NONE: frozenset[Node] = frozenset()


def state_variable(scope: object, number: object, shape: AnyShape) -> Node:
    """`scope` is a loop's depth of nesting, so that corresponding loops tend to share their variables."""
    return Node("state", (), Attrs(scope=scope, number=number), shape)


class Loop(NamedTuple):
    """The last variable is a pred that ends up true exactly when the loop ends and all its steps are defined."""

    variables: tuple[Node, ...]
    condition: Node
    initials: tuple[Node, ...]
    nexts: tuple[Node, ...]

    @staticmethod
    def of(node: Node) -> Loop:
        variables = node.attrs["variables"]
        count = len(variables)
        return Loop(variables, node.operands[0], node.operands[1 : 1 + count], node.operands[1 + count :])

    def holding(self, values: Sequence[Node]) -> dict[Node, Node]:
        """Each variable, with its value among these."""
        return dict(zip(self.variables, values, strict=True))

    @property
    def changing(self) -> list[Node]:
        """The variables that may not keep their initial values."""
        steps = zip(self.variables, self.initials, self.nexts, strict=True)
        return [variable for variable, initial, following in steps if following not in (variable, initial)]

    def with_variable(self, place: int, variable: Node, initial: Node, following: Node) -> Loop:
        def put(node: Node, nodes: tuple[Node, ...]) -> tuple[Node, ...]:
            return (*nodes[:place], node, *nodes[place:])

        return Loop(
            put(variable, self.variables), self.condition, put(initial, self.initials), put(following, self.nexts)
        )

    def close(self) -> Node:
        shape = TupleShape(tuple([variable.shape for variable in self.variables]))
        return Node("loop", (self.condition, *self.initials, *self.nexts), Attrs(variables=self.variables), shape)


class Scopes:
    """Knows which state variables are free in each node."""

    def __init__(self) -> None:
        self._free: dict[Node, frozenset[Node]] = {}
        self.sources: dict[Node, Node] = {}
        """For a node that a substitution made, the node that it was made from."""

    def free(self, root: Node) -> frozenset[Node]:
        for node in topological([root], self._free):
            free = _NONE.union(*[self._free[operand] for operand in node.operands])
            if node.op == "loop":
                loop = Loop.of(node)
                free = free.difference(loop.variables).union(*[self._free[start] for start in loop.initials])
            self._free[node] = frozenset([node]) if node.op == "state" else free or _NONE
        return self._free[root]

    def substitute(self, roots: Sequence[Node], values: Mapping[Node, Node]) -> list[Node]:
        """The values' own free variables must not be ones that a loop inside `roots` binds."""
        images = dict(values)
        pending = list(roots)
        while pending:
            node = pending[-1]
            if node in images or self.free(node).isdisjoint(values):
                images.setdefault(pending.pop(), node)
            elif node.op == "loop" and not values.keys().isdisjoint(node.attrs["variables"]):
                images[pending.pop()] = self._around_own_variables(Loop.of(node), values)
            elif waiting := [operand for operand in node.operands if operand not in images]:
                pending += waiting
            else:
                images[pending.pop()] = node.on([images[operand] for operand in node.operands])
                self.sources.setdefault(images[node], node)
        return [images[root] for root in roots]

    def _around_own_variables(self, loop: Loop, values: Mapping[Node, Node]) -> Node:
        outer = {variable: value for variable, value in values.items() if variable not in loop.variables}
        condition, *nexts = self.substitute([loop.condition, *loop.nexts], outer)
        return Loop(loop.variables, condition, tuple(self.substitute(loop.initials, values)), tuple(nexts)).close()

    def results(self, loop: Loop, scope: int) -> list[Node]:
        """The final value of each variable. Those that never change are taken out of the loop."""
        changing, starts, nexts = loop.changing, loop.holding(loop.initials), loop.holding(loop.nexts)
        renamed: dict[Node, Node] = {}
        counts: Counter[AnyShape] = Counter()
        for variable in changing:
            # Numbered by shape, so that most changes to the rest of the state keep the name.
            renamed[variable] = state_variable(scope, counts[variable.shape], variable.shape)
            counts[variable.shape] += 1
        condition, *steps = self.substitute([loop.condition, *[nexts[x] for x in changing]], starts | renamed)
        smaller = Loop(tuple(renamed.values()), condition, tuple([starts[x] for x in changing]), tuple(steps))
        finals = starts | dict(zip(changing, results_of(smaller.close()), strict=True))
        return [finals[variable] for variable in loop.variables]
