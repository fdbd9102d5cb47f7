"""What is true of a reduction's result, for a solver to which it is only an unknown number."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....ir.symbolic.logic import implies
from ....ir.symbolic.term import Expr, Term, as_term, substitute
from ....ir.symbolic.values import dtype_of, number_in, same
from ...smt.infinities import may_be_infinite
from ..facts import Facts
from ..prover import Prover
from ..scalars.terms import compared
from ..sums.bijections import guesses
from ..sums.families import Family
from ..sums.reducers import Reducer
from .folds import has_terms, ignores_repeats, open_fold, simple_folds


def with_bounds(prover: Prover, elements: Sequence[Expr], facts: Facts) -> Facts:
    """The facts, and more about each reduction in these elements."""
    values = tuple([prover.simplify(element, facts) for element in elements])
    # Inner ones come first, since the sign of a sum may rest on them.
    for total in sorted(simple_folds(values), key=lambda fold: fold.height):
        reducer = Reducer(prover, total.data[0], facts)
        if ignores_repeats(reducer):
            facts = prover.assume(facts, *_of_extremum(reducer, total, values, facts))
        elif reducer.is_ring_sum and dtype_of(total).is_float:
            facts = prover.assume(facts, *_of_real_sum(prover, total, facts))
    return facts


def _of_extremum(reducer: Reducer, total: Term, values: tuple[Expr, ...], facts: Facts) -> Iterator[Expr]:
    """No term is beyond it. That holds at any point, so it does no harm that the points are guessed."""
    prover = reducer.prover
    _, family = open_fold(total, facts, values)
    absorbs_term = implies(family.domain, same(reducer(total, *family.terms)[0], total))
    for point in guesses(Family(values), family, lambda expr: prover.simplify(expr, facts)):
        yield substitute(absorbs_term, point)
    if prover.budget.floats == "real" and not may_be_infinite(total, lambda condition: prover.holds(condition, facts)):
        # A maximum from -inf that has terms is finite, which the solver takes for granted only of a variable.
        yield same(total, *facts.variables([total.sort], values, "finite"))


def _of_real_sum(prover: Prover, total: Term, facts: Facts) -> Iterator[Expr]:
    """A sum of squares is not negative, and a sum of exponentials is positive."""
    fold, family = open_fold(total, facts)
    term, inside = as_term(fold.terms[0]), prover.assume(facts, family.domain)
    if number_in(fold.inits[0]) != 0 or may_be_infinite(term, lambda condition: prover.holds(condition, inside)):
        return
    if prover.holds(compared(term, "GE", 0), inside):
        yield compared(total, "GE", 0)
        if prover.holds(compared(term, "GT", 0), inside):
            yield implies(has_terms(fold), compared(total, "GT", 0))
