"""Random well-formed modules, made to give rewrites something to fire on."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random
from typing import TypeVar

from ...ir import dtypes
from ...ir.dtypes import DType
from ...ir.graph import Computation, Instruction, Listing, Module, Node, all_nodes, callees_in, topological
from ...ir.ops import parameter
from ...ir.ops.elementwise import UNARY
from ...ir.ops.sources import flat_parameters
from ...ir.rebuilding import substituted
from ...ir.shapes import Shape, leaves
from ...ir.tuples import arguments_for, arrays_of
from ..refuter.pair import module_of
from ..refuter.work import size_of
from .mutants import mutate
from .nodes import MAKERS, random_node
from .operands import COMMON_TYPES

T = TypeVar("T")
Pattern = Callable[[Random], Module | None]
"""Draws a module on which some rewrite fires."""

_MOST_ELEMENTS = 2000
_RARER_TYPES = tuple(map(dtypes.named, ("f16", "bf16", "f64", "s16", "s64", "u16", "u64", "c64")))
_ORDINARY_TYPES = frozenset({*COMMON_TYPES, *_RARER_TYPES, dtypes.c128})
_BASIC_TYPES = (dtypes.f32, dtypes.s32, dtypes.pred)
"""Every op accepts one of these."""
_OFTEN_REWRITTEN = (
    *("broadcast", "transpose", "reshape", "reverse", "slice", "pad", "concatenate", "dynamic-slice", "gather"),
    *("dynamic-update-slice", "dot", "reduce", "convert", "select", "compare", "compare", "compare"),
    *("add", "subtract", "multiply", "divide", "minimum", "maximum"),
)


def random_modules(
    seed: int, patterns: Sequence[Pattern] = (), without: Collection[str] = (), parts: int = 1
) -> Iterator[Module]:
    """An endless, repeatable supply. Every op and every pattern gets its turn.

    Each module has `parts` unrelated results, which spreads the cost of a slow pass.
    """
    rng = Random(seed)
    ops = [op for op in MAKERS if op not in without]
    op_turns, pattern_turns = _in_turn(ops, rng), _in_turn(patterns, rng)
    weights = [4 * _OFTEN_REWRITTEN.count(op) + (1 if op in UNARY else 2) for op in ops]
    turns = itertools.count()
    while True:
        builder = _Builder(rng, lambda: rng.choices(ops, weights)[0], without)
        for turn in itertools.islice(turns, parts):
            builder.start_part()
            pattern = next(pattern_turns)(rng) if patterns and turn % 2 else None
            if pattern is None or not builder.grow_around(pattern):
                builder.grow_chain(next(op_turns))
        yield tidy(builder.outputs)


def _in_turn(items: Sequence[T], rng: Random) -> Iterator[T]:
    while True:
        yield from rng.sample(items, len(items))


class _Builder:
    def __init__(self, rng: Random, draw_op: Callable[[], str], without: Collection[str]) -> None:
        self.rng, self.draw_op, self.without = rng, draw_op, without
        self.numbers = itertools.count()
        self.outputs: list[Node] = []
        self.pool: list[Node] = []
        self.types: Sequence[DType] = COMMON_TYPES

    def start_part(self) -> None:
        self.pool = []
        self.types = (
            COMMON_TYPES if self.rng.random() < 0.85 else [*self.rng.sample(_RARER_TYPES, 2) * 4, *_BASIC_TYPES]
        )

    def new_parameter(self, shape: Shape) -> Node:
        self.pool.insert(0, parameter(next(self.numbers), shape))
        return self.pool[0]

    def _is_wanted(self, node: Node) -> bool:
        is_scalar_pad = node.op == "pad" and not node.array.dims  # which XLA cannot parse
        is_exotic = any(shape.dtype not in _ORDINARY_TYPES for shape in leaves(node.shape))
        return node.op not in self.without and size_of(node) <= _MOST_ELEMENTS and not (is_scalar_pad or is_exotic)

    def add(self, op: str) -> None:
        node = random_node(op, self.rng, self.pool, self.new_parameter, self.types)
        if self._is_wanted(node):
            self._keep(list(arrays_of(node)) if op != "tuple" else node.operands)

    def _keep(self, nodes: Sequence[Node]) -> None:
        """Whatever nothing uses is a result, so that no instruction is dead."""
        used = set(topological(nodes))
        self.outputs = [*(node for node in self.outputs if node not in used), *nodes]
        self.pool += nodes

    def grow_chain(self, op: str) -> None:
        """Many rewrites merge an op with another of its kind, so ops are often repeated."""
        ops = [op, *(self.draw_op() for _ in range(self.rng.randint(0, 4)))]
        for each in self.rng.sample(ops, len(ops)):
            for _ in range(self.rng.choice((1, 1, 2))):
                self.add(each)
        while not self.outputs:
            self.add(self.draw_op())

    def grow_around(self, pattern: Module) -> bool:
        """The pattern or a near miss of it, perhaps with further users."""
        if self.rng.random() < 0.4 and (mutant := mutate(pattern, self.rng)):
            pattern = mutant.module
        entry = pattern.entry
        if not all(map(self._is_wanted, all_nodes([entry.root]))):
            return False
        arguments = arguments_for(entry, [self.new_parameter(node.array) for node in flat_parameters(entry)])
        [root] = substituted([entry.root], dict(zip(entry.parameters, arguments, strict=True)))
        self._keep(list(arrays_of(root)))
        for _ in range(self.rng.choice((0, 0, 1, 2))):
            self.add(self.draw_op())
        return bool(self.outputs)


def tidy(outputs: Sequence[Node]) -> Module:
    """A module with these results, and only the parameters that they use.

    Its names are neutral, so that a pass that works on text meets each opcode only as an opcode.
    """
    used = [node for node in topological(outputs) if node.op == "parameter"]
    parameters = [parameter(number, node.shape) for number, node in enumerate(used)]
    entry = module_of(parameters, substituted(outputs, dict(zip(used, parameters, strict=True)))).entry
    bodies = dict.fromkeys(body for node in all_nodes([entry.root]) for body in callees_in(node.attrs))
    listings = [_listing(f"f{number}", body) for number, body in enumerate(bodies)]
    return Module(entry, "example", (*listings, _listing("main", entry)))


def _listing(name: str, computation: Computation) -> Listing:
    lines = [Instruction(f"v{number}", node) for number, node in enumerate(computation.nodes())]
    return Listing(name, computation, tuple(lines))
