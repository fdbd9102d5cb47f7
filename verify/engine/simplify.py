"""Rewriting a term to a simpler one that has the same value wherever some facts hold."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...ir.ops import call_on_scalars
from ...ir.symbolic.dimensions import increasing
from ...ir.symbolic.flat import extent, in_range
from ...ir.symbolic.integers import all_equal, below, maximum, minimum
from ...ir.symbolic.logic import both, conjuncts, every, ite, negation
from ...ir.symbolic.term import BOOL, INT, Expr, Term, as_term, opened, rebuild, subterms, term_count
from ...ir.symbolic.values import Fold
from ...ir.symbolic.vectors import at, axis_map_of, close, each
from ..settings import Budget, Floats
from .algebra.digits import Digits, without_remainders
from .algebra.mirrors import from_the_other_end
from .algebra.unit_axes import past_unit_axes
from .facts import Facts
from .scalars import normalize
from .sums.variadic import without_unused_results

Oracle = Callable[[Expr, Facts], bool]
"""Decides, with a solver, a side condition that the facts do not make plain."""
_SCALAR_KINDS = frozenset({"apply", "same", "truth", "to_int", "from_int"})
_NO_LIMIT = Budget("ieee")
_MOST_CASES = 300
"""The choices, in one term, whose branches are simplified under their conditions. Nested ones multiply."""
_REWRITES_BETWEEN_TIME_CHECKS = 64


def simplify(expr: Expr, facts: Facts, budget: Budget = _NO_LIMIT, oracle: Oracle | None = None) -> Expr:
    return _simplifier(facts, _Work(budget, oracle)).visit(expr)


@dataclass(slots=True)
class _Work:
    """What the simplifiers of a term and of its parts share."""

    budget: Budget
    oracle: Oracle | None
    cases: int = 0
    rewrites: int = 0

    def count_rewrite(self) -> None:
        self.rewrites += 1
        if not self.rewrites % _REWRITES_BETWEEN_TIME_CHECKS:
            self.budget.check_time()


def _simplifier(facts: Facts, work: _Work) -> _Simplifier:
    key = (work.budget.floats, work.oracle)
    simplifier = facts.memo.get(key)
    if simplifier is None:
        simplifier = facts.memo[key] = _Simplifier(facts, work)
    simplifier.work = work
    return simplifier


def is_about_indices(condition: Expr) -> bool:
    """Whether a condition compares integers, rather than elements."""
    return not any(term.kind in ("truth", "same") for term in subterms([condition]))


class _Simplifier:
    def __init__(self, facts: Facts, work: _Work) -> None:
        self.facts, self.work = facts, work
        self.floats: Floats = work.budget.floats
        self.digits = Digits(facts, self.holds)
        self._done: dict[Term, Expr] = {}

    def holds(self, condition: Expr) -> bool:
        if not isinstance(condition, Term):
            return bool(condition)
        parts = condition.terms if condition.kind == "and" else (condition,)
        decided = [self.facts.decide(part) for part in parts]
        if False in decided or None not in decided:
            return all(decided)
        if any(part.kind == "every" for part in parts) and self.visit(condition) is True:
            return True
        return self.work.oracle is not None and self.work.oracle(condition, self.facts)

    def _fits(self, condition: Expr) -> bool:
        """Whether a number is within a type's range. With concrete sizes, intervals settle that."""
        condition = self.visit(condition)
        gaps = [part.args[0] for part in conjuncts(condition) if isinstance(part, Term) and part.kind == "nonnegative"]
        is_symbolic = any(self.facts.interval(gap)[0] == -math.inf for gap in gaps)
        return condition is True or (is_symbolic and self.holds(condition))

    def under(self, facts: Facts) -> _Simplifier:
        return _simplifier(facts, self.work)

    def given(self, condition: Expr) -> _Simplifier:
        return self.under(self.facts.assume(condition))

    def visit(self, expr: Expr) -> Expr:
        if not isinstance(expr, Term):
            return expr
        result = self._done.get(expr)
        if result is None:
            self.work.count_rewrite()
            result = self._done[expr] = self._settle(self._rewrite(expr))
        return result

    def _settle(self, expr: Expr) -> Expr:
        """Use what the facts say about this very term."""
        if not isinstance(expr, Term):
            return expr
        if expr.sort == BOOL:
            decided = self.facts.decide(expr)
            return expr if decided is None else decided
        if expr.sort == INT:
            low, high = self.facts.interval(expr)
            return low if low == high else self.facts.values.get(expr, expr)
        return expr

    def _rewrite(self, term: Term) -> Expr:
        if term.sort == BOOL and term in self.facts.conditions:
            return True
        match term.kind:
            case "var":
                return self._variable(term)
            case "ite":
                return self._choice(*term.args)
            case "and" if is_about_indices(term) and any(part.kind in ("max", "min") for part in subterms([term])):
                return self._in_turn(term.args)
            case "each":
                return self._on_each_axis(term)
            case "fold":
                return self._fold(term)
            case "forall":
                index, facts = self.facts.over(term.args[term.binds : -1], [term])
                *dims, body = opened(term, index)
                return rebuild(term, [*index, *dims, self.under(facts).visit(body)])
            case "sorted_source":
                along, facts = self.facts.over(term.args[1:2], [term])
                size, place, *keys = opened(term, along)
                return rebuild(term, [*along, self.visit(size), self.visit(place), *map(self.under(facts).visit, keys)])
            case _ if term.binds or not term.args:
                return term
        result = rebuild(term, [self.visit(arg) for arg in term.args])
        if term.kind == "at" and result is not term and as_term(self.visit(term.args[0])).kind == "each":
            return self.visit(result)
        return self._apply_laws(result) if isinstance(result, Term) else result

    def _apply_laws(self, term: Term) -> Expr:
        args: Any = term.args
        match term.kind:
            case "div" | "mod":
                return self.digits.divide(*args)[term.kind == "mod"]
            case "sum" | "product":
                return self.digits.join(self._divide_atoms(term))
            case "nonnegative":
                return self.digits.nonnegative(args[0])
            case "zero":
                return self.visit(without_remainders(args[0])) == 0 or self.digits.zero(args[0])
            case "min" | "max":
                return self._extremum(term.kind, *args)
            case "count" | "ravel" | "unravel" if (plainer := past_unit_axes(term, self.facts, self.holds)) is not None:
                return self.visit(plainer)
            case "ravel" | "unravel" if (plainer := from_the_other_end(term, self.holds)) is not None:
                return self.visit(plainer)
            case "count" if term not in self._done and self.visit(every(args[0] >= 1)) is True:
                self.facts.remember(term >= 1)
            case "ravel" if args[0].kind != "unravel" and self.holds(in_range(args[:1], args[1:])):
                self.facts.remember(below(term, self.visit(extent(args[1]))))  # ravel-is-in-range
            case "ravel" if args[0].kind == "unravel" and self.holds(all_equal(args[0].args[1:], args[1:])):
                position = args[0].args[0]  # ravel-of-unravel
                return position if self.holds(below(position, self.visit(extent(args[1])))) else term
            case "unravel" if isinstance(args[0], Term) and args[0].kind == "ravel":
                index, dims = args[0].args  # unravel-of-ravel
                return index if self.holds(all_equal((dims,), args[1:]) & in_range([index], [dims])) else term
            case kind if kind in _SCALAR_KINDS:
                normal = normalize(term, self.floats, self._fits)
                return self.visit(normal) if normal is not term and _computes_indices(normal) else normal
        return term

    def _divide_atoms(self, term: Term) -> Expr:
        """`floor_div` can give a sum around a new quotient, which no law has seen yet."""
        if any(isinstance(arg, Term) and arg.kind in ("div", "mod") and arg not in self._done for arg in term.args):
            return rebuild(term, [self.visit(arg) for arg in term.args])
        return term

    def _extremum(self, kind: str, a: Expr, b: Expr) -> Expr:
        for small, large in ((a, b), (b, a)):
            if self.facts.nonnegative(large - small):
                return small if kind == "min" else large
        return minimum(a, b) if kind == "min" else maximum(a, b)

    def _variable(self, term: Term) -> Expr:
        """Sorting a list that is already increasing changes nothing."""
        order = axis_map_of(term)
        if order and order.sorts is not None and self.facts.speaks_of_order and self.holds(increasing(order.sorts)):
            return each(order.source, lambda axis: axis)
        return term

    def _choice(self, condition: Expr, then: Expr, otherwise: Expr) -> Expr:
        condition = self.visit(condition)
        if not isinstance(condition, Term):
            return self.visit(then if condition else otherwise)
        sides = [self, self]
        if self.work.cases < _MOST_CASES and is_about_indices(condition):
            self.work.cases += 1
            sides = [self.given(condition), self.given(negation(condition))]
            if sides[0].facts.impossible or sides[1].facts.impossible:
                return self.visit(otherwise if sides[0].facts.impossible else then)
        result = ite(condition, sides[0].visit(then), sides[1].visit(otherwise))
        if isinstance(result, Term) and result.kind == "ite" and result.sort not in (INT, BOOL):
            return normalize(result, self.floats)
        return result

    def _in_turn(self, conditions: tuple[Expr, ...]) -> Expr:
        """A conjunction, with each part simplified under the shorter ones."""
        context, parts = self, list[Expr]()
        for condition in sorted(conditions, key=term_count):
            parts.append(context.visit(condition))
            context = context.given(parts[-1])
        return both(*parts)

    def _on_each_axis(self, term: Term) -> Expr:
        axis, facts = self.facts.on_axis(term.group, [term])
        return close(term.group, axis, self.under(facts).visit(at(term, axis)))

    def _fold(self, term: Term) -> Expr:
        if (narrowed := without_unused_results(term)) is not term:
            return self.visit(narrowed)
        count = term.binds
        extents = tuple([self.visit(size) for size in term.args[count : 2 * count]])
        variables, facts = self.facts.over(extents, [term])
        fold = Fold.of(term, variables)
        inits = tuple([self.visit(init) for init in fold.inits])
        inside = self.under(facts)
        guard = False if facts.impossible else inside.visit(fold.guard)
        if guard is False:
            return inits[fold.output]
        terms = tuple([inside.given(guard).visit(part) for part in fold.terms])
        result = fold._replace(extents=extents, guard=guard, inits=inits, terms=terms).close()
        if isinstance(result, Term) and result.kind == "fold" and not result.binds:
            once = Fold.of(result, [])
            step = call_on_scalars(once.reducer, (*once.inits, *once.terms))[once.output]
            return self.visit(ite(once.guard, step, once.inits[once.output]))
        return result


def _computes_indices(expr: Expr) -> bool:
    """Whether a scalar law gave an index term, which the index algebra has yet to see."""
    return isinstance(expr, Term) and (expr.sort in (INT, BOOL) or expr.kind in ("from_int", "ite"))
