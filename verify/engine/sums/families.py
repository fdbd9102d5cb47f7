"""A reduction as a list of families of terms, with nesting and choices opened up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ....ir.symbolic.flat import Index, extent, in_range
from ....ir.symbolic.integers import maximum, minimum
from ....ir.symbolic.logic import both, conjuncts, negation
from ....ir.symbolic.term import Expr, Term, as_term, free_in, group_of, subterms, transform
from ....ir.symbolic.values import Fold, dtype_of, from_int, number_in
from ...smt.infinities import may_be_infinite
from ..facts import Facts
from ..scalars import from_ring_terms, ring_terms
from ..scalars.terms import build
from ..simplify import is_about_indices
from .reducers import Reducer

_MOST_FAMILIES = 64
_IDEMPOTENT = ("minimum", "maximum", "and", "or")


class CannotExpandError(Exception):
    """There would be too many families, or multiplying out is not allowed."""


class Family(NamedTuple):
    """The terms for each value of `variables` that is below `extents` and passes `guard`."""

    terms: tuple[Expr, ...]
    variables: tuple[Term, ...] = ()
    extents: Index = ()
    guard: Expr = True
    step: int = 0
    """For a reducer that minds order: a family with a greater step comes later."""

    @property
    def domain(self) -> Expr:
        return both(in_range(self.variables, self.extents), self.guard)

    def of(self, term: Expr) -> Family:
        return self._replace(terms=(term,))

    def where(self, condition: Expr) -> Family:
        return self._replace(guard=both(self.guard, condition))

    def within(self, fold: Fold) -> Family:
        """The family that also runs over a fold's variables."""
        variables, extents = (*self.variables, *fold.variables), (*self.extents, *fold.extents)
        return Family(self.terms, variables, extents, both(self.guard, fold.guard))


class Expansion:
    """Opens terms into families. `distribute` also multiplies out, where the type is a ring."""

    def __init__(self, reducer: Reducer, facts: Facts, avoid: list[Expr], distribute: bool) -> None:
        self._reducer, self._facts, self._avoid, self._distribute = reducer, facts, avoid, distribute
        self._count = 0

    def families(self, term: Term, splits_sum: bool) -> list[Family]:
        """With `splits_sum`, float additions of whole sums count as one sum that was split."""
        if self._reducer.order_free:
            return list(self._unordered(Family((term,)), splits_sum))
        return list(self._ordered(term))

    def _is_ours(self, term: Expr) -> bool:
        return isinstance(term, Term) and term.kind == "fold" and self._reducer.is_also(term.data[0])

    def _open(self, term: Term) -> Fold:
        variables = self._facts.variables([v.sort for v in term.bound], self._avoid, "k")
        self._avoid.extend(variables)
        return Fold.of(term, variables)

    def _ordered(self, term: Term) -> Iterator[Family]:
        """The initial values, then each fold that continues from them."""
        if not self._is_ours(term):
            yield Family((term,))
            return
        fold = self._open(term)
        earlier = list(self._ordered(as_term(fold.inits[0]))) if len(fold.inits) == 1 else [Family(fold.inits)]
        yield from earlier
        yield from self._cases(Family(fold.terms, fold.variables, fold.extents, fold.guard, earlier[-1].step + 1))

    def _cases(self, family: Family) -> Iterator[Family]:
        choice = self._choice_in(family) if len(family.terms) == 1 else None
        if choice is None:
            yield family
        else:
            for case in self._split(family, choice):
                yield from self._cases(case)

    def _choice_in(self, family: Family) -> Term | None:
        """A condition on indices that chooses between parts of the term: by the family's variables, or among folds."""
        for part in subterms(family.terms, into_binders=False):
            is_choice = part.kind == "ite" and part.sort == self._reducer.dtype and is_about_indices(part.args[0])
            if not is_choice:
                continue
            condition, *branches = part.terms
            if not condition.free.isdisjoint(family.variables) or any(map(self._is_ours, branches)):
                return condition
        return None

    def _split(self, family: Family, condition: Term) -> Iterator[Family]:
        self._count += 1
        if self._count > _MOST_FAMILIES:
            raise CannotExpandError
        for outcome, case in ((True, condition), (False, negation(condition))):
            term = transform(family.terms[0], {condition: outcome}.get)
            part = family.where(case)
            inside = self._facts.assume(part.domain)
            if not inside.impossible:
                yield part.of(self._reducer.prover.simplify(term, inside))

    def _unordered(self, family: Family, splits_sum: bool = False) -> Iterator[Family]:
        reducer, term = self._reducer, as_term(family.terms[0])
        if self._is_ours(term):
            fold = self._open(term)
            yield from self._unordered(family.of(fold.inits[0]))
            yield from self._unordered(family.within(fold).of(fold.terms[0]))
        elif term.kind == "apply" and term.data == reducer.operation and self._joins(term, splits_sum):
            for arg in term.args:
                yield from self._unordered(family.of(arg), splits_sum)
        elif (choice := self._choice_in(family)) is not None:
            for case in self._split(family, choice):
                yield from self._unordered(case)
        elif self._distribute:
            yield from self._monomials(family)
        elif family.variables and reducer.op in _IDEMPOTENT:
            yield _without_repeats(family)
        else:
            yield family

    def _joins(self, term: Term, splits_sum: bool) -> bool:
        """Whether the operands of the reducer's own op may count as terms of the reduction."""
        if dtype_of(term.args[0]) is not self._reducer.dtype:
            return False  # `==` on pred is a reducer, and `==` on numbers is another op.
        if not self._reducer.rounds:
            return not self._reducer.is_ring_sum or self._distribute or has_fold([term])
        if self._reducer.op == "add" and any(number_in(arg) == 0 for arg in term.args):
            return True  # What is left of a sum of one term. Adding a zero commutes with any rounding.
        return splits_sum and all(map(self._is_whole_sum, term.terms))

    def _is_whole_sum(self, term: Term) -> bool:
        if term.kind == "ite":
            branches = term.terms[1:]
            return all(
                self._is_whole_sum(part) or self._reducer.is_right_identity(part, self._facts) for part in branches
            )
        is_split = term.kind == "apply" and term.data == self._reducer.operation and self._joins(term, True)
        return is_split or self._is_ours(term)

    def _monomials(self, family: Family) -> Iterator[Family]:
        dtype = self._reducer.dtype
        monomials = ring_terms(as_term(family.terms[0]), self._reducer.prover.budget.floats)
        if monomials is None:
            raise CannotExpandError
        for coefficient, factors in monomials:
            inner = next((k for k, factor in enumerate(factors) if self._is_ours(factor) or _is_mask(factor)), None)
            if inner is None:
                yield _counted(family.of(from_ring_terms([(coefficient, factors)], dtype)))
                continue
            others = from_ring_terms([(coefficient, (*factors[:inner], *factors[inner + 1 :]))], dtype)
            factor = factors[inner]
            if factor.kind == "fold":
                fold = self._open(factor)
                parts = [(family, fold.inits[0]), (family.within(fold), fold.terms[0])]
            elif may_be_infinite(others):
                raise CannotExpandError  # masking an infinity gives NaN, not 0
            else:
                condition, then, otherwise = factor.args
                parts = [(family.where(condition), then), (family.where(negation(condition)), otherwise)]
            for part, value in parts:
                if number_in(value) != 0:
                    yield from self._unordered(part.of(build("multiply", dtype, others, value)))


