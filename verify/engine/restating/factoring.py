"""In a ring: taking out of each sum whatever does not vary with its variables.

The sums that are left are often the same on both sides, and the solver can then treat each as one number.
That is how `sum(exp(x - m))` meets `sum(exp(x))`, and `sum((x - mean) ** 2)` meets `sum(x ** 2)`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce

from ....ir.symbolic.flat import extent
from ....ir.symbolic.integers import maximum, product_of
from ....ir.symbolic.term import Expr, Term, as_term, subterms, transform
from ....ir.symbolic.values import Fold, dtype_of, from_int, number
from ...smt.infinities import may_be_infinite
from ...smt.lemmas import nested_operands
from ..facts import Facts
from ..prover import Prover
from ..scalars import from_ring_terms, ring_terms
from ..scalars.ring import is_ring
from ..scalars.terms import build, op_of
from ..sums.reducers import Reducer
from .folds import is_simple_fold, open_fold

_MOST_SUMMANDS = 12


def factored(prover: Prover, value: Term, facts: Facts) -> Term:
    return as_term(prover.simplify(_Factoring(prover, facts).visit(value), facts))


def without_differences(prover: Prover, a: Term, b: Term, facts: Facts) -> tuple[Term, Term]:
    """Two sides that are equal exactly if these are: in a ring, a sum that is subtracted moves to the other side."""
    dtype = dtype_of(a)
    if not is_ring(dtype, prover.budget.floats) or may_be_infinite(a) or may_be_infinite(b):
        return a, b
    sides: tuple[list[Term], list[Term]] = ([number(0, dtype)], [number(0, dtype)])
    has_moved = False
    for own, other, value in ((*sides, a), (*sides[::-1], b)):
        for top in (nested_operands(value, _MOST_SUMMANDS) if op_of(value) == "add" else None) or [value]:
            if op_of(top) == "negate" and top.terms[0].kind == "fold":
                other.append(top.terms[0])
                has_moved = True
            else:
                own.append(top)
    left, right = (as_term(prover.simplify(_total(side), facts)) for side in sides) if has_moved else (a, b)
    return left, right


def _total(parts: Sequence[Expr]) -> Expr:
    return reduce(lambda a, b: build("add", dtype_of(a), a, b), parts)


class _Factoring:
    def __init__(self, prover: Prover, facts: Facts) -> None:
        self._prover, self._facts = prover, facts

    def _holds(self, condition: Expr) -> bool:
        return self._prover.holds(condition, self._facts)

    def visit(self, value: Expr) -> Expr:
        return transform(value, lambda term: self._factored(term) if is_simple_fold(term) else None)

    def _factored(self, total: Term) -> Expr | None:
        fold, _ = open_fold(total, self._facts)
        dtype = dtype_of(total)
        # `inf * 0` is not an empty sum, and `inf * (2 - 1)` is not `inf * 2 - inf`.
        if may_be_infinite(total, self._holds) or not Reducer(self._prover, fold.reducer, self._facts).is_ring_sum:
            return None
        monomials = ring_terms(as_term(self.visit(fold.terms[0])), self._prover.budget.floats, self._holds)
        if monomials is None:
            return None
        parts = [self.visit(fold.inits[0])]
        for coefficient, whole_factors in monomials:
            factors = [part for factor in whole_factors for part in self._split_exponential(factor, fold)]
            varying = tuple([factor for factor in factors if _varies(factor, fold)])
            fixed = from_ring_terms([(coefficient, tuple([f for f in factors if f not in varying]))], dtype)
            parts.append(build("multiply", dtype, fixed, _sum_of(from_ring_terms([(1, varying)], dtype), fold)))
        return _total(parts)

    def _split_exponential(self, factor: Term, fold: Fold) -> Iterator[Term]:
        """`exp(u + v)` is `exp(u) * exp(v)`. Any other factor stays whole."""
        dtype, floats = dtype_of(factor), self._prover.budget.floats
        is_exponential = op_of(factor) == "exponential" and dtype.is_float
        summands = (ring_terms(factor.terms[0], floats, self._holds) if is_exponential else None) or []
        fixed = [(scale, parts) for scale, parts in summands if parts and all(_may_leave(part, fold) for part in parts)]
        varying = [summand for summand in summands if summand not in fixed]
        if varying and fixed:
            yield from (build("exponential", dtype, from_ring_terms(part, dtype)) for part in (varying, fixed))
        else:
            yield factor


def _varies(value: Term, fold: Fold) -> bool:
    return not value.free.isdisjoint(fold.variables)


def _may_leave(part: Term, fold: Fold) -> bool:
    """What is or may become a constant stays in the exponent: alone, `exp(-200)` would be rounded to 0."""
    kinds = {term.kind for term in subterms([part], into_binders=False)}
    return not _varies(part, fold) and kinds.isdisjoint(("ite", "from_int")) and not kinds.isdisjoint(("read", "fold"))


def _sum_of(term: Term, like: Fold) -> Expr:
    """The sum of `term`, from 0, over the domain of a fold."""
    dtype = dtype_of(term)
    if like.guard is True and term is number(1, dtype):
        return from_int(product_of([maximum(extent(size), 0) for size in like.extents]), dtype)
    return like._replace(inits=(number(0, dtype),), terms=(term,)).close()
