"""Two programs as one graph, so that what they have in common runs once."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from numpy.typing import NDArray

from ...ir.executor import UndefinedError, evaluate_nodes
from ...ir.executor.limits import MAX_ITERATIONS
from ...ir.graph import Module, Node, all_nodes, callees_in, topological
from ...ir.ops.sources import flat_parameters
from ...ir.rebuilding import inline
from ...ir.shapes import leaves, without_layout
from ...ir.tuples import arguments_for, arrays_of
from ..settings import Budget

Array = NDArray[Any]
Inputs = Sequence[Array]
V = TypeVar("V")

# Work is counted in elements passed over, and not in seconds, so that verdicts do not depend on load.
SECOND = 500_000_000
"""About the work that one core does in a second."""
_WORK_PER_NODE = 10_000
_PRODUCTS_PER_UNIT = 100
_ASSUMED_TRIPS = 16
_SPARE_ITERATIONS = 300


class AfterUndefinedError(Exception):
    """`before` is defined on these inputs, and `after` is not."""


def apply(node: Node, operands: Sequence[Any], max_iterations: int = MAX_ITERATIONS) -> Any:
    """The executor's value for one node."""
    return evaluate_nodes([node], dict(zip(node.operands, operands, strict=True)), max_iterations)[node]


def walk(
    order: Sequence[Node], values: dict[Node, V], step: Callable[[Node, list[V]], V], keep: Sequence[Node]
) -> Iterator[Node]:
    """Fill `values` in order, yielding each node. A value is dropped after its last use, unless it is kept."""
    last_user = {operand: node for node in order for operand in node.operands}
    for node in keep:
        last_user.pop(node, None)
    for node in order:
        if node not in values:
            values[node] = step(node, [values[operand] for operand in node.operands])
        for operand in node.operands:
            if last_user.get(operand) is node:
                values.pop(operand, None)
        yield node


def size_of(node: Node) -> int:
    return sum(math.prod(shape.dims) for shape in leaves(node.shape))


def terms_per_element(node: Node) -> int:
    """How many products a dot or a convolution sums, or how many elements a window holds."""
    if node.op == "dot":
        return math.prod(node.operands[0].array.dims[axis] for axis in node.attrs["lhs_contracting"])
    if node.op == "convolution":
        return math.prod(node.operands[1].array.dims[axis] for axis in node.attrs["labels"].kernel[1:])
    return math.prod(node.attrs["window"].size) if node.op == "reduce-window" else 1


def _trips(loop: Node) -> int:
    """A guess from the integers that the loop starts with and tests against."""
    near = [*loop.attrs["condition"].nodes(), loop.operands[0], *loop.operands[0].operands]
    scalars = [x for x in near if x.op == "constant" and x.array.dtype.is_integer and not x.array.dims]
    bounds = [abs(int(x.attrs["value"].array)) for x in scalars]
    return max((bound for bound in bounds if 1 < bound <= MAX_ITERATIONS), default=_ASSUMED_TRIPS)


def _iterations(nodes: Sequence[Node]) -> int:
    total = 0
    for node in nodes:
        inner = sum(_iterations(body.nodes()) for body in callees_in(node.attrs))
        total += _trips(node) * (1 + inner) if node.op == "while" else inner
    return total