def has_fold(exprs: Iterable[Expr]) -> bool:
    return any(part.kind == "fold" for part in subterms(exprs))


def _is_mask(term: Term) -> bool:
    return term.kind == "ite" and any(number_in(arg) == 0 for arg in term.args[1:])


def _without_idle_variables(family: Family) -> tuple[Family, Expr]:
    """The family less the variables that its term does not use, and how often each term then stands."""
    used, guards = free_in([*family.terms, *family.extents]), list(conjuncts(family.guard))
    kept: dict[Term, Expr] = {}
    times: Expr = 1
    for variable, size in zip(family.variables, family.extents, strict=True):
        bounds = [guard for guard in guards if variable in free_in([guard])]
        interval = None if variable in used else _interval(variable, size, bounds, family.variables)
        if interval is None:
            kept[variable] = size
        else:
            times *= interval
            guards = [guard for guard in guards if guard not in bounds]
    return Family(family.terms, tuple(kept), tuple(kept.values()), both(*guards)), times


def _interval(variable: Term, size: Expr, bounds: list[Expr], others: tuple[Term, ...]) -> Expr | None:
    """How many values of a variable pass these conditions, if they only bound it from below or above."""
    if group_of(size):
        return None if bounds else extent(size)
    start, stop = 0, size
    for bound in bounds:
        gap = bound.args[0] if isinstance(bound, Term) and bound.kind == "nonnegative" else 0
        if free_in([gap - variable]).isdisjoint(others):
            start = maximum(start, variable - gap)
        elif free_in([gap + variable]).isdisjoint(others):
            stop = minimum(stop, gap + variable + 1)
        else:
            return None
    return maximum(stop - start, 0)


def _counted(family: Family) -> Family:
    """A sum of equal terms is a product."""
    fewer, times = _without_idle_variables(family)
    dtype = dtype_of(family.terms[0])
    return fewer if times == 1 else fewer.of(build("multiply", dtype, family.terms[0], from_int(times, dtype)))


def _without_repeats(family: Family) -> Family:
    fewer, times = _without_idle_variables(family)
    return fewer.where(times >= 1)
