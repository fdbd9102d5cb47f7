"""The questions that one case of a rule must answer, at every rank."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import compress, permutations
from operator import not_
from typing import NamedTuple, cast

from ...ir.graph import Node
from ...ir.ops import Elements
from ...ir.symbolic.dimensions import increasing, inverse
from ...ir.symbolic.integers import all_equal, polynomial
from ...ir.symbolic.logic import conjuncts
from ...ir.symbolic.term import (
    Expr,
    Group,
    Term,
    free_in,
    fresh,
    group_of,
    substitute,
    substitute_all,
    subterms,
    term_count,
    transform,
    var,
)
from ...ir.symbolic.values import dtype_of, number_in
from ...ir.symbolic.vectors import AxisMap, at, axis_map_of, close, each, is_word
from ...rules.pattern import Pattern
from ..engine.domains import stays_defined
from ..engine.facts import Facts
from ..engine.prover import Prover
from ..results import Goal
from ..settings import Floats

_SIMPLIFIABLE = frozenset({"div", "mod", "min", "max", "count", "ite", "apply"})


class Failure(NamedTuple):
    goal: Goal
    detail: str = ""


class Claim:
    """A pattern's assumptions as facts, with each symbol that an equation determines replaced."""

    def __init__(self, pattern: Pattern, prover: Prover) -> None:
        self.pattern, self.prover = pattern, prover
        self._definitions: dict[Term, Expr] = {}
        conditions = pattern.assumptions
        while definition := next((d for whole in conditions for c in conjuncts(whole) for d in _solved(c)), None):
            step = definition
            self._definitions = {symbol: substitute(value, step) for symbol, value in self._definitions.items()} | step
            conditions = substitute_all(conditions, step)
        # Short conditions come first, so that they can simplify the long ones.
        parts = sorted(dict.fromkeys(part for whole in conditions for part in conjuncts(whole)), key=term_count)
        is_plain = [not any(term.kind in _SIMPLIFIABLE for term in subterms([part])) for part in parts]
        self.facts = Facts().assume(*compress(parts, is_plain))
        for part in compress(parts, map(not_, is_plain)):
            self.facts = prover.assume(self.facts, part)
        self._splats = dict(self._uniform_tensors())

    def _uniform_tensors(self) -> Iterator[tuple[Node, Term]]:
        """A condition may be on a slice alone, so its sizes must be those of the tensor."""
        for fact in self.facts.conditions:
            if found := _splat(fact, self.prover.budget.floats):
                dims = substitute_all(found[0].array.dims, self._definitions)
                if self.prover.holds(all_equal(fact.args[fact.binds : 2 * fact.binds], dims), self.facts):
                    yield found

    def restated(self, expr: Expr) -> Expr:
        expr = substitute(expr, self._definitions)
        return (
            transform(expr, lambda term: self._splats.get(term.data) if term.kind == "read" else None)
            if self._splats
            else expr
        )

    def sides(self) -> Iterator[tuple[Node, Node]]:
        lhs, rhs = cast(Node, self.pattern.lhs), cast(Node, self.pattern.rhs)
        return zip(lhs.operands, rhs.operands, strict=True) if lhs.op == "tuple" else iter([(lhs, rhs)])

    def elements(self, lhs: Node, rhs: Node) -> tuple[Term, Term, Facts]:
        """What each side has at an arbitrary index."""
        index, facts = self.prover.index_over([self.restated(size) for size in lhs.array.dims], self.facts)
        element = Elements()
        return cast(Term, self.restated(element(lhs, index))), cast(Term, self.restated(element(rhs, index))), facts

    def first_failure(self) -> Failure | None:
        """The first question with no proof, or None when the case is proved."""
        pattern, prover = self.pattern, self.prover
        lhs, rhs = cast(Node, pattern.lhs), cast(Node, pattern.rhs)
        for condition, requirement in pattern.obligations:
            prover.question = f"{Goal.VALID}: {requirement}"
            if not prover.holds(self.restated(condition), self.facts):
                return Failure(Goal.VALID, requirement)
        prover.question = Goal.SHAPE
        if "tuple" in (lhs.op, rhs.op) and (lhs.op, len(lhs.operands)) != (rhs.op, len(rhs.operands)):
            return Failure(Goal.SHAPE, "the sides have different numbers of results")
        for left, right in self.sides():
            same_dims = self.restated(all_equal(left.array.dims, right.array.dims))
            if left.array.dtype is not right.array.dtype or not prover.holds(same_dims, self.facts):
                return Failure(Goal.SHAPE, f"{left.shape} against {right.shape}")
        prover.question = Goal.VALUES
        for left, right in self.sides():
            elements = self.elements(left, right)
            if not prover.equal(*elements):
                return Failure(Goal.VALUES)
            if not stays_defined(prover, *elements):
                return Failure(Goal.VALUES, "the right side may be undefined where the left side is not")
        return None


