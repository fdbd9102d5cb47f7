"""The form in which a lookup is carried along: `transpose(gather(table, indices))`, with the gather of whole rows.

The table is a graph over constants that nothing has computed. Code here chooses which library rule
to apply where; every change to a graph is made by one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from ...ir.graph import Node
from ..library.lookup import RUNS
from ..matching import library_matcher
from ..matching.literals import with_operand


class BlockedError(Exception):
    """Says, of one instruction, why it is not a lookup."""


def by_rule(name: str, node: Node, *, backward: bool = False, unless: str = "", **given: Any) -> Node:
    """`unless` is the reason to give where the rule does not apply."""
    result = library_matcher(name, backward=backward).rewrite(node, **given)
    if result is None:
        raise BlockedError(unless or f"the rule {name} does not cover this {node.op}")
    return result


def under(node: Node, change: Callable[[Node], Node]) -> Node:
    """The node, with its first operand changed."""
    return with_operand(node, 0, change(node.operands[0]))


def merged(node: Node) -> Node:
    return by_rule("transpose-of-transpose", node)


def transposed(gather: Node) -> Node:
    """The form of a gather of whole rows."""
    return by_rule("transpose-identity", gather, backward=True)


def order_of(form: Node) -> tuple[int, ...]:
    return form.attrs["dimensions"]


def table_of(form: Node) -> Node:
    return form.operands[0].operands[0]


def indices_of(form: Node) -> Node:
    return form.operands[0].operands[1]


def with_indices(form: Node, indices: Node) -> Node:
    return under(form, lambda gather: with_operand(gather, 1, indices))


def index_rank(form: Node) -> int:
    """How many of the gather's first axes are index axes."""
    return indices_of(form).array.rank - 1


def split(form: Node, first: Sequence[int]) -> Node:
    """The form's transpose as two, of which the inner one is `first`."""
    then = tuple(map(first.index, order_of(form)))
    return by_rule("transpose-of-transpose", form, backward=True, p=tuple(first), q=then)


def sorted_form(form: Node) -> Node:
    """A form whose transpose only interleaves: the index axes are in order, and so are the window axes."""
    count, axes = index_rank(form), list(range(form.array.rank))
    index_axes, window_axes = [a for a in order_of(form) if a < count], [a for a in order_of(form) if a >= count]
    for kind, first in (("index", index_axes + axes[count:]), ("window", axes[:count] + window_axes)):
        if first != axes:
            form = under(split(form, first), partial(by_rule, f"transpose-of-lookup-{kind}-axes"))
    return form


def run_lengths(in_window: Sequence[bool], new_run_at: int | None = None) -> list[int]:
    """How many of these axes each of `RUNS` has. Runs of index axes have even numbers.

    At the axis `new_run_at`, a run of index axes is cut in two by an empty run of window axes.
    """
    lengths, run = [0] * len(RUNS), 0
    for axis, is_window in enumerate(in_window):
        if is_window != run % 2:
            run += 1
        elif axis == new_run_at:
            run += 2
        if run >= len(RUNS):
            raise BlockedError(f"index axes and window axes alternate more than {len(RUNS) - 1} times")
        lengths[run] += 1
    return lengths


def run_ranks(lengths: Iterable[int]) -> dict[str, Any]:
    """The rank of each of `RUNS` by its name, as a matcher is given it."""
    return dict(zip(map(str, RUNS), lengths, strict=True))


def runs_of(form: Node) -> list[int]:
    return run_lengths([axis >= index_rank(form) for axis in order_of(form)])


def as_gather(form: Node) -> Node:
    """The one gather that a form is."""
    form = sorted_form(form)
    lengths = runs_of(form)
    lengths[1] += len(form.operands[0].attrs["collapsed_dims"])
    ranks = run_ranks(lengths)
    matcher = library_matcher("gather-window-runs-last", backward=True)
    implicit = matcher.rewrite(form, vector=None, **ranks)
    return implicit or by_rule("gather-window-runs-last", form, backward=True, vector=len(RUNS[::2]), **ranks)
