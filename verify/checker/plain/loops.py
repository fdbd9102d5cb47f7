"""Loops in plain graphs: building them, and putting values in place of their variables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ....ir.errors import InputError, UnsupportedError
from ....ir.executor import evaluate_nodes
from ....ir.graph import Attrs, Node, topological
from ....ir.ops import constant, make
from ....ir.shapes import AnyShape, TupleShape
from .graphs import results_of

_NONE: frozenset[Node] = frozenset()
_MOST_COUNTER_NODES = 64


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

    def trip_count(self, loop: Loop, most: int) -> int | None:
        """How often the body runs, where constants alone decide that and it is at most `most`."""
        nexts = dict(zip(loop.variables, loop.nexts, strict=True))
        counters = set(self.free(loop.condition)) & nexts.keys()
        while more := {v for counter in counters for v in self.free(nexts[counter]) if v in nexts} - counters:
            counters |= more
        starts = {v: start for v, start in zip(loop.variables, loop.initials, strict=True) if v in counters}
        steps = [loop.condition, *[nexts[counter] for counter in counters]]
        nodes = topological([*steps, *starts.values()])
        # Floats are left alone: the float model may allow them other values than the executor's.
        if len(nodes) > _MOST_COUNTER_NODES or not all(map(_is_exact_scalar, nodes)):
            return None
        try:
            found = evaluate_nodes(starts.values(), {})
            state = {counter: found[start] for counter, start in starts.items()}
            for count in range(most + 1):
                found = evaluate_nodes(steps, state)
                if not found[loop.condition]:
                    return count
                state = {counter: found[nexts[counter]] for counter in counters}
        except (InputError, UnsupportedError):
            pass
        return None

    def with_one_counter(self, loop: Loop) -> list[Node] | None:
        """The loop's results, with each integer that grows by a fixed step computed from the number of steps."""
        steps: dict[Node, Node] = {}
        for variable, following in zip(loop.variables, loop.nexts, strict=True):
            is_sum = following.op == "add" and variable in following.operands
            if is_sum and variable.array.dtype.is_integer and not variable.array.dims:
                step = following.operands[following.operands[0] is variable]
                if self.free(step).isdisjoint(loop.variables):
                    steps[variable] = step
        if not steps:
            return None
        scope, starts = loop.variables[0].attrs["scope"], dict(zip(loop.variables, loop.initials, strict=True))
        counters = {v.shape: state_variable(scope, "steps", v.shape) for v in steps}

        def counted(counts: Mapping[AnyShape, Node]) -> dict[Node, Node]:
            return {v: make("add", starts[v], make("multiply", step, counts[v.shape])) for v, step in steps.items()}

        kept = {v: following for v, following in zip(loop.variables, loop.nexts, strict=True) if v not in steps}
        condition, *nexts = self.substitute([loop.condition, *kept.values()], counted(counters))
        zeros = [constant(0, counter.array.dtype) for counter in counters.values()]
        ticks = [make("add", counter, constant(1, counter.array.dtype)) for counter in counters.values()]
        variables = (*counters.values(), *kept)
        node = Loop(variables, condition, (*zeros, *map(starts.__getitem__, kept)), (*ticks, *nexts)).close()
        finals = dict(zip(variables, results_of(node), strict=True))
        finals |= counted({shape: finals[counter] for shape, counter in counters.items()})
        return [finals[variable] for variable in loop.variables]

    def body_size(self, loop: Loop) -> int:
        return sum(1 for node in topological(loop.nexts) if not self.free(node).isdisjoint(loop.variables))

    def unrolled(self, loop: Loop, count: int) -> list[Node]:
        state = list(loop.initials)
        for _ in range(count):
            state = self.substitute(loop.nexts, dict(zip(loop.variables, state, strict=True)))
        return state

    def stopped_early(self, loop: Loop, count: int) -> tuple[list[Node], Node]:
        """The state after at most `count` steps, and whether the loop would go on from there."""
        state = list(loop.initials)
        for _ in range(count):
            goes_on, *nexts = self.substitute(
                [loop.condition, *loop.nexts], dict(zip(loop.variables, state, strict=True))
            )
            state = [make("select", goes_on, new, old) for new, old in zip(nexts, state, strict=True)]
        return state, self.substitute([loop.condition], dict(zip(loop.variables, state, strict=True)))[0]


def _is_exact_scalar(node: Node) -> bool:
    if isinstance(node.shape, TupleShape):
        return False
    return (node.shape.dtype.is_integer or node.shape.dtype.is_pred) and set(node.shape.dims) <= {1}
