"""Two programs over the same inputs, run so that what they have in common runs once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from ...ir.executor import UndefinedError, evaluate_nodes
from ...ir.executor.limits import MAX_ITERATIONS
from ...ir.executor.table import Array
from ...ir.graph import Computation, Module, Node, all_nodes, topological
from ...ir.ops.sources import flat_parameters
from ...ir.rebuilding import inline
from ...ir.shapes import AnyShape, Shape, without_layout
from ...ir.tuples import arguments_for, arrays_of, packed
from ..arrays import Inputs
from ..settings import Budget
from .work import WORK_PER_NODE, iterations_of, size_of, work_of

V = TypeVar("V")
Sides = tuple[Node, Node]
"""A node of the first program, and the one that plays its part in the second."""

_SPARE_ITERATIONS = 300


class AfterUndefinedError(Exception):
    """`before` is defined on these inputs, and `after` is not."""


class Pair:
    """Sizes must be concrete, and the two modules' parameters alike.

    `run` executes the modules as they were written, so no counterexample rests on the inliner.
    Everything else here is of their inlined form, over flat `parameters`, which is for analysis.
    """

    def __init__(self, before: Module, after: Module) -> None:
        self.modules = (before, after)
        self.parameters = flat_parameters(before.entry)
        self.before, self.after = self._inlined_results(before), self._inlined_results(after)
        self.outputs = (*self.before, *self.after)
        self.nodes = topological(self.outputs)
        self.work_done = 0
        """By all who have run the pair so far."""

    def _inlined_results(self, module: Module) -> tuple[Node, ...]:
        arguments = arguments_for(module.entry, self.parameters)
        [root] = inline([module.entry.root], dict(zip(module.entry.parameters, arguments, strict=True)))
        return tuple(arrays_of(root))

    def adopt(self, nodes: Sequence[Node]) -> dict[Node, Node]:
        """The inlined form of each node that is over either module's parameters. Others are left out."""
        arguments = arguments_for(self.modules[0].entry, self.parameters)
        by_signature = {(number, node.shape): node for number, node in enumerate(arguments)}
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
    def has_loops(self) -> bool:
        return any(node.op == "while" for node in self.every_node)

    @cached_property
    def work(self) -> int:
        """Of one trial. Making the inputs and comparing a result take a few passes of their own."""
        return work_of(self.nodes) + sum(4 * size_of(node) + 5 * WORK_PER_NODE for node in self.before)

    @cached_property
    def iterations(self) -> int:
        """An input that makes loops run far longer than their constants suggest is not worth waiting for."""
        return min(_SPARE_ITERATIONS + 4 * iterations_of(self.nodes), MAX_ITERATIONS)

    def step(self, node: Node, operands: Sequence[Any]) -> Any:
        return apply(node, operands, self.iterations)

    def values_of(self, nodes: Sequence[Node], inputs: Inputs, budget: Budget) -> list[Array]:
        """Of inlined nodes."""
        self.work_done += self.work
        return results_of(nodes, dict(zip(self.parameters, inputs, strict=True)), self.step, budget)

    @cached_property
    def _as_written(self) -> tuple[list[Node], list[Node]]:
        before, after = self.modules
        return list(arrays_of(before.entry.root)), list(arrays_of(after.entry.root))

    def run(
        self,
        inputs: Inputs,
        budget: Budget,
        watched: Sequence[Node] = (),
        goes_on: Callable[[list[Array]], bool] = lambda values: True,
    ) -> tuple[list[Array], list[Array]] | None:
        """Each module's results. None if `before` is undefined, or if `goes_on` rejects the `watched` values.

        The watched nodes, which are over the modules' own parameters, are computed first.
        """
        before, after = self._as_written
        first = topological(watched)
        order = [*first, *topological([*before, *after], set(first))]
        supply = iter(inputs)
        arguments = [_grouped(node.shape, supply) for node in self.modules[0].entry.parameters]
        values = {node: arguments[node.attrs["number"]] for node in order if node.op == "parameter"}
        try:
            for done, _ in enumerate(_walk(order, values, self.step, [*before, *after, *watched]), 1):
                budget.check_time()
                if done == len(first) and not goes_on([values[node] for node in watched]):
                    self.work_done += self.work * len(first) // len(order)
                    return None
        except UndefinedError:
            self.work_done += self.work
            # A loop that passed the step limit may yet end, so that is no evidence against `after`.
            if all(node in values for node in before) and not self.has_loops:
                raise AfterUndefinedError from None
            return None
        self.work_done += self.work
        return [values[node] for node in before], [values[node] for node in after]


def _grouped(shape: AnyShape, arrays: Iterator[Array]) -> Any:
    return next(arrays) if isinstance(shape, Shape) else tuple([_grouped(part, arrays) for part in shape.elements])


def apply(node: Node, operands: Sequence[Any], max_iterations: int = MAX_ITERATIONS) -> Any:
    """The executor's value for one node."""
    return evaluate_nodes([node], dict(zip(node.operands, operands, strict=True)), max_iterations)[node]


def results_of(
    nodes: Sequence[Node], values: dict[Node, V], step: Callable[[Node, list[V]], V], budget: Budget
) -> list[V]:
    """What `step` computes for these nodes, from the `values` of their parameters."""
    for _ in _walk(topological(nodes), values, step, nodes):
        budget.check_time()
    return [values[node] for node in nodes]


def _walk(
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


def constant_nodes(ordered: Iterable[Node]) -> set[Node]:
    """Those that depend on no parameter. Operands must come before their users."""
    found: set[Node] = set()
    for node in ordered:
        if node.op != "parameter" and found.issuperset(node.operands):
            found.add(node)
    return found


def module_of(parameters: Sequence[Node], outputs: Sequence[Node], name: str = "module") -> Module:
    return Module(Computation(tuple(parameters), packed(outputs)), name)
