"""From a computation as it was written to a plain graph."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce
from typing import NamedTuple

from ....ir.dtypes import pred, s32, s64
from ....ir.graph import Attrs, Computation, Node
from ....ir.ops import constant, make
from ....ir.ops.registry import DOMAIN_RULES, PROMISES
from ....ir.ops.sources import flat_parameters
from ....ir.rebuilding import with_callees, without_bitcast
from ....ir.shapes import AnyShape, Shape, TupleShape, without_layout
from ....ir.tuples import arguments_for, arrays_of, grouped, tuple_of
from ...settings import Budget
from .counting import takes_steps
from .graphs import FIRST_WORLD, TRUE, Program, domain_of, producer, results_of
from .loops import Loop, Scopes, state_variable
from .opaque import (
    STRUCTURAL,
    at_stated_precision,
    finishing,
    is_opaque,
    may_not_finish,
    may_require,
    only_marks_sharding,
    opaque_results,
)
from .promises import TRIP_COUNT, counter_promises, fusion_promises, promises_of, trip_count_promise


class _Outcome(NamedTuple):
    result: Node
    """An array, or a `tuple` node of such results."""
    world: Node
    requirements: tuple[Node, ...]


class _Frame:
    """One run through a computation."""

    def __init__(self, world: Node, depth: int) -> None:
        self.world = world
        self.depth = depth
        """How many loops are around it."""
        self.requirements: list[Node] = []

    def continue_from(self, outcome: _Outcome) -> Node:
        self.world = outcome.world
        self.requirements += outcome.requirements
        return outcome.result


class Inliner:
    """Remembers its work, so that the files of a dump pay only for what is new in them."""

    def __init__(self, budget: Budget, origins: dict[Node, list[Node]] | None = None) -> None:
        self.budget = budget
        self.scopes = Scopes()
        self._origins = origins
        """If given, is filled with the nodes as written that each plain node stands for, innermost first."""
        self._orders: dict[Computation, list[Node]] = {}
        self._calls: dict[tuple[Computation, tuple[Node, ...], Node, int], _Outcome] = {}
        self._attrs: dict[tuple[Attrs, tuple[str, ...]], Attrs] = {}
        self._may_not_finish: dict[tuple[str, Attrs], bool] = {}
        self._ordinary_forms: dict[tuple[str, Attrs, AnyShape], tuple[Attrs, AnyShape] | None] = {}

    def program(self, computation: Computation) -> Program:
        outcome = self._on_own_parameters(computation)
        return Program(tuple(arrays_of(outcome.result)), outcome.world, tuple(dict.fromkeys(outcome.requirements)))

    def _on_own_parameters(self, computation: Computation) -> _Outcome:
        arguments = tuple(arguments_for(computation, flat_parameters(computation)))
        return self._call(computation, arguments, FIRST_WORLD, 0)

    def _call(self, computation: Computation, arguments: tuple[Node, ...], world: Node, depth: int) -> _Outcome:
        key = (computation, arguments, world, depth)
        if key not in self._calls:
            self.budget.check_time()
            self._calls[key] = self._run(computation, arguments, _Frame(world, depth))
        return self._calls[key]

    def _run(self, computation: Computation, arguments: tuple[Node, ...], frame: _Frame) -> _Outcome:
        if computation not in self._orders:
            self._orders[computation] = [node for node in computation.nodes() if node.op != "parameter"]
        images = dict(zip(computation.parameters, arguments, strict=True))
        look_up, forms = images.__getitem__, self._ordinary_forms
        for node in self._orders[computation]:
            operands, key = tuple(map(look_up, node.operands)), (node.op, node.attrs, node.shape)
            try:
                form = forms[key]
            except KeyError:
                form = forms[key] = self._ordinary_form(node)
            images[node] = Node(node.op, operands, *form) if form else self._special(node, operands, frame)
        if self._origins is not None:
            for node, image in images.items():
                for array in arrays_of(image):
                    self._origins.setdefault(array, []).append(node)
        return _Outcome(images[computation.root], frame.world, tuple(frame.requirements))

    def _ordinary_form(self, node: Node) -> tuple[Attrs, AnyShape] | None:
        """The plain attributes and shape of a node that needs no other change, whatever its operands."""
        is_replaced = node.op in STRUCTURAL or node.op == "bitcast" or "extra" in node.attrs or is_opaque(node)
        if may_require(node) or is_replaced or isinstance(node.shape, TupleShape) or may_not_finish(node):
            return None
        return self._plain_attrs(node), without_layout(node.shape)

    def _plain_attrs(self, node: Node, dropped: tuple[str, ...] = ()) -> Attrs:
        if (key := (node.attrs, dropped)) not in self._attrs:
            kept = Attrs({name: value for name, value in node.attrs.items() if name not in dropped})
            self._attrs[key] = with_callees(kept, self._plain_callee)
        return self._attrs[key]

    def _plain_callee(self, callee: Computation) -> Computation:
        """Only a pure, total function of scalars is made plain. Any other equals only itself."""
        if callee.effects or any(not isinstance(node.shape, Shape) or node.shape.dims for node in callee.parameters):
            return callee
        outcome = self._on_own_parameters(callee)
        return callee if outcome.requirements else Computation(flat_parameters(callee), outcome.result)

    def _special(self, node: Node, operands: tuple[Node, ...], frame: _Frame) -> Node:
        if is_opaque(node):
            return operands[0] if only_marks_sharding(node) else self._opaque(node, operands, frame)
        match node.op:
            case "tuple":
                return tuple_of(operands)
            case "get-tuple-element":
                return operands[0].operands[node.attrs["index"]]
            case "copy" | "opt-barrier":
                return operands[0]
            case "call" | "fusion":
                frame.requirements += fusion_promises(node) if node.op == "fusion" else []
                return frame.continue_from(self._call(node.attrs["body"], operands, frame.world, frame.depth))
            case "conditional":
                return self._conditional(node, operands, frame)
            case "while":
                return self._while(node, operands[0], frame)
            case "bitcast":
                return without_bitcast(node, operands[0]) or self._opaque(node, operands, frame)
            case _:
                return self._with_requirements(node, operands, frame)

    def _with_requirements(self, node: Node, operands: tuple[Node, ...], frame: _Frame) -> Node:
        attrs = self._plain_attrs(node, ("extra", *PROMISES.get(node.op, ())))
        plain = Node(node.op, operands, attrs, without_layout(node.shape))
        frame.requirements += promises_of(plain, node.attrs)
        self._require_finishing(node, operands, frame)
        if node.op in DOMAIN_RULES:
            frame.requirements.append(domain_of(plain))
        if "extra" in node.attrs:
            return at_stated_precision(plain, dict(node.attrs["extra"]))
        return grouped(node.shape, iter(results_of(plain)))

    def _opaque(self, node: Node, operands: tuple[Node, ...], frame: _Frame) -> Node:
        arrays = [array for operand in operands for array in arrays_of(operand)]
        world = frame.world if "effect" in node.attrs else None
        self._require_finishing(node, [*arrays, world] if world else arrays, frame)
        results = opaque_results(node, self._plain_attrs(node, ("effect",)), arrays, world)
        if world:
            frame.world = results.pop()
        return grouped(node.shape, iter(results))

    def _require_finishing(self, node: Node, arrays: Sequence[Node], frame: _Frame) -> None:
        if (key := (node.op, node.attrs)) not in self._may_not_finish:
            self._may_not_finish[key] = may_not_finish(node)
        if self._may_not_finish[key]:
            frame.requirements.append(finishing(node, arrays))

    def _conditional(self, node: Node, operands: tuple[Node, ...], frame: _Frame) -> Node:
        """Every branch is a total function, so all can be computed and one selected."""
        choice, *inputs = operands
        branches = zip(node.attrs["branches"], inputs, strict=True)
        *earlier, last = [self._call(branch, (argument,), frame.world, frame.depth) for branch, argument in branches]
        arrays, requirements = [*arrays_of(last.result), last.world], list(last.requirements)
        for number, outcome in reversed(list(enumerate(earlier))):
            is_pred = choice.array.dtype is pred
            taken = choice if is_pred else make("compare", choice, constant(number, s32), direction="EQ")
            pairs = zip([*arrays_of(outcome.result), outcome.world], arrays, strict=True)
            arrays = [ours if ours is theirs else make("select", taken, ours, theirs) for ours, theirs in pairs]
            requirements = [make("select", taken, TRUE, other) for other in requirements]
            requirements += [make("select", taken, own, TRUE) for own in outcome.requirements]
        frame.world = arrays.pop()
        frame.requirements += requirements
        return grouped(node.shape, iter(arrays))

    def _while(self, node: Node, start: Node, frame: _Frame) -> Node:
        condition, body = node.attrs["condition"], node.attrs["body"]
        initials = (*arrays_of(start), frame.world)
        # Negative numbers keep these apart from the variables of a finished loop among the initials.
        variables = tuple([state_variable(frame.depth, ~k, initial.shape) for k, initial in enumerate(initials)])
        state = (grouped(node.shape, iter(variables)),)
        test = self._call(condition, state, variables[-1], frame.depth + 1)
        step = self._call(body, state, test.world, frame.depth + 1)
        loop = Loop(variables, test.result, initials, (*arrays_of(step.result), step.world))
        at_start, at_each_step = counter_promises(node.attrs, start, *state, step.result)
        frame.requirements += at_start
        requirements = self._hoist_promises(loop, [*test.requirements, *step.requirements, *at_each_step], frame)
        *finals, frame.world = self._finals(loop, requirements, node.attrs.get(TRIP_COUNT), frame)
        result = grouped(node.shape, iter(finals))
        if test.requirements or condition.effects:  # the test runs once more than the body
            frame.continue_from(self._call(condition, (result,), frame.world, frame.depth))
        return result

    def _hoist_promises(self, loop: Loop, requirements: list[Node], frame: _Frame) -> list[Node]:
        """A promise that is the same at each step is made once, if there is a step. Gives the other requirements."""
        fixed = [x for x in requirements if x.op == "promised" and self.scopes.free(x).isdisjoint(loop.changing)]
        if fixed:
            runs, *promises = self.scopes.substitute([loop.condition, *fixed], loop.holding(loop.initials))
            frame.requirements += [make("select", runs, promised, TRUE) for promised in promises]
        return [requirement for requirement in requirements if requirement not in fixed]

    def _finals(self, loop: Loop, requirements: list[Node], promised_count: int | None, frame: _Frame) -> list[Node]:
        """The loop's results. That it ends, and meets the requirements at each step, is required of the frame."""
        defined = state_variable(frame.depth, "defined", TRUE.shape)
        still_defined = reduce(partial(make, "and"), [TRUE, *requirements], defined)
        loop = loop.with_variable(len(loop.variables), defined, TRUE, still_defined)
        *finals, ends = self.scopes.results(loop, frame.depth)
        if promised_count is not None and not takes_steps(Loop.of(producer(ends)), self.scopes, promised_count):
            counter = state_variable(frame.depth, "taken", Shape(s64))
            loop = loop.with_variable(0, counter, constant(0, s64), make("add", counter, constant(1, s64)))
            taken, *finals, ends = self.scopes.results(loop, frame.depth)
            frame.requirements.append(trip_count_promise(taken, promised_count))
        frame.requirements.append(ends)
        return finals
