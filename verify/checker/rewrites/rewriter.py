"""Which rewrites are made on the two programs, and in what order."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from ....ir.graph import Attrs, Computation, Node, callees_in
from ....ir.ops import make
from ....ir.rebuilding import with_callees
from ....ir.shapes import Shape
from ....ir.tuples import tuple_of
from ..context import Context
from ..plain.graphs import TRUE, Program, Programs, rewrite
from ..plain.loops import Loop
from .closed_forms import ClosedForms, without_identity
from .composites import is_top_k, written_out
from .constants import closed_nodes, folded, on_scalars
from .loops import stopped_early, unrolled
from .narrow_floats import in_f32, narrowed
from .scans import block_length, in_blocks
from .sorts import as_exchanges, before_widening

MOST_UNROLLED_STEPS = 64
"""A loop that constants stop within this many steps may be written out."""
_GUARDED_STEPS = (2, 4, 8, 16)
"""The numbers of steps within which any other loop may be proved to stop."""
_MOST_FUNCTION_PAIRS = 64

Change = Callable[[Node], Node]
Proves = Callable[[Programs], bool]


class Rewriter:
    """`proves` decides side questions, such as whether two reducers are one function."""

    def __init__(self, context: Context, proves: Proves, is_side_question: bool) -> None:
        self._context, self._proves, self._is_side_question = context, proves, is_side_question
        self.sources: dict[Node, Node] = {}
        """For a node that was rewritten, the node that it was."""

    def prepared(self, programs: Programs) -> Programs:
        """With the rewrites that are always worth making."""
        conversions = [sum(node.op == "convert" for node in program.nodes) for program in programs]
        if conversions[0] < conversions[1]:
            programs = self._both(programs, lambda node: before_widening(narrowed(node)))
        if block := block_length(programs.before.nodes, programs.after.nodes):
            programs = self._both(programs, lambda node: in_blocks(node, block, self._context.budget.floats))
        if not self._is_side_question and _may_fix_ties(programs):
            programs = self._both(programs, _with_fixed_ties)
        return self._with_folded_constants(self._with_shared_functions(self._both(programs, self._simpler)))

    def other_forms(self, programs: Programs) -> Iterator[Programs]:
        """Each costs more than it usually gains, and so is made only when all before it have failed."""
        if not self._is_side_question and (closed := self._both(programs, self._with_closed_forms)) != programs:
            yield self._both(closed, without_identity)
        if (straight := self._both(programs, self._without_loop)) != programs:
            yield self._with_folded_constants(straight)
        if self._context.is_small:
            yield self._with_sorts_written_out(programs)

    def _one(self, program: Program, change: Change, given: Mapping[Node, Node] | None = None) -> Program:
        images = rewrite(program.roots, change, given)
        self.sources.update({image: node for node, image in images.items() if image is not node})
        return program.through(images)

    def _both(self, programs: Programs, change: Change) -> Programs:
        change = cache(change)  # the two share most of their nodes
        return Programs(*[self._one(x, change) if any(change(n) is not n for n in x.nodes) else x for x in programs])

    def _simpler(self, node: Node) -> Node:
        if node.op == "loop":
            return self._unrolled(node, 1)
        if self._context.budget.floats == "ieee":
            node = in_f32(node)
        elif node.op == "apply":  # it stands for rounding at a stated precision
            return node.operands[0]
        return written_out(on_scalars(node), self._same_function)

    def _with_shared_functions(self, programs: Programs) -> Programs:
        """`after` gets the reducers and comparators of `before` that are equal to its own."""
        ours, theirs = [dict.fromkeys(f for node in x.nodes for f in callees_in(node.attrs)) for x in programs]
        pairs = ((old, new) for new in theirs if new not in ours for old in ours if old.parameters == new.parameters)
        twins: dict[Computation, Computation] = {}
        for old, new in itertools.islice(pairs, _MOST_FUNCTION_PAIRS):
            if new not in twins and self._same_function(old, new):
                twins[new] = old

        def with_twins(node: Node) -> Node:
            return Node(node.op, node.operands, with_callees(node.attrs, lambda f: twins.get(f, f)), node.shape)

        return programs._replace(after=self._one(programs.after, with_twins)) if twins else programs

    def _same_function(self, a: Computation, b: Computation) -> bool:
        if a.parameters != b.parameters or a.root.shape != b.root.shape or not (_is_scalar(a) and _is_scalar(b)):
            return False
        return self._proves(
            Programs(*[Program(f.root.operands if f.root.op == "tuple" else (f.root,)) for f in (a, b)])
        )

    def _with_folded_constants(self, programs: Programs) -> Programs:
        context, (before, after) = self._context, programs
        theirs = closed_nodes(after.nodes, runs_sorts=not context.has_open_ties)
        ours = closed_nodes(before.nodes, runs_sorts=True)
        if constants := folded(ours, theirs, context.budget, context.minds_nans):
            before = self._one(before, _unchanged, constants)
            ours = closed_nodes(before.nodes, runs_sorts=True)
        if constants := folded(theirs, ours, context.budget, context.minds_nans):
            after = self._one(after, _unchanged, constants)
        return Programs(before, after)

    def _are_equal(self, a: Node, b: Node) -> bool:
        return self._proves(Programs(Program((a,)), Program((b,))))

    def _with_closed_forms(self, node: Node) -> Node:
        if node.op != "loop":
            return node
        results = ClosedForms(Loop.of(node), self._context.scopes, self._are_equal).results()
        return tuple_of(results) if results else node

    def _without_loop(self, node: Node) -> Node:
        if node.op == "loop":
            node = self._unrolled(node, MOST_UNROLLED_STEPS)
        if node.op == "loop" and self._context.is_small and not self._is_side_question:
            return self._as_choice(node)
        return node

    def _unrolled(self, loop: Node, most_steps: int) -> Node:
        self._context.budget.check_time()
        results = unrolled(Loop.of(loop), self._context.scopes, most_steps)
        return tuple_of(results) if results else loop

    def _as_choice(self, loop: Node) -> Node:
        """A loop that no input keeps going for long, as a choice among its first states."""
        for count in _GUARDED_STEPS:
            results, goes_on = stopped_early(Loop.of(loop), self._context.scopes, count)
            if self._are_equal(TRUE, make("not", goes_on)):
                return tuple_of(results)
        return loop

    def _with_sorts_written_out(self, programs: Programs) -> Programs:
        def exchanges(allows_ties: bool) -> Change:
            return lambda node: as_exchanges(node, self._same_function, allows_ties)

        before = self._one(programs.before, exchanges(allows_ties=True))
        return Programs(before, self._one(programs.after, exchanges(allows_ties=not self._context.has_open_ties)))


def _unchanged(node: Node) -> Node:
    return node


def _may_fix_ties(programs: Programs) -> bool:
    """Whether all sorts may be taken as stable: unless `after` could have lost a stability that `before` has.

    A proof that does not run or write out a sort uses only that equal keys give equal orders, so an unstable sort of
    `after` is then only ever matched with an unstable sort of `before`.
    """
    was_stable = any(is_top_k(node) or (node.op == "sort" and node.attrs["stable"]) for node in programs.before.nodes)
    return not (was_stable and programs.after.has_unstable_sort)


def _with_fixed_ties(node: Node) -> Node:
    return Node(node.op, node.operands, Attrs(node.attrs, stable=True), node.shape) if node.op == "sort" else node


def _is_scalar(function: Computation) -> bool:
    """Whether it is on scalars alone, as the inliner leaves all but the oddest reducers."""
    nodes = [node for node in function.nodes() if node is not function.root or node.op != "tuple"]
    return not function.effects and all(isinstance(node.shape, Shape) and not node.shape.dims for node in nodes)
