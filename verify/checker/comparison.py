"""Comparing two plain programs."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable
from typing import Any

from ...ir.graph import Attrs, Computation, Node, callees_in, topological
from ...ir.ops import make
from ...ir.rebuilding import with_callees
from ...ir.shapes import Shape
from ...ir.tuples import tuple_of
from .matching.context import Context
from .matching.sweep import RedundancySweep, Sweep
from .numbering.values import is_concrete
from .plain.graphs import TRUE, Program, rewrite
from .plain.loops import Loop
from .rewrites.composites import written_out
from .rewrites.constants import closed_nodes, folded, on_scalars
from .rewrites.narrow_floats import in_f32, narrowed
from .rewrites.sorts import as_exchanges

MOST_UNROLLED_STEPS = 64
"""A loop that constants stop within this many steps may be written out."""
_MOST_UNROLLED_NODES = 100_000
_MOST_FUNCTION_PAIRS = 64
_MOST_SMALL_NODES = 100
_MOST_REDUCED_FLOATS = 64
_GUARDED_STEPS = (2, 4, 8, 16)


class Comparison:
    """Rewrites both programs to equal ones that are more alike, and then sweeps them."""

    def __init__(self, context: Context, before: Program, after: Program, is_whole: bool = True) -> None:
        self._context, self._is_whole = context, is_whole
        self.programs = [before, after]
        self.sources: dict[Node, Node] = {}
        """For a node that was rewritten, the node that it was."""
        self._opens_ties = False
        """Whether `after` has a sort that is not stable, and `before` has none."""
        self.sweep: Sweep | None = None
        self.unproved: list[tuple[Node, Node]] = []
        """Pairs of results, or of worlds, that were not shown equal."""
        self.unmet: list[Node] = []
        """What `after` requires to be defined and to end, and `before` was not shown to ensure."""

    def holds(self) -> bool:
        if self._have_same_values():
            return True
        self._prepare()
        if self._sweeps_equal():
            return True
        assert self.sweep
        if self.sweep.past_rounding and not self._context.is_small:
            return False
        first = self.programs, self.sweep, self.unproved, self.unmet
        for rewrites in (self._drop_redundancy, self._merge_counters, self._unroll_loops, self._write_out_sorts):
            self.programs = first[0][:]
            if rewrites() and self._sweeps_equal():
                return True
        self.programs, self.sweep, self.unproved, self.unmet = first
        return False

    def _have_same_values(self) -> bool:
        before, after = self.programs
        numbering = self._context.numbering
        numbering.number([*before.roots, *after.roots])

        def values(nodes: Iterable[Node]) -> list[Any]:
            return [numbering.values[node] for node in nodes]

        same_results = values([*before.results, before.world]) == values([*after.results, after.world])
        return same_results and set(values(after.requirements)) <= set(values(before.requirements))

    def _sweeps_equal(self) -> bool:
        before, after = self.programs
        self.sweep = sweep = Sweep(self._context, before.roots, after.roots, before.requirements)
        self.sources.update({image: node for node, image in sweep.images.items() if image not in sweep.frontier.users})
        after = after.through(sweep.images)
        pairs = zip((*before.results, before.world), (*after.results, after.world), strict=True)
        self.unproved = list(itertools.islice((pair for pair in pairs if not sweep.equal(*pair, self._is_whole)), 1))
        required = () if self.unproved else set(after.requirements).difference(before.requirements)
        self.unmet = [
            node for node in after.requirements if node in required and not sweep.implied(node, before.requirements)
        ]
        return not self.unproved and not self.unmet

    def _nodes(self, side: int) -> list[Node]:
        return topological(self.programs[side].roots)

    def _rewrite(self, side: int, change: Callable[[Node], Node]) -> bool:
        old = self.programs[side]
        images = rewrite(old.roots, change)
        self.sources.update({image: node for node, image in images.items() if image is not node})
        self.programs[side] = old.through(images)
        return self.programs[side] != old

    def _rewrite_both(self, change: Callable[[Node], Node]) -> bool:
        return self._rewrite(0, change) | self._rewrite(1, change)

    def _prepare(self) -> None:
        nodes = [self._nodes(0), self._nodes(1)]
        if self._is_whole:
            is_short = max(map(len, nodes)) <= _MOST_SMALL_NODES
            self._context.is_small = is_short and not any(map(_reduces_many_floats, itertools.chain(*nodes)))
        if self._context.budget.floats == "ieee" and any(map(tells_nans_apart, itertools.chain(*nodes))):
            self._context.minds_nans = True
        conversions = [sum(node.op == "convert" for node in side) for side in nodes]
        if conversions[0] < conversions[1] and self._rewrite_both(narrowed):
            nodes = [self._nodes(0), self._nodes(1)]
        stability = [{x.attrs.get("stable", True) for x in side if x.op in ("sort", "topk")} for side in nodes]
        # Ties may be taken to keep their order unless `after` could have lost a promise that `before` made.
        ties_keep_order = True not in stability[0] or False not in stability[1]
        self._opens_ties = False in stability[1] and False not in stability[0]
        if any(self._simpler(node, ties_keep_order) is not node for node in itertools.chain(*nodes)):
            self._rewrite_both(lambda node: self._simpler(node, ties_keep_order))
            nodes = [self._nodes(0), self._nodes(1)]
        self._share_functions(nodes)
        self._fold_constants()

    def _simpler(self, node: Node, ties_keep_order: bool) -> Node:
        if node.op == "sort" and ties_keep_order:
            return Node(node.op, node.operands, Attrs(node.attrs, stable=True), node.shape)
        if node.op == "apply" and self._context.budget.floats == "real":
            return node.operands[0]  # it stands for rounding at a stated precision
        if self._context.budget.floats == "ieee":
            node = in_f32(node)
        node = on_scalars(node)
        return self._unrolled(node, 1) if node.op == "loop" else written_out(node, self._same_function)

    def _drop_redundancy(self) -> bool:
        """Where one program computes a second time what both have, let it use the first."""
        old = self.programs[:]
        for side in (0, 1):
            ours, theirs = self.programs[side], self.programs[1 - side]
            self.programs[side] = ours.through(RedundancySweep(self._context, theirs.roots, ours.roots).images)
        return self.programs != old

    def _merge_counters(self) -> bool:
        def merged(node: Node) -> Node:
            results = self._context.scopes.with_one_counter(Loop.of(node)) if node.op == "loop" else None
            return tuple_of(results) if results else node

        return self._rewrite_both(merged)

    def _unroll_loops(self) -> bool:
        if not self._rewrite_both(lambda node: self._guarded(self._unrolled(node, MOST_UNROLLED_STEPS))):
            return False
        self._fold_constants()
        return True

    def _guarded(self, node: Node) -> Node:
        """A loop that no input keeps going for long, as a choice among its first states."""
        if node.op != "loop" or not self._context.is_small or not self._is_whole:
            return node
        for count in _GUARDED_STEPS:
            results, goes_on = self._context.scopes.stopped_early(Loop.of(node), count)
            if Comparison(self._context, Program((TRUE,)), Program((make("not", goes_on),)), is_whole=False).holds():
                return tuple_of(results)
        return node

    def _write_out_sorts(self) -> bool:
        if not self._context.is_small:
            return False
        before = self._rewrite(0, lambda node: as_exchanges(node, self._same_function, allows_ties=True))
        return before | self._rewrite(1, lambda node: as_exchanges(node, self._same_function, not self._opens_ties))

    def _unrolled(self, node: Node, most: int) -> Node:
        if node.op != "loop":
            return node
        scopes, loop = self._context.scopes, Loop.of(node)
        count = scopes.trip_count(loop, most)
        if count is None or (count > 1 and count * scopes.body_size(loop) > _MOST_UNROLLED_NODES):
            return node
        self._context.budget.check_time()
        return tuple_of(scopes.unrolled(loop, count))

    def _fold_constants(self) -> None:
        closed = [closed_nodes(self._nodes(side)) for side in (0, 1)]
        for side in (0, 1):
            if constants := folded(closed[side], closed[1 - side], self._context.budget):
                self.programs[side] = self._replaced(self.programs[side], constants)
                closed[side] = closed_nodes(self._nodes(side))

    def _replaced(self, program: Program, replacements: dict[Node, Node]) -> Program:
        images = rewrite(program.roots, lambda node: node, replacements)
        self.sources.update({image: node for node, image in images.items() if image is not node})
        return program.through(images)

    def _share_functions(self, nodes: list[list[Node]]) -> None:
        """Give `after` the reducers and comparators of `before` that are equal to its own."""
        ours, theirs = [dict.fromkeys(f for node in side for f in callees_in(node.attrs)) for side in nodes]
        pairs = ((old, new) for new in theirs if new not in ours for old in ours if old.parameters == new.parameters)
        twins: dict[Computation, Computation] = {}
        for old, new in itertools.islice(pairs, _MOST_FUNCTION_PAIRS):
            if new not in twins and self._same_function(old, new):
                twins[new] = old

        def with_twins(node: Node) -> Node:
            return Node(node.op, node.operands, with_callees(node.attrs, lambda f: twins.get(f, f)), node.shape)

        if twins:
            self._rewrite(1, with_twins)

    def _same_function(self, a: Computation, b: Computation) -> bool:
        if a.parameters != b.parameters or a.root.shape != b.root.shape or not (_is_plain(a) and _is_plain(b)):
            return False
        before, after = [Program(f.root.operands if f.root.op == "tuple" else (f.root,)) for f in (a, b)]
        return Comparison(self._context, before, after, is_whole=False).holds()


def tells_nans_apart(node: Node) -> bool:
    if node.op == "bitcast-convert":
        return not node.operands[0].array.dtype.is_integer
    if node.op == "topk" or node.attrs.get("total_order"):
        return True
    return any(tells_nans_apart(inner) for function in callees_in(node.attrs) for inner in function.nodes())


def _reduces_many_floats(node: Node) -> bool:
    """No effort would let the solver settle a difference in rounding below such a node."""
    if node.op not in ("dot", "convolution") and "reducer" not in node.attrs:
        return False
    x = node.operands[0].array
    return x.dtype.is_float and not (is_concrete(x) and math.prod(x.dims) <= _MOST_REDUCED_FLOATS)


def _is_plain(function: Computation) -> bool:
    """Whether it is on scalars alone, as the inliner leaves all but the oddest reducers."""
    nodes = [node for node in function.nodes() if node is not function.root or node.op != "tuple"]
    return not function.effects and all(isinstance(node.shape, Shape) and not node.shape.dims for node in nodes)
