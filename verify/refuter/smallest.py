"""Cutting a counterexample down to the few instructions that differ."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ...ir.errors import UnsupportedError
from ...ir.executor import TooLargeError, UndefinedError
from ...ir.graph import Module, Node, topological
from ...ir.hlo import parse_hlo
from ...ir.ops import parameter
from ...ir.rebuilding import substituted
from ...ir.shapes import Shape, without_layout
from ...ir.symbolic.values import COMMUTATIVE
from ..arrays import Inputs
from ..results import Counterexample
from ..settings import Budget, OutOfTimeError
from .comparison import Judge, Witness
from .descent import simplest
from .inputs import Trials
from .pair import Pair, Sides, constant_nodes, module_of
from .resizing import smaller_versions
from .search import counterexample_of, find_witness
from .shrinking import plainest
from .work import SECOND, size_of

Cut = tuple[Pair, Witness]
_AFFORDABLE = SECOND // 4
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
    with contextlib.suppress(OutOfTimeError, UnsupportedError, TooLargeError, UndefinedError):
        if cut := _cut(whole, (whole.before[output], whole.after[output]), counterexample.inputs, budget):
            cut = simplest(cut, _smaller_pairs, partial(_refuted, budget=budget), _MOST_RESIZINGS)
            return replace(counterexample_of(*cut), holds_over_reals=counterexample.holds_over_reals)
    return counterexample


def _cut(whole: Pair, roots: Sides, inputs: Inputs, budget: Budget) -> Cut | None:
    """The earliest corresponding nodes that differ, once those that agree are taken as one."""
    partners = _corresponding(whole, roots)
    images: dict[Node, Node] = {}
    agreeing: set[tuple[Node, ...]] = set()
    for node in topological([roots[1]]):
        image = images[node] = node.on([images[x] for x in node.operands])
        if partners.get(node, image) is image:
            continue
        sides = (partners[node], image)
        sources = _common_sources(sides)
        pair = _pair_over(sources, sides)
        if pair.outputs not in agreeing and (witness := _witness_within(whole, pair, sources, inputs, budget)):
            return pair, witness
        if whole.work > _AFFORDABLE:
            agreeing.add(pair.outputs)  # the next layer of a network gives the same cut
        images[node] = partners[node]
    sources = _common_sources(roots)
    pair = _pair_over(sources, roots)
    witness = _witness_within(whole, pair, sources, inputs, budget)
    return witness and (pair, witness)


def _witness_within(whole: Pair, cut: Pair, sources: Sequence[Node], inputs: Inputs, budget: Budget) -> Witness | None:
    """The cut is fed the values that it had in the whole. If those are dear, typical ones stand in."""
    if whole.work > _AFFORDABLE:
        # A large program was refuted for more than rounding, so rounding must not be taken for the cause.
        judge, arrays = Judge(cut, replace(budget, floats="real")), Trials(cut, finite=True).typical()
    else:
        judge, arrays = Judge(cut, budget), list(map(np.array, whole.values_of(sources, inputs, budget)))
    witness = judge.witness(arrays)
    return plainest(judge, witness) if witness and witness.difference else None


def _corresponding(whole: Pair, roots: Sides) -> dict[Node, Node]:
    """For nodes of the second program, the node that plays the same part in the first."""
    pending = [*(_namesakes(whole) if len(whole.nodes) > _SHORT else []), roots]
    needed = set(topological([roots[0]]))
    found: dict[Node, Node] = {}
    while pending:
        a, b = pending.pop()
        comparable = a is not b and without_layout(a.shape) == without_layout(b.shape)
        if b in found or not comparable or a not in needed:
            continue
        found[b] = a
        if (a.op, a.attrs, len(a.operands)) == (b.op, b.attrs, len(b.operands)):
            swapped = a.op in COMMUTATIVE and any(x is y for x, y in zip(a.operands, b.operands[::-1], strict=True))
            operands = list(zip(a.operands, b.operands[:: -1 if swapped else 1], strict=True))
            # Where operands were exchanged, or differ in shape, this very node is what changed.
            if all(x.shape == y.shape and (x is y or x not in b.operands) for x, y in operands):
                pending += operands
    return {b: a for b, a in found.items() if isinstance(a.shape, Shape)}


def _namesakes(whole: Pair) -> list[Sides]:
    def named(module: Module) -> dict[str, Node]:
        lines = module.listings[-1].instructions
        adopted = whole.adopt([line.node for line in lines])
        return {line.name: adopted[line.node] for line in lines if line.node in adopted}

    before, after = map(named, whole.modules)
    return [(node, after[name]) for name, node in before.items() if name in after and node.op == after[name].op]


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


def _smaller_pairs(cut: Cut) -> Iterator[Pair]:
    pair = cut[0]
    if not _sizes_are_incidental(pair):
        return
    count, elements = len(pair.parameters), sum(map(size_of, pair.nodes))
    for nodes in smaller_versions([*pair.parameters, *[module.entry.root for module in pair.modules]]):
        smaller = _pair_over(nodes[:count], nodes[count:])
        if smaller.same_shapes and sum(map(size_of, smaller.nodes)) < elements:
            yield smaller


def _refuted(pair: Pair, budget: Budget) -> Cut | None:
    witness = find_witness(pair, budget, in_haste=True)
    return (pair, witness) if witness and witness.difference else None


def _sizes_are_incidental(pair: Pair) -> bool:
    """Offsets worked out for the old sizes would be wrong for new ones, and the pair would show a different fault."""
    ops = {node.op for node in pair.nodes}
    integers = [x.attrs["value"].array for x in pair.nodes if x.op == "constant" and x.array.dtype.is_integer]
    if not ops.isdisjoint(_USES_POSITIONS) and any(array.max(initial=0) > 1 for array in integers):
        return False
    return ops.isdisjoint(_HAS_OFFSETS) or max(map(size_of, pair.nodes)) > _READABLE
