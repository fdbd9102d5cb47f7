"""Proving two plain programs equal: by their value numbers, or else by rewriting and sweeping them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...ir.graph import Node, callees_in
from ...ir.ops.families import SUMS_OF_PRODUCTS
from ...ir.shapes import leaves
from .context import Context
from .matching.sweep import BackwardRedundancySweep, RedundancySweep, Sweep
from .numbering.values import Value, is_concrete
from .plain.graphs import Programs
from .plain.opaque import ORIGINAL_OP, may_see_buffer
from .rewrites.rewriter import Rewriter

_MOST_SMALL_NODES = 100
_MOST_REDUCED_FLOATS = 64


class Failure(NamedTuple):
    """How far a proof came."""

    programs: Programs
    sweep: Sweep
    unproved: tuple[Node, Node] | None
    """The first pair of results, or else of worlds, that was not shown equal."""
    unmet: Node | None
    """If there is none: the first requirement of `after` that `before` was not shown to ensure."""
    sources: dict[Node, Node]
    """For a node that was rewritten, the node that it was."""


def compare(context: Context, programs: Programs, is_side_question: bool = False) -> Failure | None:
    """None if `after` is proved to stand for `before`. The results of a side question may have further users."""
    if _have_same_values(context, programs):
        return None
    _survey(context, programs, is_side_question)
    rewriter = Rewriter(context, lambda question: not compare(context, question, True), is_side_question)
    programs = rewriter.prepared(programs)

    def swept(form: Programs) -> Failure | None:
        return _sweep(context, form, rewriter.sources, is_side_question)

    def other_forms() -> Iterator[Programs]:
        yield _without_redundancy(context, programs)
        yield from rewriter.other_forms(programs)

    failure = swept(programs)
    if failure is None or (failure.sweep.past_rounding and not context.is_small):
        return failure
    return failure if all(form == programs or swept(form) for form in other_forms()) else None


def _have_same_values(context: Context, programs: Programs) -> bool:
    (before, after), numbering = programs, context.numbering
    numbering.number([*before.roots, *after.roots])

    def values(nodes: Iterable[Node]) -> list[Value]:
        return [numbering.values[node] for node in nodes]

    same_outputs = values(before.outputs) == values(after.outputs)
    return same_outputs and set(values(after.requirements)) <= set(values(before.requirements))


def _survey(context: Context, programs: Programs, is_side_question: bool) -> None:
    nodes = [*programs.before.nodes, *programs.after.nodes]
    if not is_side_question:
        is_short = all(len(program.nodes) <= _MOST_SMALL_NODES for program in programs)
        context.is_small = is_short and not any(map(_reduces_many_floats, nodes))
        context.has_open_ties = programs.after.has_unstable_sort
    context.minds_nans |= context.budget.floats == "ieee" and any(map(tells_nans_apart, nodes))


def _sweep(context: Context, programs: Programs, sources: dict[Node, Node], is_side_question: bool) -> Failure | None:
    before = programs.before
    sweep = Sweep(context, before.roots, programs.after.roots, before.requirements)
    sources.update({image: node for node, image in sweep.images.items() if image not in sweep.cut_points.users})
    after = programs.after.through(sweep.images)
    for pair in zip(before.outputs, after.outputs, strict=True):
        if not sweep.equal(*pair, is_result=not is_side_question):
            return Failure(programs, sweep, pair, None, sources)
    ensured = set(before.requirements)
    for requirement in after.requirements:
        if requirement not in ensured and not sweep.implied(requirement, before.requirements):
            return Failure(programs, sweep, None, requirement, sources)
    return None


def _without_redundancy(context: Context, programs: Programs) -> Programs:
    """Where one program computes a second time what both have, let it use the first."""
    before, after = programs
    before = before.through(BackwardRedundancySweep(context, after.roots, before.roots).images)
    return Programs(before, after.through(RedundancySweep(context, before.roots, after.roots).images))


def tells_nans_apart(node: Node) -> bool:
    """Whether its result can depend on which NaN an operand holds."""
    is_unknown = node.op == "custom-call" or (node.op == "opaque" and may_see_buffer(node.attrs[ORIGINAL_OP]))
    changes_type = node.op == "bitcast" and node.array.dtype is not node.operands[0].array.dtype
    if is_unknown or changes_type or node.op == "bitcast-convert":
        return any(shape.dtype.is_inexact for operand in node.operands for shape in leaves(operand.shape))
    if node.op == "topk" or node.attrs.get("total_order"):
        return True
    return any(tells_nans_apart(inner) for function in callees_in(node.attrs) for inner in function.nodes())


def _reduces_many_floats(node: Node) -> bool:
    """No effort would let the solver settle a difference in rounding below such a node."""
    if node.op not in SUMS_OF_PRODUCTS and "reducer" not in node.attrs:
        return False
    x = node.operands[0].array
    return x.dtype.is_float and not (is_concrete(x) and math.prod(x.dims) <= _MOST_REDUCED_FLOATS)
