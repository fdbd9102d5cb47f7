"""Reductions that need no loop: no term changes the initial value, or at most one term passes the guard."""

from __future__ import annotations

from ....ir.ops import call_on_scalars
from ....ir.symbolic.integers import all_equal
from ....ir.symbolic.logic import ite
from ....ir.symbolic.term import Expr, Term, as_term, free_in, substitute, transform
from ..facts import Facts
from ..prover import Prover
from ..sums.bijections import guesses
from ..sums.families import Family
from .folds import open_fold, simple_folds


def collapsed(prover: Prover, value: Term, facts: Facts) -> Term:
    """`value` without such reductions."""
    found = {term: _without_loop(prover, term, facts) for term in simple_folds([value])}
    return as_term(prover.simplify(transform(value, found.get), facts))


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
