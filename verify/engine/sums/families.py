"""A reduction as a list of families of terms, with nesting and choices opened up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, cast

from ....ir.graph import Computation
from ....ir.ops import call_on_scalars
from ....ir.symbolic.flat import Index, extent, in_range
from ....ir.symbolic.integers import maximum, minimum
from ....ir.symbolic.logic import both, conjuncts, negation
from ....ir.symbolic.term import Expr, Term, free_in, group_of, subterms, transform
from ....ir.symbolic.values import Fold, Function, Operation, apply, dtype_of, from_int, number_in, same
from ..facts import Facts
from ..scalars import from_ring_terms, ring_terms
from ..simplify import is_about_indices

if TYPE_CHECKING:
    from ..prover import Prover

_MOST_FAMILIES = 64
_IDEMPOTENT = ("minimum", "maximum", "and", "or")


class TooManyFamiliesError(Exception):
    pass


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


class Reducer:
    """A fold's function, and the laws that it is proved to obey."""

    def __init__(self, prover: Prover, computation: Computation, facts: Facts) -> None:
        self.prover, self.computation, self._facts = prover, computation, facts
        dtypes = [node.array.dtype for node in computation.parameters]
        self._arguments = facts.variables(dtypes, stem="argument")
        self._results = self(*self._arguments)
        self.dtype = dtypes[0]
        result = cast(Term, self._results[0])
        is_one_op = len(dtypes) == 2 and result.kind == "apply" and set(result.args) == set(self._arguments)
        self.operation: Operation | None = result.data if is_one_op else None
        self.op = self.operation.op if self.operation else None
        self.is_ring_sum = self.op == "add" and ring_terms(result, prover.budget.floats) is not None
        self.rounds = self._may_round(result)
        """Float sums are not associative. XLA leaves their order open, but only within one reduction."""
        self.order_free = len(dtypes) == 2 and (self.rounds or self._is_associative_and_commutative())

    def __call__(self, *arguments: Expr) -> tuple[Expr, ...]:
        return tuple([self.prover.simplify(r, self._facts) for r in call_on_scalars(self.computation, arguments)])

    def _may_round(self, result: Term) -> bool:
        floats = self.prover.budget.floats
        if isinstance(self.op, Function):
            return floats == "ieee" and self.op.commutative and self.op.may_round(self.dtype)
        return self.op in ("add", "multiply") and ring_terms(result, floats) is None

    def _is_associative_and_commutative(self) -> bool:
        if isinstance(self.op, Function):
            return self.op.associative and self.op.commutative
        a, b, c = self._facts.variables([self.dtype] * 3, stem="argument")
        laws = (self(a, b), self(b, a)), (self(*self(a, b), c), self(a, *self(b, c)))
        return all(self.prover.holds(same(left, right), Facts()) for [left], [right] in laws)

    def is_also(self, other: Computation) -> bool:
        if other == self.computation:
            return True
        if [node.shape for node in other.parameters] != [node.shape for node in self.computation.parameters]:
            return False
        pairs = zip(self._results, call_on_scalars(other, self._arguments), strict=True)
        return all(self.prover.equal(ours, theirs, Facts()) for ours, theirs in pairs)

    def has_identity(self, value: Expr, facts: Facts) -> bool:
        """Whether combining anything with `value` leaves it unchanged."""
        [other] = facts.variables([self.dtype], [value], "argument")
        return self.prover.equal(self(other, value)[0], other, facts)

    def starts_from_identity(self, value: Expr, facts: Facts) -> bool:
        [other] = facts.variables([self.dtype], [value], "argument")
        return self.prover.equal(self(value, other)[0], other, facts)

    def is_idempotent_at(self, value: Expr, facts: Facts) -> bool:
        return self.prover.equal(self(value, value)[0], value, facts)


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
        earlier = list(self._ordered(cast(Term, fold.inits[0]))) if len(fold.inits) == 1 else [Family(fold.inits)]
        yield from earlier
        yield from self._cases(Family(fold.terms, fold.variables, fold.extents, fold.guard, earlier[-1].step + 1))

    def _cases(self, family: Family) -> Iterator[Family]:
        choice = self._choice_in(family) if len(family.terms) == 1 else None
        if choice is None:
            yield family
        else:
            for case in self._split(family, choice):
                yield from self._cases(case)

    def _choice_in(self, family: Family) -> Expr | None:
        """A condition on the family's variables that chooses between parts of its term."""
        for part in subterms(family.terms, into_binders=False):
            is_choice = part.kind == "ite" and part.sort == self._reducer.dtype and is_about_indices(part.args[0])
            if is_choice and (
                not free_in(part.args[:1]).isdisjoint(family.variables) or any(map(self._is_ours, part.args[1:]))
            ):
                return part.args[0]
        return None

    def _split(self, family: Family, condition: Expr) -> Iterator[Family]:
        self._count += 1
        if self._count > _MOST_FAMILIES:
            raise TooManyFamiliesError
        for outcome, case in ((True, condition), (False, negation(condition))):
            term = transform(family.terms[0], lambda part, outcome=outcome: outcome if part is condition else None)
            part = family.where(case)
            inside = self._facts.assume(part.domain)
            if not inside.impossible:
                yield part.of(self._reducer.prover.simplify(term, inside))

    def _unordered(self, family: Family, splits_sum: bool = False) -> Iterator[Family]:
        reducer, term = self._reducer, cast(Term, family.terms[0])
        if self._is_ours(term):
            fold = self._open(term)
            yield from self._unordered(family.of(fold.inits[0]))
            yield from self._unordered(_nested(family, fold).of(fold.terms[0]))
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
            return not self._reducer.is_ring_sum or self._distribute or any(t.kind == "fold" for t in subterms([term]))
        if self._reducer.op == "add" and any(number_in(arg) == 0 for arg in term.args):
            return True  # What is left of a sum of one term. Adding a zero commutes with any rounding.
        return splits_sum and all(map(self._is_whole_sum, cast(tuple[Term, ...], term.args)))

    def _is_whole_sum(self, term: Term) -> bool:
        if term.kind == "ite":
            branches = cast(tuple[Term, ...], term.args[1:])
            return all(self._is_whole_sum(part) or self._reducer.has_identity(part, self._facts) for part in branches)
        is_split = term.kind == "apply" and term.data == self._reducer.operation and self._joins(term, True)
        return is_split or self._is_ours(term)

    def _monomials(self, family: Family) -> Iterator[Family]:
        dtype = self._reducer.dtype
        monomials = ring_terms(cast(Term, family.terms[0]), self._reducer.prover.budget.floats)
        if monomials is None:
            raise TooManyFamiliesError
        for coefficient, factors in monomials:
            inner = next((k for k, factor in enumerate(factors) if self._is_ours(factor) or _is_mask(factor)), None)
            if inner is None:
                yield _counted(family.of(from_ring_terms([(coefficient, factors)], dtype)))
                continue
            others = from_ring_terms([(coefficient, (*factors[:inner], *factors[inner + 1 :]))], dtype)
            factor = factors[inner]
            if factor.kind == "fold":
                fold = self._open(factor)
                parts = [(family, fold.inits[0]), (_nested(family, fold), fold.terms[0])]
            else:
                condition, then, otherwise = factor.args
                parts = [(family.where(condition), then), (family.where(negation(condition)), otherwise)]
            for part, value in parts:
                if number_in(value) != 0:
                    yield from self._unordered(part.of(apply(Operation("multiply"), dtype, others, value)))


def _is_mask(term: Term) -> bool:
    return term.kind == "ite" and any(number_in(arg) == 0 for arg in term.args[1:])


def _nested(outer: Family, fold: Fold) -> Family:
    variables, extents = (*outer.variables, *fold.variables), (*outer.extents, *fold.extents)
    return Family(outer.terms, variables, extents, both(outer.guard, fold.guard))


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
    return (
        fewer if times == 1 else fewer.of(apply(Operation("multiply"), dtype, family.terms[0], from_int(times, dtype)))
    )


def _without_repeats(family: Family) -> Family:
    fewer, times = _without_idle_variables(family)
    return fewer.where(times >= 1)
