"""Two reductions with one reducer over one domain, taken term by term."""

from __future__ import annotations

from ....ir.symbolic.flat import in_range
from ....ir.symbolic.term import Expr, Term, as_term, transform
from ....ir.symbolic.values import Fold
from ..facts import Facts
from ..prover import Prover
from ..sums.reducers import Reducer
from .folds import is_simple_fold, open_fold, overwrites


def zipped(prover: Prover, value: Term, facts: Facts) -> Term:
    """With `f(fold(x), fold(y))` as `fold(f(x, y))`, where the folds use `f` and no order of the terms is special."""

    def as_one_fold(pair: Term) -> Expr | None:
        folds = (
            _aligned(prover, pair.terms[0], pair.terms[1], facts)
            if pair.kind == "apply" and len(pair.args) == 2
            else None
        )
        if folds is None:
            return None
        f, ours, theirs = folds
        if pair.data != f.operation or not f.order_free or f.rounds:
            return None
        return ours._replace(inits=f(*ours.inits, *theirs.inits), terms=f(*ours.terms, *theirs.terms)).close()

    return as_term(prover.simplify(transform(value, as_one_fold), facts))


def without_dead_stores(prover: Prover, value: Term, facts: Facts) -> Term:
    """An overwriting fold ignores its start if it has a term. If it has none, nor has a start over the same domain."""

    def later_alone(term: Term) -> Expr | None:
        if not (is_simple_fold(term) and overwrites(term.data[0])):
            return None
        [start] = Fold.of(term, term.bound).inits
        if (folds := _aligned(prover, term, as_term(start), facts)) is None:
            return None
        _, later, earlier = folds
        return later._replace(inits=earlier.inits).close()

    return as_term(prover.simplify(transform(value, later_alone), facts))


def equal_term_by_term(prover: Prover, a: Term, b: Term, facts: Facts) -> bool:
    """Each term is compared whole, where `equal_sums` takes it apart: `abs(x)` is `max(x, -x)`, but neither part."""
    if (folds := _aligned(prover, a, b, facts)) is None:
        return False
    _, ours, theirs = folds
    inside = prover.assume(facts, in_range(ours.variables, ours.extents), ours.guard)
    return prover.equal(ours.inits[0], theirs.inits[0], facts) and prover.equal(ours.terms[0], theirs.terms[0], inside)


def _aligned(prover: Prover, first: Term, second: Term, facts: Facts) -> tuple[Reducer, Fold, Fold] | None:
    """The reducer and both folds over the same variables, if they differ only in their initial values and terms."""
    if not (is_simple_fold(first) and is_simple_fold(second)):
        return None
    if [variable.sort for variable in first.bound] != [variable.sort for variable in second.bound]:
        return None
    ours, _ = open_fold(first, facts, [second])
    theirs = Fold.of(second, ours.variables)
    if (ours.extents, ours.guard) != (theirs.extents, theirs.guard):
        return None
    reducer = Reducer(prover, ours.reducer, facts)
    return (reducer, ours, theirs) if reducer.is_also(theirs.reducer) else None
