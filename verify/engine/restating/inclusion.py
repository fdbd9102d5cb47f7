"""A minimum, maximum, `and` or `or` depends only on which terms occur, and not on how often."""

from __future__ import annotations

from collections.abc import Iterator

from ....ir.symbolic.integers import minimum
from ....ir.symbolic.logic import either
from ....ir.symbolic.term import Expr, Term, substitute, substitute_all
from ..facts import Facts
from ..prover import Prover
from ..sums.bijections import Mapping, guesses
from ..sums.families import CannotExpandError, Expansion, Family
from ..sums.reducers import Reducer
from .folds import ignores_repeats, is_simple_fold


def have_same_terms(prover: Prover, a: Term, b: Term, facts: Facts) -> bool:
    """Whether one side is such a reduction, and each term of either side is a term of the other."""
    fold = next(filter(is_simple_fold, (a, b)), None)
    if fold is None:
        return False
    reducer = Reducer(prover, fold.data[0], facts)
    if not ignores_repeats(reducer):
        return False
    expansion = Expansion(reducer, facts, [a, b], distribute=False)
    try:
        left, right = (expansion.families(side, splits_sum=False) for side in (a, b))
    except CannotExpandError:
        return False
    directions = ((left, right), (right, left))
    return all(_occurs(reducer, family, theirs, facts) for ours, theirs in directions for family in ours)


def _occurs(reducer: Reducer, source: Family, targets: list[Family], facts: Facts) -> bool:
    """Whether each term of `source` changes nothing, or is the term of some target at a point in its domain."""
    prover, [term] = reducer.prover, source.terms
    inside = prover.assume(facts, source.domain)
    ways: list[Expr] = []
    for target in targets:
        for point in _points(prover, source, target, inside):
            applies = substitute(target.domain, point)
            if prover.equal(term, substitute(target.terms[0], point), prover.assume(inside, applies)):
                ways.append(applies)
                if prover.holds(either(*ways), inside):
                    return True
    return reducer.is_right_identity(term, inside)


def _points(prover: Prover, source: Family, target: Family, facts: Facts) -> Iterator[Mapping]:
    """Guesses. Where two variables add up to one index, one takes as much as it can, and the other the rest."""

    def tidy(expr: Expr) -> Expr:
        return prover.simplify(expr, facts)

    for guess in guesses(source, target, tidy):
        yield guess
        sizes = dict(zip(target.variables, target.extents, strict=True))
        for variable, size in sizes.items() if len(sizes) > 1 else ():
            capped: Mapping = {variable: minimum(guess[variable], size - 1)}
            others = {other: extent for other, extent in sizes.items() if other is not variable}
            rest = Family(substitute_all(target.terms, capped), tuple(others), tuple(others.values()))
            yield capped | next(guesses(source, rest, tidy))
