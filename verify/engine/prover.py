"""Showing that a condition holds, or that two elements are the same, under some facts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...ir.symbolic.flat import Index, in_range
from ...ir.symbolic.integers import all_equal
from ...ir.symbolic.logic import both, conjuncts, negation
from ...ir.symbolic.term import INT, Expr, Group, Term, as_term, kind_of, opened, subterms, transform
from ...ir.symbolic.values import commutes, dtype_of, same
from ...ir.symbolic.vectors import at
from ..settings import Budget
from ..smt import Solver
from .algebra.local import in_digits, is_local, local_facts
from .facts import Facts
from .grounding import ground
from .nans import any_tells_nans_apart, are_interchangeable, is_computed_fold, is_one_op
from .scalars import tells_nans_apart
from .simplify import is_about_indices, simplify
from .sums.matching import equal_sums

_BINDERS = ("fold", "sorted_source")
_PLAIN_STEPS = 200
"""How long to look for a proof that needs no solver."""
_MOST_ROUNDS = 3
"""Of stating the facts about every axis at the axes that the last round brought in."""


class Prover:
    """Every `True` from here is a proof. `False` only means that none was found."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.solver = Solver(budget)
        self.no_facts = Facts()
        """Questions that build on this share their work on indices, as the cases of one rule do."""
        self.question = ""
        """Labels the solver's queries in its transcript."""

    def forget_after(self, queries: int) -> None:
        """Cut the solver's transcript short. What was worked out goes too, since it may rest on those queries."""
        del self.solver.transcript[queries:]
        self.no_facts = Facts()

    def simplify(self, expr: Expr, facts: Facts) -> Expr:
        return simplify(expr, facts, self.budget, self._side_condition)

    def assume(self, facts: Facts, *conditions: Expr) -> Facts:
        """The facts and these conditions, simplified."""
        return facts.assume(*[self.simplify(condition, facts) for condition in conditions], implied=conditions)

    def index_over(self, dims: Sequence[Expr], facts: Facts, avoid: Sequence[Expr] = ()) -> tuple[Index, Facts]:
        """An arbitrary index that is in range, and the facts that say so."""
        dims = [self.simplify(size, facts) for size in dims]
        index, inside = facts.over(dims, avoid)
        if all(isinstance(size, int) for size in dims):
            return index, inside
        return index, self.assume(facts, in_range(index, dims))

    def holds(self, condition: Expr, facts: Facts) -> bool:
        self.budget.check_time()
        if facts.impossible:
            return True
        goals = conjuncts(self.simplify(condition, facts))
        scalar = [goal for goal in goals if kind_of(goal) != "every"]
        # Several small nonlinear questions can be easy where their conjunction is not.
        questions = scalar if any(map(_is_nonlinear, subterms(scalar))) else [both(*scalar)] if scalar else []
        if not all(self._ask(question, facts) for question in questions):
            return False
        by_group: dict[Group, list[Term]] = {}
        for goal in goals:
            if isinstance(goal, Term) and goal.kind == "every":
                by_group.setdefault(goal.terms[0].group, []).append(goal.terms[0])
        for group, vectors in by_group.items():
            axis, inside = facts.on_axis(group, vectors)
            if not self.holds(both(*[at(vector, axis) for vector in vectors]), inside):
                return False
        return True

    def _side_condition(self, condition: Expr, facts: Facts) -> bool:
        key = (self, condition)
        if key not in facts.memo:
            stated = local_facts(condition, facts) if is_local(condition) else ground(facts.premises, condition, 1)[0]
            facts.memo[key] = self.solver.prove(stated, condition, "side condition of the index algebra", "quick")
        return facts.memo[key]

    def _ask(self, goal: Expr, facts: Facts) -> bool:
        """Give one question to the solver."""
        if is_local(goal) and any(map(_is_nonlinear, subterms([goal]))):
            smaller, premises = in_digits(goal, local_facts(goal, facts), facts, self.budget)
            if smaller is True or self.solver.prove(premises, smaller, self.question):
                return True
        for rounds in range(1, _MOST_ROUNDS + 1):
            stated, unfinished = ground(facts.premises, goal, rounds)
            if self.solver.prove(stated, goal, self.question):
                return True
            if self.solver.last_answer != "sat":
                return self._by_cases(goal, facts)
            if not unfinished:
                break
        return False

    def _by_cases(self, goal: Expr, facts: Facts) -> bool:
        """A product with a maximum or a minimum in it is a plain polynomial in each of two cases."""
        products = (term for term in subterms([goal], into_binders=False) if term.kind == "product")
        extreme = next((factor for term in products for factor in term.terms if factor.kind in ("max", "min")), None)
        if extreme is None or facts.decide(case := as_term(extreme.args[0] > extreme.args[1])) is not None:
            return False
        return all(self.holds(goal, facts.assume(side)) for side in (case, negation(case)))

    def equal(self, a: Expr, b: Expr, facts: Facts) -> bool:
        """Whether two element terms are the same."""
        self.budget.check_time()
        if facts.impossible or a is b:
            return True
        a, b = as_term(self.simplify(a, facts)), as_term(self.simplify(b, facts))
        if a is b or self._plainly_equal(a, b, facts, iter(range(_PLAIN_STEPS))):
            return True
        if not _binders([a, b]):
            if a.kind == b.kind == "read" and a.data is b.data and a.data.op != "constant":
                return self.holds(all_equal(a.args, b.args), facts)
            if self.simplify(same(a, b), facts) is True or self._ask(same(a, b), facts):
                return True
            if self.solver.last_answer == "sat":
                return False
        return self._equal_by_structure(a, b, facts)

    def _plainly_equal(self, a: Expr, b: Expr, facts: Facts, steps: Iterator[int]) -> bool:
        """By cases on index conditions, and by the index algebra alone."""
        a, b = simplify(a, facts, self.budget), simplify(b, facts, self.budget)
        if a is b or facts.impossible:
            return True
        if next(steps, None) is None or not (isinstance(a, Term) and isinstance(b, Term)):
            return False
        if a.kind == b.kind == "read":
            return a.data is b.data and simplify(all_equal(a.args, b.args), facts, self.budget) is True
        if self._is_congruent(a, b):
            return any(
                all(self._plainly_equal(x, y, facts, steps) for x, y in zip(a.args, args, strict=True))
                for args in _pairings(b)
            )
        for side in (a, b):
            if side.kind == "ite" and is_about_indices(side.args[0]):
                atom = conjuncts(side.args[0])[0]
                return all(self._plainly_equal(a, b, facts.assume(case), steps) for case in (atom, negation(atom)))
        return False

    def _equal_by_structure(self, a: Term, b: Term, facts: Facts) -> bool:
        """By cases on a choice, operand by operand, or as sums: for terms that the solver cannot take whole."""
        for side, other in ((a, b), (b, a)):
            if side.kind == "ite":
                condition, then, otherwise = side.args
                other = self.with_binders_of(condition, other, facts)
                cases = ((condition, then), (negation(condition), otherwise))
                return all(self._equal_if(case, value, other, facts) for case, value in cases)
        if self._is_congruent(a, b) and any(
            all(self.equal(x, y, facts) for x, y in zip(a.args, args, strict=True)) for args in _pairings(b)
        ):
            return True
        if not _binders([a, b]):
            return False
        if equal_sums(self, a, b, facts):
            return True
        if a.kind == b.kind == "fold":
            return False
        merged = self.with_binders_of(a, b, facts)
        return a is merged or self._ask(same(a, merged), facts)

    def _is_congruent(self, a: Term, b: Term) -> bool:
        """Whether both apply one op, which gives the same result for operands that are the same."""
        if not is_one_op(a, b):
            return False
        return self.budget.floats == "real" or not tells_nans_apart(a) or all(map(is_computed_fold, a.args + b.args))

    def _equal_if(self, condition: Expr, a: Expr, b: Expr, facts: Facts) -> bool:
        facts = self.assume(facts, condition)
        if kind_of(a) != kind_of(b) and kind_of(b) != "ite":
            # Unlike terms most often meet in a case that cannot arise.
            return self.holds(False, facts) or self.equal(a, b, facts)
        return self.equal(a, b, facts) or self.holds(False, facts)

    def with_binders_of(self, a: Expr, b: Expr, facts: Facts) -> Expr:
        """`b`, with each fold or sort that is equal to one in `a` replaced by that one."""
        ours = _binders([a])
        found: dict[Term, Term] = {}
        minds_bits = self.budget.floats == "ieee" and any_tells_nans_apart([a, b])
        for theirs in _binders([b]):
            if theirs not in ours and not (minds_bits and theirs.kind == "fold" and not is_computed_fold(theirs)):
                twins = (own for own in ours if own.sort == theirs.sort and self._equal_binders(own, theirs, facts))
                found[theirs] = next(twins, theirs)
        return transform(b, found.get)

    def _equal_binders(self, a: Term, b: Term, facts: Facts) -> bool:
        if a.sort != INT:
            return equal_sums(self, a, b, facts)
        along, inside = self.index_over(a.args[1:2], facts, [a, b])
        first, second = opened(a, along), opened(b, along)
        if a.data != b.data or not self.holds(all_equal(first[:2], second[:2]), facts):
            return False
        keys = zip(first[2:], second[2:], strict=True)
        return all(are_interchangeable(self, x, y, inside, a.data) for x, y in keys)


def _binders(exprs: Sequence[Expr]) -> list[Term]:
    """The folds and sorts that use no variable of a binder around them."""
    return [term for term in subterms(exprs) if term.kind in _BINDERS and all(_is_named(v) for v in term.free)]


def _is_nonlinear(term: Term) -> bool:
    return term.kind == "product" or (term.kind in ("div", "mod") and isinstance(term.args[1], Term))


def _is_named(variable: Term) -> bool:
    return not isinstance(variable.data, int)


def _pairings(term: Term) -> Sequence[Sequence[Expr]]:
    is_commutative = commutes(term.data.op, dtype_of(term))
    return [term.args, term.args[::-1]] if is_commutative and len(term.args) == 2 else [term.args]
