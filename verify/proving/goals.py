"""The questions that one case of a rule must answer, at every rank."""

from __future__ import annotations

import cmath
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import permutations
from typing import NamedTuple

from ...ir.graph import Node
from ...ir.ops import Elements
from ...ir.symbolic.integers import all_equal
from ...ir.symbolic.logic import conjuncts
from ...ir.symbolic.term import (
    Expr,
    Term,
    as_term,
    substitute,
    substitute_all,
    subterms,
    term_count,
    transform,
)
from ...ir.symbolic.values import dtype_of, number_in
from ...rules.pattern import Pattern
from ..engine.domains import stays_defined
from ..engine.facts import Facts
from ..engine.prover import Prover
from ..engine.restating import equal_when_restated, with_bounds
from ..results import Goal
from ..settings import Floats
from .equations import eliminated

_SIMPLIFIABLE = frozenset({"div", "mod", "min", "max", "count", "ite", "apply"})


class Failure(NamedTuple):
    goal: Goal
    detail: str = ""


class Claim:
    """A pattern's assumptions as facts, with each symbol that an equation determines replaced.

    A replacement never changes a term's value where the assumptions hold. So it is sound even though a symbol
    stays as it is inside a tensor's shape or a group's name.
    """

    def __init__(self, pattern: Pattern, prover: Prover) -> None:
        """Both sides must be well formed."""
        assert isinstance(pattern.lhs, Node) and isinstance(pattern.rhs, Node)
        self.pattern, self.prover, self._lhs, self._rhs = pattern, prover, pattern.lhs, pattern.rhs
        self._definitions, conditions = eliminated(pattern.assumptions)
        self.facts = _facts_from(conditions, prover)
        self._splats = dict(self._uniform_tensors())

    def _uniform_tensors(self) -> Iterator[tuple[Node, Term]]:
        """Each tensor whose elements are all one number. A condition may be on a slice alone, which does not count."""
        for fact in self.facts.conditions:
            if found := _splat(fact, self.prover.budget.floats):
                covered = fact.args[fact.binds : 2 * fact.binds]
                dims = substitute_all(found[0].array.dims, self._definitions)
                if self.prover.holds(all_equal(covered, dims), self.facts):
                    yield found

    def restated(self, expr: Expr) -> Expr:
        expr = substitute(expr, self._definitions)
        if not self._splats:
            return expr
        return transform(expr, lambda term: self._splats.get(term.data) if term.kind == "read" else None)

    def sides(self) -> Iterable[tuple[Node, Node]]:
        lhs, rhs = self._lhs, self._rhs
        return zip(lhs.operands, rhs.operands, strict=True) if lhs.op == "tuple" else [(lhs, rhs)]

    def elements(self, lhs: Node, rhs: Node) -> tuple[Term, Term, Facts]:
        """What each side has at an arbitrary index."""
        index, facts = self.prover.index_over([self.restated(size) for size in lhs.array.dims], self.facts)
        element = Elements()
        return as_term(self.restated(element(lhs, index))), as_term(self.restated(element(rhs, index))), facts

    def first_failure(self) -> Failure | None:
        """The first question with no proof, or None when the case is proved."""
        return self._invalid_right_side() or self._other_shape() or self._other_values()

    def _invalid_right_side(self) -> Failure | None:
        for condition, requirement in self.pattern.obligations:
            self.prover.question = f"{Goal.VALID}: {requirement}"
            if not self.prover.holds(self.restated(condition), self.facts):
                return Failure(Goal.VALID, requirement)
        return None

    def _other_shape(self) -> Failure | None:
        lhs, rhs = self._lhs, self._rhs
        self.prover.question = Goal.SHAPE
        if "tuple" in (lhs.op, rhs.op) and (lhs.op, len(lhs.operands)) != (rhs.op, len(rhs.operands)):
            return Failure(Goal.SHAPE, "the sides have different numbers of results")
        for left, right in self.sides():
            same_dims = self.restated(all_equal(left.array.dims, right.array.dims))
            if left.array.dtype is not right.array.dtype or not self.prover.holds(same_dims, self.facts):
                return Failure(Goal.SHAPE, f"{left.shape} against {right.shape}")
        return None

    def _other_values(self) -> Failure | None:
        prover = self.prover
        prover.question = Goal.VALUES
        for left, right in self.sides():
            a, b, facts = self.elements(left, right)
            if not (prover.equal(a, b, facts) or equal_when_restated(prover, a, b, facts)):
                return Failure(Goal.VALUES)
            if not self._stays_defined(a, b, facts):
                return Failure(Goal.VALUES, "the right side may be undefined where the left side is not")
        return None

    def _stays_defined(self, a: Term, b: Term, facts: Facts) -> bool:
        if stays_defined(self.prover, a, b, facts):
            return True
        bounded = with_bounds(self.prover, [a, b], facts)
        return bounded is not facts and stays_defined(self.prover, a, b, bounded)


def _facts_from(conditions: Sequence[Expr], prover: Prover) -> Facts:
    """Plain conditions come first, and then short ones, so that they can simplify the others."""
    parts = sorted(dict.fromkeys(part for whole in conditions for part in conjuncts(whole)), key=term_count)
    simplifiable = [part for part in parts if any(term.kind in _SIMPLIFIABLE for term in subterms([part]))]
    facts = prover.no_facts.assume(*[part for part in parts if part not in simplifiable])
    return reduce(prover.assume, simplifiable, facts)


def _splat(condition: Term, floats: Floats) -> tuple[Node, Term] | None:
    """A tensor and a number, if the condition says that each element up to some sizes is that number."""
    body = condition.args[-1] if condition.kind == "forall" else condition
    for element, value in permutations(_equated(body, floats), 2):
        number = number_in(value)
        is_each_element = element.kind == "read" and element.args == condition.bound
        if is_each_element and number is not None and not cmath.isnan(number):
            return element.data, value
    return None


def _equated(condition: Expr, floats: Floats) -> Sequence[Term]:
    """The two elements that it says are interchangeable. Under `ieee`, `==` does not: it holds of 0 and -0."""
    if not isinstance(condition, Term) or condition.kind not in ("same", "truth"):
        return ()
    if condition.kind == "same":
        return condition.terms
    [test] = condition.terms
    is_equality = test.kind == "apply" and dict(test.data.attrs).get("direction") == "EQ"
    return test.terms if is_equality and (floats == "real" or dtype_of(test.args[0]).is_integer) else ()
