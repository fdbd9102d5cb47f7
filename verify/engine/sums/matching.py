"""Showing two reductions equal by pairing off their terms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, combinations_with_replacement, product
from typing import TYPE_CHECKING, NamedTuple

from ....ir.symbolic.flat import ravel
from ....ir.symbolic.integers import all_equal, below
from ....ir.symbolic.logic import both, conjuncts, either, implies, ite, negation
from ....ir.symbolic.term import Expr, Term, free_in, group_of, substitute, substitute_all, subterms
from ....ir.symbolic.values import number
from ....ir.symbolic.vectors import at, each, inverts_partial_list, rank
from ..facts import Facts
from .bijections import Mapping, guesses
from .families import CannotExpandError, Expansion, Family, has_fold
from .reducers import Reducer

if TYPE_CHECKING:
    from ..prover import Prover

_Sides = tuple[list[Family], list[Family]]


def equal_sums(prover: Prover, a: Term, b: Term, facts: Facts) -> bool:
    """Whether `a` and `b` combine the same terms with the same reducer."""
    folds = [side for side in (a, b) if side.kind == "fold"]
    if len({fold.data[1] for fold in folds}) > 1:
        return False
    folds = folds or [term for term in subterms([a, b], into_binders=False) if term.kind == "fold"]
    for computation in dict.fromkeys(fold.data[0] for fold in folds if fold.sort is a.sort):
        reducer = Reducer(prover, computation, facts)
        for distribute in (False, True) if reducer.is_ring_sum else (False,):
            expansion = Expansion(reducer, facts, [a, b], distribute)
            try:
                left, right = expansion.families(a, b.kind == "fold"), expansion.families(b, a.kind == "fold")
            except CannotExpandError:
                continue
            opened = any(family.terms not in ((a,), (b,)) for family in (*left, *right))
            if not distribute and reducer.is_ring_sum and _nesting(left) != _nesting(right):
                continue
            if opened and _Matcher(reducer, facts, [a, b]).match(left, right):
                return True
    return False


def _nesting(families: list[Family]) -> set[tuple[frozenset[object], bool]]:
    """The inputs of each sum that is still inside a term. Sides that differ in this need multiplying out."""
    return {
        (frozenset(_inputs(Family((part,)))), bool(family.variables))
        for family in families
        for part in subterms(family.terms, into_binders=False)
        if part.kind == "fold"
    }


class _Link(NamedTuple):
    """Pairs each term of `source` with the term of `target` that leads back to it, if there is one."""

    source: Family
    target: Family
    forward: Mapping
    backward: Mapping

    @property
    def applies(self) -> Expr:
        back, there = list(self.backward.values()), self.forward
        if any(map(inverts_partial_list, free_in(back))):
            # A list and its inverse cancel even on axes that it lacks, and no index may travel by way of those.
            there = {variable: _within_axes(value) for variable, value in there.items()}
        returned = substitute_all(back, there)
        return both(substitute(self.target.domain, self.forward), all_equal(returned, self.source.variables))

    def reversed(self) -> _Link:
        return _Link(self.target, self.source, self.backward, self.forward)


class _Matcher:
    """Gives each term on one side exactly one equal partner on the other, unless it changes no total.

    Whole families are paired first. What is left is paired in parts, as when a sum has been split.
    """

    def __init__(self, reducer: Reducer, facts: Facts, goal: list[Term]) -> None:
        self._reducer, self._prover, self._facts, self._goal = reducer, reducer.prover, facts, goal
        self._inside: dict[Family, Facts] = {}

    def _within(self, family: Family) -> Facts:
        if family not in self._inside:
            ranges = self._prover.assume(self._facts, family._replace(guard=True).domain)
            self._inside[family] = self._prover.assume(ranges, family.guard)
        return self._inside[family]

    def match(self, left: list[Family], right: list[Family]) -> bool:
        sides = (left, right) if self._reducer.order_free else self._past_initial_values(left, right)
        if sides is None:
            return False
        left, right = self._without_equal_remainders(*self._without_neutral_terms(*sides))
        links: list[_Link] = []
        for family in list(left):
            if link := next((link for other in right for link in self._whole_links(family, other)), None):
                links.append(link)
                left.remove(family)
                right.remove(link.target)
        parts = [link for pair in product(left, right) if (link := next(self._partial_links(*pair), None))]
        if not all(self._covers(family, parts) for family in left):
            return False
        if not all(self._covers(family, [link.reversed() for link in parts]) for family in right):
            return False
        return self._reducer.order_free or self._keeps_order([*links, *parts])

    def _past_initial_values(self, left: list[Family], right: list[Family]) -> _Sides | None:
        """Where order counts: the sides must start alike, or one of them from an identity."""
        ours, theirs = left[0].terms, right[0].terms
        if len(ours) != len(theirs):
            return None
        if self._equal_terms(ours, theirs, self._facts):
            return left[1:], right[1:]
        if len(ours) == 1 and self._reducer.is_left_identity(ours[0], self._facts):
            return left[1:], right
        if len(ours) == 1 and self._reducer.is_left_identity(theirs[0], self._facts):
            return left, right[1:]
        return None

    def _equal_terms(self, ours: Sequence[Expr], theirs: Sequence[Expr], facts: Facts) -> bool:
        # A goal that comes round again would be asked for ever.
        if {*ours, *theirs} == set(self._goal):
            return False
        return all(self._reducer.cannot_tell_apart(a, b, facts) for a, b in zip(ours, theirs, strict=True))

    def _without_neutral_terms(self, left: list[Family], right: list[Family]) -> _Sides:
        """Drop identities; and repeats of a value that both sides have, where repeating it changes nothing."""
        reducer, neutral = self._reducer, set[tuple[Expr, ...]]()
        for terms in dict.fromkeys(family.terms for family in (*left, *right)):
            is_fixed = all(free_in(terms).isdisjoint(family.variables) for family in (*left, *right))
            if len(terms) == 1 and is_fixed and not has_fold(terms):
                on_both_sides = reducer.order_free and Family(terms) in left and Family(terms) in right
                may_repeat = on_both_sides and reducer.is_idempotent_at(terms[0], self._facts)
                if may_repeat or reducer.is_right_identity(terms[0], self._facts):
                    neutral.add(terms)
        return [f for f in left if f.terms not in neutral], [f for f in right if f.terms not in neutral]

    def _without_equal_remainders(self, left: list[Family], right: list[Family]) -> _Sides:
        """In a ring, the terms that stand alone may add up to the same without pairing off."""
        if not self._reducer.is_ring_sum:
            return left, right
        zero = number(0, self._reducer.dtype)

        def total(families: list[Family]) -> Expr:
            alone = [ite(family.guard, family.terms[0], zero) for family in families if not family.variables]
            return reduce(lambda a, b: self._reducer(a, b)[0], alone, zero)

        families = (*left, *right)
        is_progress = any(f.variables for f in families) or not any(has_fold(f.terms) for f in families)
        if is_progress and self._equal_terms([total(left)], [total(right)], self._facts):
            return [f for f in left if f.variables], [f for f in right if f.variables]
        return left, right

    def _candidates(self, source: Family, target: Family) -> Iterator[_Link]:
        if _inputs(source).isdisjoint(_inputs(target)):
            return
        ways_back = list(self._functions(target, source))
        for forward in self._functions(source, target):
            yield from (_Link(source, target, forward, backward) for backward in ways_back)

    def _functions(self, source: Family, target: Family) -> Iterator[Mapping]:
        """A guess that gave a variable in terms of itself would seem to lead back from anywhere."""
        here = self._within(source)
        for guess in guesses(source, target, lambda expr: self._prover.simplify(expr, here)):
            if free_in(guess.values()).isdisjoint(target.variables):
                yield guess

    def _terms_agree(self, link: _Link, facts: Facts) -> bool:
        return self._equal_terms(link.source.terms, substitute_all(link.target.terms, link.forward), facts)

    def _whole_links(self, source: Family, target: Family) -> Iterator[_Link]:
        """Bijections between the two families that keep each term."""
        here, there = self._within(source), self._within(target)
        for link in self._candidates(source, target):
            is_bijection = self._prover.holds(link.applies, here) and self._prover.holds(link.reversed().applies, there)
            if is_bijection and self._terms_agree(link, self._prover.assume(here, link.applies)):
                yield link

    def _partial_links(self, source: Family, target: Family) -> Iterator[_Link]:
        """Bijections between a part of each family that keep each term."""
        for link in self._candidates(source, target):
            linked = self._prover.assume(self._within(source), link.applies)
            if not self._prover.holds(False, linked) and self._terms_agree(link, linked):
                yield link

    def _covers(self, family: Family, links: list[_Link]) -> bool:
        """Whether exactly one link applies to each term of the family, or the term changes nothing."""
        ways = [link.applies for link in links if link.source is family]
        inside = self._within(family)
        if not all(self._prover.holds(negation(both(a, b)), inside) for a, b in combinations(ways, 2)):
            return False
        if self._one_holds(ways, inside):
            return True
        unlinked = self._prover.assume(inside, negation(either(*ways)))
        is_plain = len(family.terms) == 1 and not has_fold(family.terms)
        return is_plain and self._reducer.is_right_identity(family.terms[0], unlinked)

    def _one_holds(self, ways: list[Expr], facts: Facts) -> bool:
        """Wherever some part of the last way fails, one of the others must hold: small questions, each of them."""
        if len(ways) < 2:
            return self._prover.holds(either(*ways), facts)
        parts = conjuncts(self._prover.simplify(ways[-1], facts))
        return all(self._one_holds(ways[:-1], self._prover.assume(facts, negation(part))) for part in parts)

    def _keeps_order(self, links: list[_Link]) -> bool:
        """Whether of any two terms, the same one comes first on both sides."""
        everything = [variable for link in links for variable in (*link.source.variables, *link.target.variables)]
        for first, second in combinations_with_replacement(links, 2):
            sorts = [variable.sort for variable in second.source.variables]
            others = self._facts.variables(sorts, [*self._goal, *everything], "k")
            again = dict(zip(second.source.variables, others, strict=True))
            facts = self._within(first.source)
            for condition in (first.applies, *substitute_all([second.source.domain, second.applies], again)):
                facts = self._prover.assume(facts, condition)
            moved = substitute_all(list(second.forward.values()), again)
            here = _place(first.source, first.source.variables), _place(second.source, others)
            there = _place(first.target, list(first.forward.values())), _place(second.target, moved)
            kept = both(*[implies(_before(*here[::way]), _before(*there[::way])) for way in (1, -1)])
            if not self._prover.holds(kept, facts):
                return False
        return True


def _within_axes(value: Expr) -> Expr:
    """A vector with 0 beyond its axes."""
    group = group_of(value)
    return value if group is None else each(group, lambda axis: ite(below(axis, rank(group)), at(value, axis), 0))


def _place(family: Family, values: Sequence[Expr]) -> tuple[int, Expr]:
    return family.step, ravel(values, family.extents)


def _before(first: tuple[int, Expr], second: tuple[int, Expr]) -> Expr:
    return first[1] < second[1] if first[0] == second[0] else first[0] < second[0]


def _inputs(family: Family) -> set[object]:
    return {part.data for part in subterms(family.terms) if part.kind == "read"} or {None}
