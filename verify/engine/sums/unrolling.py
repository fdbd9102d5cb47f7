"""Reductions of a few terms, as plain arithmetic."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from typing import Any

from ....ir.ops import call_on_scalars
from ....ir.symbolic.logic import ite
from ....ir.symbolic.term import Expr, Term, substitute_all, subterms, transform
from ....ir.symbolic.values import Fold

_MOST_UNROLLED_TERMS = 32
"""A reduction of no more terms may be written out."""


def points(extents: dict[Term, Any]) -> Iterator[dict[Term, Expr]]:
    for point in itertools.product(*map(range, extents.values())):
        yield dict(zip(extents, point, strict=True))


def written_out(expr: Expr, most: int = _MOST_UNROLLED_TERMS) -> Expr:
    """`expr` with its small reductions written out from left to right, which is one of their allowed orders."""

    def steps_of(term: Term) -> Expr | None:
        extents: Any = term.args[term.binds : 2 * term.binds]
        if term.kind != "fold" or not all(isinstance(size, int) for size in extents) or math.prod(extents) > most:
            return None
        fold, inner_most = Fold.of(term, term.bound), most // max(math.prod(extents), 1)
        totals = [written_out(init, most) for init in fold.inits]
        for point in points(dict(zip(fold.variables, extents, strict=True))):
            guard, *parts = [written_out(part, inner_most) for part in substitute_all((fold.guard, *fold.terms), point)]
            combined = call_on_scalars(fold.reducer, (*totals, *parts))
            totals = [ite(guard, new, old) for new, old in zip(combined, totals, strict=True)]
        return totals[fold.output]

    return transform(expr, steps_of) if any(term.kind == "fold" for term in subterms([expr])) else expr