def _splat(condition: Term, floats: Floats) -> tuple[Node, Term] | None:
    """A tensor and a number, if the condition says that each element up to some sizes is that number."""
    body = condition.args[-1] if condition.kind == "forall" else condition
    if isinstance(body, Term) and body.kind == "truth":
        body = cast(Term, body.args[0])
        is_equality = body.kind == "apply" and dict(body.data.attrs).get("direction") == "EQ"
        if not is_equality or not (floats == "real" or dtype_of(body.args[0]).is_integer):
            return None
    elif not isinstance(body, Term) or body.kind != "same":
        return None
    for element, value in permutations(cast(tuple[Term, Term], body.args)):
        number = number_in(value)
        if element.kind == "read" and element.args == condition.bound and number is not None and not math.isnan(number):
            return element.data, value
    return None


def _solved(condition: Expr) -> Iterator[dict[Term, Expr]]:
    """Symbols that an equation, or one on every axis, gives in terms of the others."""
    if not isinstance(condition, Term):
        return
    for order in filter(None, map(axis_map_of, sorted(condition.free, key=str))):
        if order.source == order.target and order.sorts is None and condition is increasing(order.term):
            yield dict.fromkeys((order.term, order.inverse.term), each(order.source, lambda axis: axis))
    vector = cast(Term, condition.args[0]) if condition.kind == "every" else None
    equation = vector.args[1] if vector is not None and vector.kind == "each" else condition
    if not isinstance(equation, Term) or equation.kind != "zero":
        return
    gap = equation.args[0]
    if vector is None and isinstance(gap, Term) and gap.kind == "mod":
        whole, divisor = gap.args
        if (
            isinstance(whole, Term)
            and whole.kind == "var"
            and isinstance(whole.data, str)
            and whole not in free_in([divisor])
        ):
            yield {whole: divisor * var(f"{whole}/{divisor}")}
    for factors, sign in polynomial(gap).items():
        if len(factors) != 1 or abs(sign) != 1:
            continue
        [atom] = factors
        value = atom - gap * sign
        symbol = atom
        if vector is not None:
            if atom.kind != "at" or atom.args[1] is not vector.bound[0]:
                continue
            symbol, value = cast(Term, atom.args[0]), close(cast(Group, group_of(vector)), vector.bound[0], value)
        if symbol.kind != "var" or symbol in free_in([value]):
            continue
        if isinstance(symbol.data, str):
            yield {symbol: value}
        elif (order := axis_map_of(symbol)) and _renames(order, cast(Term, value)):
            yield {symbol: value, order.inverse.term: inverse(cast(Term, value))}


def _renames(order: AxisMap, value: Term) -> bool:
    """Whether a declared permutation is given as a composition of others."""
    axis, maps = fresh(), [axis_map_of(variable) for variable in value.free]
    is_declared = order.source == order.target and order.sorts is None
    is_other = all(other and other.source == other.target and other.name != order.name for other in maps)
    return is_declared and is_other and is_word(at(value, axis), axis)
