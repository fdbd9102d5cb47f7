"""Reversing every axis of a group reverses the order of its row-major positions."""

from __future__ import annotations

from collections.abc import Callable

from ....ir.symbolic.flat import extent, in_range, ravel, unravel
from ....ir.symbolic.integers import below
from ....ir.symbolic.term import Expr, Term, term_count


def from_the_other_end(term: Term, holds: Callable[[Expr], bool]) -> Expr | None:
    """A `ravel` or `unravel`, by way of the mirrored index or position where that is plainer."""
    given, sizes = term.args
    if not isinstance(given, Term) or given.kind not in ("each", "sum"):
        return None
    last_index, last_position = sizes - 1, extent(sizes) - 1
    mirrored = (last_index if term.kind == "ravel" else last_position) - given
    if term_count(mirrored) >= term_count(given):
        return None
    if term.kind == "ravel":  # ravel-of-mirror
        return last_position - ravel([mirrored], [sizes]) if holds(in_range([given], [sizes])) else None
    return last_index - unravel(mirrored, [sizes])[0] if holds(below(given, extent(sizes))) else None
