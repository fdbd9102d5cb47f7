"""Under `real`, the values that may be infinite or NaN: those that such a constant can reach."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from ...ir.dtypes import DType
from ...ir.graph import Literal, post_order
from ...ir.symbolic.flat import extent
from ...ir.symbolic.logic import both
from ...ir.symbolic.term import Expr, Term, sort_of
from ...ir.symbolic.values import Fold, number_in

_LOSING_STARTS = {"maximum": -math.inf, "minimum": math.inf}


def has_nans(expr: Expr) -> bool:
    """Whether this is an element whose type may be a float or a complex one."""
    sort = sort_of(expr)
    return isinstance(sort, DType) and not sort.kinds.isdisjoint(("float", "complex"))


def is_not_finite(expr: Expr) -> bool:
    """Whether this is a number, and an infinity or NaN."""
    value = number_in(expr)
    return isinstance(value, float) and not math.isfinite(value)


def may_be_infinite(value: Term, holds: Callable[[Expr], bool] = lambda condition: condition is True) -> bool:
    """Or NaN. `holds` tells whether a condition on sizes is known."""

    def sources(term: Term) -> list[Term]:
        args = term.args
        if term.kind == "fold" and _outgrows_its_start(fold := Fold.of(term, term.bound), holds):
            args = fold.terms
        return [arg for arg in args if isinstance(arg, Term) and has_nans(arg)]

    reached = post_order([value], sources) if has_nans(value) else []
    return any(is_not_finite(term) or _reads_infinities(term) for term in reached)


def _outgrows_its_start(fold: Fold, holds: Callable[[Expr], bool]) -> bool:
    """A maximum from -inf is one of its terms, if it has any."""
    start = _LOSING_STARTS.get(fold.reducer.root.op)
    if start is None or number_in(fold.inits[0]) != start or fold.guard is not True:
        return False
    takes_both = set(fold.reducer.root.operands) == set(fold.reducer.parameters)
    return takes_both and holds(both(*[extent(size) >= 1 for size in fold.extents]))


def _reads_infinities(term: Term) -> bool:
    return term.kind == "read" and term.data.op == "constant" and not _is_finite(term.data.attrs["value"])


@lru_cache(maxsize=256)
def _is_finite(table: Literal) -> bool:
    return bool(np.isfinite(table.array).all())
