"""Moving a function into a reduction, as in `-min(x) = max(-x)`.

If `h(f(p, q)) = g(h(p), h(q))` for all `p` and `q`, then by induction on the terms, `h` of a fold with `f` is the
fold with `g` over `h` of each term, from `h` of the initial value.
"""

from __future__ import annotations

from itertools import product

from ....ir.symbolic.term import Expr, Term, as_term, subterms, transform
from ....ir.symbolic.values import Fold
from ...smt.infinities import may_be_infinite
from ..domains import PARTIAL_OPS
from ..facts import Facts
from ..prover import Prover
from ..scalars.terms import op_of
from ..sums.reducers import Reducer
from .folds import has_terms, ignores_repeats, is_simple_fold, open_fold, overwrites


def fused(prover: Prover, value: Term, other: Term, facts: Facts) -> Term:
    """`value`, with a part that is a function of a fold replaced by the fold in `other` that it equals."""
    for part, target in product(subterms([value], into_binders=False), _outer_folds(other)):
        if part.kind != "fold" and part.sort is target.sort:
            for inner in _outer_folds(part):
                moved = None if inner is target else _moved_inside(prover, part, inner, target, facts)
                if moved is not None and prover.equal(moved, target, facts):
                    return as_term(prover.simplify(transform(value, {part: target}.get), facts))
    return value


def _is_exact_op(reducer: Reducer) -> bool:
    """Whether it is one associative and commutative op that does not round, not even constants under `real`."""
    may_round = reducer.dtype.kinds & {"float", "complex"} and not ignores_repeats(reducer)
    return reducer.operation is not None and reducer.order_free and not may_round


def _outer_folds(value: Term) -> list[Term]:
    return [term for term in subterms([value], into_binders=False) if is_simple_fold(term)]


def _moved_inside(prover: Prover, whole: Term, inner: Term, target: Term, facts: Facts) -> Expr | None:
    """`whole`, which is a function of `inner`, as a fold with the reducer of `target`."""
    f, g = (Reducer(prover, term.data[0], facts) for term in (inner, target))
    if not all(_is_exact_op(reducer) or overwrites(reducer.computation) for reducer in (f, g)):
        return None

    def h(operand: Expr) -> Expr:
        return transform(whole, {inner: operand}.get)

    fold, _ = open_fold(inner, facts, [whole, target])
    [start], [term] = fold.inits, fold.terms
    p, q = facts.variables([inner.sort] * 2, [whole, target], "operand")
    totals: list[Expr] = [p]
    if prover.budget.floats == "real":
        # `p` and `q` stand for finite numbers. The only other total allowed is a start that the first term replaces.
        if may_be_infinite(as_term(term)) or _may_be_undefined_at(h(p), p):
            return None
        if may_be_infinite(as_term(start)):
            if not f.is_left_identity(start, facts):
                return None
            totals.append(start)
    if not all(prover.equal(h(f(total, q)[0]), g(h(total), h(q))[0], facts) for total in totals):
        return None
    new_start, [their_start] = h(start), Fold.of(target, target.bound).inits
    # From an identity, the total after the first term is that term, so any identity of `g` will do as well.
    are_identities = f.is_left_identity(start, facts) and g.is_left_identity(their_start, facts)
    if are_identities and prover.holds(has_terms(fold), facts):
        new_start = their_start
    return fold._replace(reducer=g.computation, inits=(new_start,), terms=(h(term),)).close()


def _may_be_undefined_at(value: Expr, operand: Term) -> bool:
    """Laws under `real` hold where both sides are defined, and a partial total could lie outside that."""
    for term in subterms([value]):
        if op_of(term) in PARTIAL_OPS:
            restricted = term.terms[-1] if op_of(term) == "divide" else term
            if operand in restricted.free:
                return True
    return False
