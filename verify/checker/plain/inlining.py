"""From a computation as it was written to a plain graph."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import partial, reduce
from typing import Any, NamedTuple, cast

from ....ir.dtypes import pred, s32, s64
from ....ir.errors import ShapeError
from ....ir.graph import Attrs, Computation, Node
from ....ir.hlo.attributes import ROUNDING_ONLY
from ....ir.ops import constant, make
from ....ir.ops.registry import DOMAIN_RULES, PROMISES, SHAPE_RULES
from ....ir.ops.sources import flat_parameters
from ....ir.rebuilding import with_callees
from ....ir.shapes import AnyShape, Shape, TupleShape, leaves, without_layout
from ....ir.symbolic.dimensions import pick
from ....ir.symbolic.values import Function
from ....ir.tuples import tuple_of
from ...settings import Budget
from .counting import takes_steps
from .graphs import FIRST_WORLD, ORIGINAL_OP, TRUE, Program, domain_of, producer, results_of
from .loops import Loop, Scopes, state_variable
from .promises import TRIP_COUNT, promises_of, trip_count_promise

Tree = Any
"""A plain node, or a tuple of trees."""

_BLIND_TO_LAYOUT = frozenset(
    """all-gather all-reduce all-to-all batch-norm-grad batch-norm-inference batch-norm-training cholesky
    collective-permute elided-constant fft get-dimension-size ragged-dot reduce-scatter rng rng-bit-generator scan
    stochastic-convert triangular-solve""".split()  # noqa: SIM905
)
"""Ops that are not modelled, but that XLA defines by logical indices."""
_STRUCTURAL = frozenset({"tuple", "get-tuple-element", "copy", "opt-barrier", "call", "fusion", "while", "conditional"})


class _Outcome(NamedTuple):
    result: Tree
    world: Node
    requirements: tuple[Node, ...]


class _Frame:
    """One run through a computation."""

    def __init__(self, world: Node, depth: int) -> None:
        self.world, self.depth = world, depth
        self.requirements: list[Node] = []

    def continue_from(self, outcome: _Outcome) -> Tree:
        self.world = outcome.world
        self.requirements += outcome.requirements
        return outcome.result


def _arrays(tree: Tree) -> list[Node]:
    return [node for part in tree for node in _arrays(part)] if type(tree) is tuple else [tree]


def _grouped(shape: AnyShape, arrays: Iterator[Node]) -> Tree:
    return next(arrays) if isinstance(shape, Shape) else tuple([_grouped(part, arrays) for part in shape.elements])


class Inliner:
    """Remembers its work, so that the files of a dump pay only for what is new in them."""

    def __init__(self, budget: Budget, origins: dict[Node, list[Node]] | None = None) -> None:
        self.budget = budget
        self.scopes = Scopes()
        self._origins = origins
        """If given, is filled with the nodes as written that each plain node stands for, innermost first."""
        self._orders: dict[Computation, list[Node]] = {}
        self._calls: dict[tuple[Any, ...], _Outcome] = {}
        self._recipes: dict[tuple[str, Attrs, AnyShape], tuple[Attrs, AnyShape] | None] = {}

    def program(self, computation: Computation) -> Program:
        outcome = self._on_own_parameters(computation)
        return Program(tuple(_arrays(outcome.result)), outcome.world, tuple(dict.fromkeys(outcome.requirements)))

    def _on_own_parameters(self, computation: Computation) -> _Outcome:
        arrays = iter(flat_parameters(computation))
        arguments = tuple([_grouped(node.shape, arrays) for node in computation.parameters])
        return self._call(computation, arguments, FIRST_WORLD, 0)

    def _call(self, computation: Computation, arguments: tuple[Tree, ...], world: Node, depth: int) -> _Outcome:
        key = (computation, arguments, world, depth)
        if key not in self._calls:
            self.budget.check_time()
            self._calls[key] = self._run(computation, arguments, _Frame(world, depth))
        return self._calls[key]

    def _run(self, computation: Computation, arguments: tuple[Tree, ...], frame: _Frame) -> _Outcome:
        if computation not in self._orders:
            self._orders[computation] = [node for node in computation.nodes() if node.op != "parameter"]
        trees = dict(zip(computation.parameters, arguments, strict=True))
        look_up, recipes = trees.__getitem__, self._recipes
        for node in self._orders[computation]:
            operands = tuple(map(look_up, node.operands))
            key = (node.op, node.attrs, node.shape)
            recipe = recipes.get(key) or recipes.setdefault(key, self._recipe(node))
            trees[node] = Node(node.op, operands, *recipe) if recipe else self._special(node, operands, frame)
        if self._origins is not None:
            for node, tree in trees.items():
                for array in _arrays(tree):
                    self._origins.setdefault(array, []).append(node)
        return _Outcome(trees[computation.root], frame.world, tuple(frame.requirements))

    def _recipe(self, node: Node) -> tuple[Attrs, AnyShape] | None:
        """The plain attributes and shape of a node that needs no other change."""
        if node.op in _STRUCTURAL or node.op == "bitcast" or node.op in DOMAIN_RULES or _is_opaque(node):
            return None
        if (
            "extra" in node.attrs
            or isinstance(node.shape, TupleShape)
            or "reducer" in node.attrs
            or node.op in PROMISES
        ):
            return None
        return self._plain_attrs(node.attrs), without_layout(node.shape)

    def _plain_attrs(self, attrs: Attrs, *dropped: str) -> Attrs:
        kept = Attrs({name: value for name, value in attrs.items() if name not in dropped})
        return with_callees(kept, self._plain_callee)

    def _plain_callee(self, value: Computation) -> Computation:
        if value.effects or any(not isinstance(node.shape, Shape) or node.shape.dims for node in value.parameters):
            return value
        result, _, requirements = self._on_own_parameters(value)
        if requirements:
            return value
        parameters = flat_parameters(value)
        return Computation(parameters, tuple_of(_arrays(result)) if type(result) is tuple else result)

    def _special(self, node: Node, operands: tuple[Tree, ...], frame: _Frame) -> Tree:
        if node.attrs.get("custom_call_target") == '"Sharding"' and _keeps_its_operand(node):
            return operands[0]
        if _is_opaque(node):
            return self._opaque(node, operands, frame)
        match node.op:
            case "tuple":
                return operands
            case "get-tuple-element":
                return operands[0][node.attrs["index"]]
            case "copy" | "opt-barrier":
                return operands[0]
            case "call" | "fusion":
                return frame.continue_from(self._call(node.attrs["body"], operands, frame.world, frame.depth))
            case "conditional":
                return self._conditional(node, operands, frame)
            case "while":
                return self._while(node, operands[0], frame)
            case "bitcast":
                return _bitcast(node, operands[0]) or self._opaque(node, operands, frame)
        attrs = self._plain_attrs(node.attrs, "extra", *PROMISES.get(node.op, ()))
        plain = Node(node.op, operands, attrs, without_layout(node.shape))
        frame.requirements += promises_of(plain, node.attrs)
        if node.op in DOMAIN_RULES:
            frame.requirements.append(domain_of(plain))
        if "extra" in node.attrs:
            return _rounded_by(plain, dict(node.attrs["extra"]))
        return _grouped(node.shape, iter(results_of(plain)))

    def _opaque(self, node: Node, operands: tuple[Tree, ...], frame: _Frame) -> Tree:
        given, result = TupleShape(tuple([operand.shape for operand in node.operands])), node.shape
        if not may_see_buffer(node.op):
            given, result = without_layout(given), without_layout(result)
        elif "operand_layout_constraints" in node.attrs:
            given = without_layout(given)
        attrs = Attrs({**self._plain_attrs(node.attrs, "effect"), ORIGINAL_OP: node.op, "its type": (given, result)})
        arrays, shapes = _arrays(operands), list(leaves(without_layout(result)))
        if "effect" in node.attrs:
            arrays.append(frame.world)
            shapes.append(FIRST_WORLD.array)
        results = results_of(Node("opaque", tuple(arrays), attrs, TupleShape(tuple(shapes))))
        if "effect" in node.attrs:
            frame.world = results.pop()
        return _grouped(node.shape, iter(results))

    def _conditional(self, node: Node, operands: tuple[Tree, ...], frame: _Frame) -> Tree:
        """Every branch is a total function, so all can be computed and one selected."""
        choice, *inputs = operands
        branches = zip(node.attrs["branches"], inputs, strict=True)
        *earlier, last = [self._call(branch, (argument,), frame.world, frame.depth) for branch, argument in branches]
        arrays, requirements = [*_arrays(last.result), last.world], list(last.requirements)
        for number, outcome in reversed(list(enumerate(earlier))):
            is_pred = choice.array.dtype is pred
            taken = choice if is_pred else make("compare", choice, constant(number, s32), direction="EQ")
            pairs = zip([*_arrays(outcome.result), outcome.world], arrays, strict=True)
            arrays = [ours if ours is theirs else make("select", taken, ours, theirs) for ours, theirs in pairs]
            requirements = [make("select", taken, TRUE, other) for other in requirements]
            requirements += [make("select", taken, own, TRUE) for own in outcome.requirements]
        frame.world = arrays.pop()
        frame.requirements += requirements
        return _grouped(node.shape, iter(arrays))

    def _while(self, node: Node, start: Tree, frame: _Frame) -> Tree:
        condition, body = node.attrs["condition"], node.attrs["body"]
        initials = (*_arrays(start), frame.world)
        # Negative numbers keep these apart from the variables of a finished loop among the initials.
        variables = tuple([state_variable(frame.depth, ~k, initial.shape) for k, initial in enumerate(initials)])
        state = (_grouped(node.shape, iter(variables)),)
        test = self._call(condition, state, variables[-1], frame.depth + 1)
        step = self._call(body, state, test.world, frame.depth + 1)
        loop = Loop(variables, test.result, initials, (*_arrays(step.result), step.world))
        requirements = self._hoist_promises(loop, [*test.requirements, *step.requirements], frame)
        *finals, frame.world = self._finals(loop, requirements, node.attrs.get(TRIP_COUNT), frame)
        result = _grouped(node.shape, iter(finals))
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


def may_see_buffer(op: str) -> bool:
    """Whether this op of HLO may depend on its operands' layouts and bits, and not only on their elements."""
    return op == "bitcast" or (op not in SHAPE_RULES and op not in _BLIND_TO_LAYOUT)


