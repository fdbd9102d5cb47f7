"""Lookups in constants, computed out, so that equal tables become one term."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ....ir.dtypes import DType
from ....ir.errors import InputError, UnsupportedError
from ....ir.executor.table import Array
from ....ir.floats import identical
from ....ir.ops import constant
from ....ir.symbolic import values
from ....ir.symbolic.term import INT, Expr, Term, order, rebuild, subterms
from ....ir.symbolic.values import Fold
from ...engine.facts import Facts
from ...settings import Floats
from ..tolerance import is_rounded_form
from .term_values import Grid, no_inputs

MOST_TABLE_ELEMENTS = 1 << 24
"""In a table, times the terms of any sum that makes it."""
_ARITHMETIC = frozenset({"sum", "product", "div", "mod"})


class _Table(NamedTuple):
    keys: tuple[Term, ...]
    entries: Array
    with_nudges: Array


def _reads(expr: Expr, op: str) -> bool:
    return any(term.kind == "read" and term.data.op == op for term in subterms([expr]))


def reads_a_table(expr: Expr) -> bool:
    return _reads(expr, "constant")


class Tabulator:
    """One serves both sides of a question, so that they get the same constants."""

    def __init__(self, floats: Floats, minds_nans: bool) -> None:
        self._floats, self._minds_nans = floats, minds_nans
        self._tables: list[_Table] = []
        self._done: dict[tuple[Term, Facts], Expr] = {}

    def __call__(self, expr: Expr, facts: Facts) -> Expr:
        """`expr`, with a single lookup for each largest part that only a few small integers decide."""
        if not isinstance(expr, Term) or not reads_a_table(expr):
            return expr
        if (expr, facts) not in self._done:
            lookup = self._lookup(expr, facts)
            self._done[expr, facts] = self._within(expr, facts) if lookup is None else lookup
        return self._done[expr, facts]

    def _within(self, term: Term, facts: Facts) -> Expr:
        if term.kind != "fold":
            return term if term.binds else rebuild(term, [self(arg, facts) for arg in term.args])
        variables, inside = facts.over(term.args[term.binds : 2 * term.binds], [term])
        fold = Fold.of(term, variables)
        inits = tuple([self(init, facts) for init in fold.inits])
        return fold._replace(inits=inits, terms=tuple([self(part, inside) for part in fold.terms])).close()

    def _lookup(self, term: Term, facts: Facts) -> Expr | None:
        keys = _keys(term) if isinstance(term.sort, DType) else None
        if keys is None:
            return None
        ranges = [facts.interval(key) for key in keys]
        if not math.prod([high - low + 1 for low, high in ranges]) <= MOST_TABLE_ELEMENTS:
            return None
        points = dict(zip(keys, np.ix_(*[np.arange(low, high + 1) for low, high in ranges]), strict=True))
        try:
            entries = Grid(points, no_inputs, MOST_TABLE_ELEMENTS)(term)
            nudging = Grid(points, no_inputs, MOST_TABLE_ELEMENTS, nudges=True)
            with_nudges = nudging(term) if self._floats == "real" else entries
        except (UnsupportedError, InputError):
            return None
        table = _Table(keys, entries, with_nudges)
        if not self._minds_nans:  # else only tables with the same bits may be one, and their constants are
            table = self._first_like(table)
        return values.read(constant(table.entries), [key - low for key, (low, _) in zip(keys, ranges, strict=True)])

    def _first_like(self, new: _Table) -> _Table:
        """An earlier table with the same entries, or of which one is the rounded form of the other; else itself."""
        for old in self._tables:
            if (old.keys, old.entries.shape, old.entries.dtype) == (new.keys, new.entries.shape, new.entries.dtype):
                if identical(old.entries, new.entries).all():
                    return old
                pairs = ((old, new), (new, old))
                computed = [(a, b) for a, b in pairs if not identical(b.entries, b.with_nudges).all()]
                if any(is_rounded_form(a.entries, b.entries, b.with_nudges) for a, b in computed):
                    return old
        self._tables.append(new)
        return new


def _keys(term: Term) -> tuple[Term, ...] | None:
    """The variables, and the integers read from inputs, on which alone the term depends."""
    keys: set[Term] = set()
    seen: set[Term] = set()
    pending = [term]
    while pending:
        part = pending.pop()
        if part in seen:
            continue
        seen.add(part)
        if part.kind == "var":
            keys |= {part} & term.free
        elif part.sort == INT and part.kind not in _ARITHMETIC and _reads(part, "parameter"):
            if not part.free <= term.free:
                return None
            keys.add(part)
        elif part.kind == "read" and part.data.op != "constant":
            return None
        else:
            pending += [arg for arg in part.args if isinstance(arg, Term)]
    return tuple(sorted(keys, key=order))