def work_of(nodes: Sequence[Node]) -> int:
    """An estimate of what it takes to run these nodes."""
    total = 0
    for node in nodes:
        total += _WORK_PER_NODE
        if node.op in ("dot", "convolution"):
            total += size_of(node) * (1 + terms_per_element(node) // _PRODUCTS_PER_UNIT)
        elif node.op == "while":
            total += _trips(node) * work_of(all_nodes([node.attrs["body"].root, node.attrs["condition"].root]))
        elif node.op == "conditional":
            total += max(work_of(all_nodes([branch.root])) for branch in node.attrs["branches"])
        elif node.op in ("reduce", "sort", "topk"):
            total += size_of(node.operands[0]) * (1 if node.op == "reduce" else 20)
        elif node.op not in ("broadcast", "tuple", "get-tuple-element"):
            total += size_of(node) * terms_per_element(node)
    return total


class Pair:
    """Both sides over the same flat parameters. Sizes must be concrete, and the parameters alike."""

    def __init__(self, before: Module, after: Module, admissible: Node | None = None) -> None:
        self.modules = (before, after)
        self.parameters = flat_parameters(before.entry)
        self._arguments = arguments_for(before.entry, self.parameters)
        self.before, self.after = self._outputs(before), self._outputs(after)
        self.admissible = admissible and self.adopt([admissible])[admissible]
        self.outputs = (*self.before, *self.after)
        self.nodes = topological(self.outputs)

    def _outputs(self, module: Module) -> tuple[Node, ...]:
        arguments = arguments_for(module.entry, self.parameters)
        [root] = inline([module.entry.root], dict(zip(module.entry.parameters, arguments, strict=True)))
        return tuple(arrays_of(root))

    def adopt(self, nodes: Sequence[Node]) -> dict[Node, Node]:
        """Nodes over either module's parameters, as nodes over this pair's. Others are left out."""
        by_signature = {(number, node.shape): node for number, node in enumerate(self._arguments)}
        given: dict[Node, Node] = {}
        foreign: set[Node] = set()
        for node in topological(nodes):
            signature = (node.attrs.get("number", -1), without_layout(node.shape))
            if node.op == "parameter" and signature in by_signature:
                given[node] = by_signature[signature]
            elif node.op == "parameter" or not foreign.isdisjoint(node.operands):
                foreign.add(node)
        own = [node for node in nodes if node not in foreign]
        return dict(zip(own, inline(own, given), strict=True))

    @cached_property
    def same_shapes(self) -> bool:
        return [node.array[:2] for node in self.before] == [node.array[:2] for node in self.after]

    @cached_property
    def every_node(self) -> list[Node]:
        """`nodes`, and those of the computations that they call."""
        return all_nodes(self.outputs)

    @cached_property
    def work(self) -> int:
        """Of one trial: making the inputs, running both sides, and comparing the results."""
        return work_of(self.nodes) + sum(4 * size_of(node) + 5 * _WORK_PER_NODE for node in self.before)

    @cached_property
    def iterations(self) -> int:
        """An input that makes loops run far longer than their constants suggest is not worth waiting for."""
        return min(_SPARE_ITERATIONS + 4 * _iterations(self.nodes), MAX_ITERATIONS)

    def step(self, node: Node, operands: Sequence[Any]) -> Any:
        return apply(node, operands, self.iterations)

    def admits(self, inputs: Inputs) -> bool:
        if self.admissible is None:
            return True
        try:
            return bool(self.values_of([self.admissible], inputs, Budget("ieee", math.inf))[0].all())
        except UndefinedError:
            return False

    def values_of(self, nodes: Sequence[Node], inputs: Inputs, budget: Budget) -> list[Array]:
        values = dict(zip(self.parameters, inputs, strict=True))
        for _ in walk(topological(nodes), values, self.step, nodes):
            budget.check_time()
        return [values[node] for node in nodes]

    def run(
        self,
        inputs: Inputs,
        budget: Budget,
        watched: Sequence[Node] = (),
        goes_on: Callable[[list[Array]], bool] = lambda values: True,
    ) -> tuple[list[Array], list[Array]] | None:
        """Each side's results. None if `before` is undefined, or if `goes_on` rejects the `watched` values."""
        values = dict(zip(self.parameters, inputs, strict=True))
        first = topological(watched)
        order = [*first, *topological(self.outputs, set(first))] if watched else self.nodes
        try:
            for position, _ in enumerate(walk(order, values, self.step, (*self.outputs, *watched)), 1):
                budget.check_time()
                if position == len(first) and not goes_on([values[node] for node in watched]):
                    return None
        except UndefinedError:
            # A loop that passed the step limit may yet end, so that is no evidence against `after`.
            if all(node in values for node in self.before) and all(node.op != "while" for node in self.every_node):
                raise AfterUndefinedError from None
            return None
        return [values[node] for node in self.before], [values[node] for node in self.after]
