"""Cutting a counterexample down to the few instructions that differ."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...ir.errors import UnsupportedError
from ...ir.executor import TooLargeError, UndefinedError
from ...ir.graph import Attrs, Module, Node, topological
from ...ir.hlo import parse_hlo
from ...ir.ops import parameter
from ...ir.shapes import Shape, TupleShape, without_layout
from ...ir.symbolic.values import COMMUTATIVE
from ..results import Counterexample
from ..settings import Budget, OutOfTimeError
from .comparison import Judge, clearly_differ
from .graphs import constant_nodes, module_of, substituted
from .pair import SECOND, Array, Inputs, Pair, size_of, walk
from .resizing import smaller_versions
from .search import Witness, counterexample_of, find_witness, tidied

Sides = tuple[Node, Node]
_MOST_CUTS = 6
_MOST_RESIZINGS = 60
_READABLE = 256
_USES_POSITIONS = frozenset({"dynamic-slice", "dynamic-update-slice", "gather", "scatter", "tile", "iota"})
_HAS_OFFSETS = frozenset({"slice", "pad", "convolution", "reduce-window", "select-and-scatter"})
_SHORT = 24
"""In a pair of more instructions than this, equal names are taken to mark nodes that correspond."""


def smallest_pair(counterexample: Counterexample, budget: Budget) -> Counterexample:
    """The smallest modules that were seen to differ in the same way, with inputs of their own.

    The roots move up to the first difference, what the sides compute alike becomes a parameter, and
    sizes shrink. When time runs out, the smallest so far is given.
    """
    if counterexample.after is None or counterexample.difference is None:
        return counterexample
    whole = Pair(parse_hlo(counterexample.before), parse_hlo(counterexample.after))
    output = counterexample.difference.output
    best: tuple[Pair, Witness] | None = None
    with contextlib.suppress(OutOfTimeError, UnsupportedError, TooLargeError, UndefinedError):
        best = _cut(whole, (whole.before[output], whole.after[output]), counterexample.inputs, budget)
        if best is not None:
            for best in _resizings(best[0], budget):  # noqa: B007, B020
                pass
    if best is None:
        return counterexample
    return replace(counterexample_of(*best), holds_over_reals=counterexample.holds_over_reals)


def _cut(whole: Pair, roots: Sides, inputs: Inputs, budget: Budget) -> tuple[Pair, Witness] | None:
    """Tries the earliest corresponding nodes whose values differ, then later ones, and last the roots."""
    candidates = _corresponding(whole, roots)
    alike: dict[Node, Node] = {}
    tried = 0
    for sides, differ in _compared(whole, candidates, inputs, budget):
        if not differ and sides != roots:
            alike[sides[1]] = sides[0]
        elif tried < _MOST_CUTS:
            tried += 1
            if found := _standing_alone(whole, substituted(sides, alike), inputs, budget):
                return found
    return _standing_alone(whole, roots, inputs, budget)


def _corresponding(whole: Pair, roots: Sides) -> list[Sides]:
    """Nodes that play one part in the two programs, earliest first."""
    pending = [roots, *(_namesakes(whole) if len(whole.nodes) > _SHORT else [])]
    position = {node: number for number, node in enumerate(topological([roots[1]]))}
    needed = set(topological([roots[0]]))
    found: dict[Sides, None] = {}
    while pending:
        a, b = sides = pending.pop()
        comparable = a is not b and without_layout(a.shape) == without_layout(b.shape)
        if sides in found or not comparable or a not in needed or b not in position:
            continue
        found[sides] = None
        if (a.op, a.attrs, len(a.operands)) == (b.op, b.attrs, len(b.operands)):
            swapped = a.op in COMMUTATIVE and any(x is y for x, y in zip(a.operands, b.operands[::-1], strict=True))
            operands = list(zip(a.operands, b.operands[:: -1 if swapped else 1], strict=True))
            # Where operands were exchanged, or differ in shape, this very node is what changed.
            if all(x.shape == y.shape and (x is y or x not in b.operands) for x, y in operands):
                pending += operands
    return sorted([sides for sides in found if isinstance(sides[0].shape, Shape)], key=lambda sides: position[sides[1]])


def _namesakes(whole: Pair) -> list[Sides]:
    def named(module: Module) -> dict[str, Node]:
        lines = module.listings[-1].instructions
        adopted = whole.adopt([line.node for line in lines])
        return {line.name: adopted[line.node] for line in lines if line.node in adopted}

    before, after = map(named, whole.modules)
    return [(node, after[name]) for name, node in before.items() if name in after and node.op == after[name].op]


def _compared(whole: Pair, candidates: list[Sides], inputs: Inputs, budget: Budget) -> Iterator[tuple[Sides, bool]]:
    """Each candidate, and whether its values differ. The programs run only as far as is asked."""
    markers = {
        Node("tuple", sides, Attrs(), TupleShape((sides[0].shape, sides[1].shape))): sides for sides in candidates
    }
    values = dict(zip(whole.parameters, inputs, strict=True))
    for node in walk(topological(markers), values, whole.step, whole.parameters):
        budget.check_time()
        if node in markers:
            a, b = values.pop(node)
            rounds_too = whole.work < SECOND // 10
            yield markers[node], clearly_differ(a, b, markers[node][0].array.dtype, budget.floats, rounds_too)


def _standing_alone(whole: Pair, sides: Sequence[Node], inputs: Inputs, budget: Budget) -> tuple[Pair, Witness] | None:
    """The two nodes as modules of their own, fed with the values that they had in the whole."""
    sources = _common_sources(sides)
    pair = _pair_over(sources, sides)
    arrays: list[Array] = [np.array(array) for array in whole.values_of(sources, inputs, budget)]
    judge = Judge(pair, budget)
    for wary in (True, False)[not judge.can_be_wary :]:
        if difference := judge.difference(arrays, wary):
            return pair, tidied(judge, Witness(arrays, difference, wary))
    return None


def _common_sources(sides: Sequence[Node]) -> list[Node]:
    """The last nodes that both sides compute, and the parameters that only one reads. Constants stay in place."""
    left, right = (topological([side]) for side in sides)
    constants = constant_nodes([*left, *right])
    common: Collection[Node] = {node for node in set(left) & set(right) if isinstance(node.shape, Shape)} - constants
    own = topological(sides, common)
    reached = [*sides, *(source for node in own for source in (*node.operands, node))]
    return list(dict.fromkeys(node for node in reached if node in common or node.op == "parameter"))


def _pair_over(sources: Sequence[Node], sides: Sequence[Node]) -> Pair:
    parameters = [parameter(number, node.shape) for number, node in enumerate(sources)]
    a, b = substituted(sides, dict(zip(sources, parameters, strict=True)))
    return Pair(module_of(parameters, [a], "before"), module_of(parameters, [b], "after"))


def _resizings(pair: Pair, budget: Budget) -> Iterator[tuple[Pair, Witness]]:
    """Smaller and smaller versions that still differ."""
    attempts = iter(range(_MOST_RESIZINGS))
    while _sizes_are_incidental(pair):
        count, elements = len(pair.parameters), sum(map(size_of, pair.nodes))
        for nodes in smaller_versions([*pair.parameters, *[module.entry.root for module in pair.modules]]):
            smaller = _pair_over(nodes[:count], nodes[count:])
            if not smaller.same_shapes or sum(map(size_of, smaller.nodes)) >= elements:
                continue
            if next(attempts, None) is None:
                return
            witness = find_witness(smaller, budget, thorough=False)
            if witness and witness.difference:
                pair = smaller
                yield pair, witness
                break
        else:
            return


def _sizes_are_incidental(pair: Pair) -> bool:
    """Offsets worked out for the old sizes would be wrong for new ones, and the pair would show a different fault."""
    ops = {node.op for node in pair.nodes}
    integers = [x.attrs["value"].array for x in pair.nodes if x.op == "constant" and x.array.dtype.is_integer]
    if not ops.isdisjoint(_USES_POSITIONS) and any(array.max(initial=0) > 1 for array in integers):
        return False
    return ops.isdisjoint(_HAS_OFFSETS) or max(map(size_of, pair.nodes)) > _READABLE
