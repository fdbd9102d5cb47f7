"""Deciding one piece, with the engine that also proves rules."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...ir.errors import UnsupportedError
from ...ir.graph import Node
from ...ir.ops import Elements, call_on_scalars
from ...ir.symbolic.flat import Index
from ...ir.symbolic.logic import ite
from ...ir.symbolic.term import Expr, Term, substitute_all, subterms, transform
from ...ir.symbolic.values import Fold, from_truth, truth
from ..engine.facts import Facts
from ..engine.prover import Prover
from ..settings import Budget
from .numbering import is_concrete, view_element
from .pieces import Piece
from .plain import with_domain
from .sampling import look_different
from .tables import Tabulator, reads_a_table

MOST_UNROLLED_TERMS = 32
"""A reduction of no more terms may be written out."""
MOST_LISTED_ELEMENTS = 64
"""A result of no more elements may be proved one element at a time."""
_MOST_EXPANSIONS = 20_000


class Decider:
    """Remembers each answer, so that repeated layers and later steps of a dump cost nothing."""

    def __init__(self) -> None:
        self._answers: dict[tuple[Any, ...], bool] = {}

    def decide(self, piece: Piece, facts: Facts, budget: Budget) -> bool:
        """True is a proof. What holds bit for bit is allowed under `real` too."""
        if piece.before is piece.after:
            return True
        key = (piece, budget.floats, *facts.conditions)
        if key not in self._answers:
            budget.check_time()
            try:
                self._answers[key] = _is_proved(piece, facts, budget)
            except (UnsupportedError, RecursionError):
                self._answers[key] = False
        return self._answers[key] or (
            budget.floats == "real" and self.decide(piece, facts, replace(budget, floats="ieee"))
        )


def _elements(budget: Budget) -> Elements:
    expansions = itertools.count()

    def given(node: Node, index: Index) -> Expr | None:
        if next(expansions) > _MOST_EXPANSIONS:
            raise UnsupportedError("a piece that reads too many elements")
        budget.check_time()
        return from_truth(elements.defined(with_domain(node))) if node.op == "defined" else view_element(node, index)

    elements = Elements(given)
    return elements


def _is_proved(piece: Piece, facts: Facts, budget: Budget) -> bool:
    prover, elements, dims = Prover(budget), _elements(budget), piece.before.array.dims
    if 0 in dims:
        return True
    can_be_sampled = not facts.conditions and not piece.assumed
    facts = prover.assume(facts, *[truth(elements(node, ())) for node in piece.assumed])
    variables, inside = prover.index_over(dims, facts)
    index = tuple([0 if size == 1 else variable for variable, size in zip(variables, dims, strict=True)])
    a, b = elements(piece.before, index), elements(piece.after, index)
    if a is b:
        return True
    extents = {i: size for i, size in zip(index, dims, strict=True) if isinstance(i, Term)}
    if can_be_sampled and look_different(a, b, extents, budget.floats):
        return False
    has_tables = reads_a_table(a) or reads_a_table(b)
    if has_tables:
        tabulate = Tabulator(budget.floats)
        if prover.equal(*[tabulate(prover.simplify(side, inside), inside) for side in (a, b)], inside):
            return True
    if prover.equal(a, b, inside):
        return True
    unrolled = _unrolled(a), _unrolled(b)
    if unrolled != (a, b) and prover.equal(*unrolled, inside):
        return True
    is_small = is_concrete(piece.before.shape) and 1 < math.prod(dims) <= MOST_LISTED_ELEMENTS
    if is_small and (has_tables or unrolled != (a, b)):
        return all(prover.equal(*substitute_all(unrolled, point), facts) for point in _points(extents))
    return False


def _points(extents: dict[Term, Any]) -> Iterator[dict[Term, Expr]]:
    for point in itertools.product(*map(range, extents.values())):
        yield dict(zip(extents, point, strict=True))


def _unrolled(expr: Expr, most: int = MOST_UNROLLED_TERMS) -> Expr:
    """`expr` with its small reductions written out from left to right, which is one of their allowed orders."""

    def written_out(term: Term) -> Expr | None:
        extents: Any = term.args[term.binds : 2 * term.binds]
        if term.kind != "fold" or not all(isinstance(size, int) for size in extents) or math.prod(extents) > most:
            return None
        fold, inner_most = Fold.of(term, term.bound), most // math.prod(extents)
        totals = [_unrolled(init, most) for init in fold.inits]
        for point in _points(dict(zip(fold.variables, extents, strict=True))):
            guard, *parts = [_unrolled(part, inner_most) for part in substitute_all((fold.guard, *fold.terms), point)]
            combined = call_on_scalars(fold.reducer, (*totals, *parts))
            totals = [ite(guard, new, old) for new, old in zip(combined, totals, strict=True)]
        return totals[fold.output]

    return transform(expr, written_out) if any(term.kind == "fold" for term in subterms([expr])) else expr
