"""Reductions that need no loop: they have few terms, or at most one that counts."""

from __future__ import annotations

from ....ir.ops import call_on_scalars
from ....ir.symbolic.flat import element_count
from ....ir.symbolic.integers import all_equal
from ....ir.symbolic.logic import ite
from ....ir.symbolic.term import Expr, Term, as_term, free_in, substitute, subterms, transform
from ..facts import Facts
from ..prover import Prover
from ..scalars.terms import op_of
from ..sums.bijections import guesses
from ..sums.families import Family
from ..sums.reducers import Reducer
from ..sums.unrolling import written_out
from .folds import is_simple_fold, open_fold, simple_folds


def collapsed(prover: Prover, value: Term, facts: Facts) -> Term:
    """`value` without the reductions in which at most one term passes the guard, or none changes the start."""
    found = {term: _without_loop(prover, term, facts) for term in simple_folds([value])}
    return as_term(prover.simplify(transform(value, found.get), facts))


def unrolled(prover: Prover, value: Term, facts: Facts) -> Term:
    """`value` with its short reductions written out, unless the order of some reduction in it could show."""
    folds = [term for term in subterms([value]) if term.kind == "fold"]
    if not all(is_simple_fold(term) and _has_one_result(prover, term, facts) for term in folds):
        return value
    return as_term(prover.simplify(written_out(value), facts))


def _has_one_result(prover: Prover, term: Term, facts: Facts) -> bool:
    """A float sum has, if it adds two numbers. Products are another matter: they may be kept in higher precision."""
    fold, _ = open_fold(term, facts)
    reducer = Reducer(prover, fold.reducer, facts)
    if not reducer.rounds:
        return True
    has_products = "multiply" in map(op_of, subterms(fold.terms))
    return element_count(fold.extents) == 2 and not has_products and reducer.is_left_identity(fold.inits[0], facts)


def _without_loop(prover: Prover, term: Term, facts: Facts) -> Expr | None:
    fold, family = open_fold(term, facts)
    if fold.guard is True:
        return None
    [start] = fold.inits
    [step] = call_on_scalars(fold.reducer, (start, *fold.terms))
    inside = prover.assume(facts, family.domain)
    for guess in guesses(Family(()), family, lambda expr: prover.simplify(expr, facts)):
        only = [guess[variable] for variable in fold.variables]
        # The guess is one point, since it does not vary with the variables; and no other point passes.
        if free_in(only).isdisjoint(fold.variables) and prover.holds(all_equal(fold.variables, only), inside):
            return substitute(ite(family.domain, step, start), guess)
    # By induction the total is `start` after each term, whatever their order. A step that only passes on one of its
    # operands cannot lose a term to rounding, as `start + tiny` could.
    is_choice = step is start or step is fold.terms[0]
    return start if is_choice and prover.equal(step, start, inside) else None