def _is_opaque(node: Node) -> bool:
    if node.op not in SHAPE_RULES or ("effect" in node.attrs and node.op not in _STRUCTURAL):
        return True
    extra = node.attrs.get("extra", ())
    rounds = isinstance(node.shape, Shape) and node.op not in _STRUCTURAL and node.op != "bitcast"
    return not all(rounds and name in ROUNDING_ONLY and "nibble" not in text.lower() for name, text in extra)


def _keeps_its_operand(node: Node) -> bool:
    shapes = [without_layout(operand.shape) for operand in node.operands]
    return "effect" not in node.attrs and shapes == [without_layout(node.shape)]


def _rounded_by(node: Node, extra: dict[str, str]) -> Node:
    """An op at a stated precision: the usual op, with an unknown function on each operand and on the result."""
    precisions = extra.pop("operand_precision", "").strip("{}").split(",")

    def marked(array: Node, precision: str) -> Node:
        inexact = array.array.dtype.is_inexact
        rounding = Function(f"rounding {precision} {extra}")
        return make("apply", array, function=rounding, dtype=array.array.dtype) if inexact else array

    return marked(node.on(map(marked, node.operands, itertools.cycle(precisions))), "")


def _bitcast(node: Node, array: Node) -> Node | None:
    """The same move by logical indices: into memory order, across, and out of it again."""
    old, new = node.operands[0].shape, cast(Shape, node.shape)
    if not isinstance(old, Shape) or old.dtype.bits != new.dtype.bits:
        return None
    if any(shape.layout and any(shape.layout[1:]) for shape in (old, new)):
        return None
    if old.layout:
        array = make("transpose", array, dimensions=old.major_to_minor)
    if array.array.dims != (stored := pick(new.dims, new.major_to_minor)):
        array = make("reshape", array, dims=stored)
    if new.layout:
        array = make("transpose", array, dimensions=tuple(map(new.major_to_minor.index, range(new.rank))))
    try:
        return array if old.dtype is new.dtype else make("bitcast-convert", array, dtype=new.dtype)
    except ShapeError:
        return None
