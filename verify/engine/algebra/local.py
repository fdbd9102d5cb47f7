"""A nonlinear question about one axis, cut down to the facts about that axis."""

from __future__ import annotations

from typing import Any

from ....ir.symbolic.integers import below, polynomial
from ....ir.symbolic.logic import conjuncts
from ....ir.symbolic.term import INT, Expr, Term, kind_of, subterms, transform
from ....ir.symbolic.vectors import axis_map_of
from ..facts import Facts
from ..simplify import simplify

_NEEDS_GROUNDING = frozenset({"every", "forall", "each", "count", "ravel", "unravel", "read", "fold", "sorted_source"})
_NONLINEAR = ("div", "mod", "product")
_MOST_DIVISIONS = 4


def is_local(expr: Expr) -> bool:
    """Whether an expression means what it says with no help from axioms."""
    return not any(term.kind in _NEEDS_GROUNDING or axis_map_of(term) for term in subterms([expr]))


def local_facts(goal: Expr, facts: Facts) -> list[Expr]:
    """The local facts that share an unknown with the goal, directly or through each other."""
    pending = {condition: _unknowns(condition) for condition in facts.conditions if is_local(condition)}
    reached, found = _unknowns(goal), list[Expr]()
    while near := [condition for condition, unknowns in pending.items() if not reached.isdisjoint(unknowns)]:
        found += near
        reached = reached.union(*map(pending.pop, near))
    return found


def _unknowns(expr: Expr) -> set[Term]:
    entries = {term for term in subterms([expr]) if term.kind == "at"}
    return entries | {
        term for term in subterms([expr]) if term.kind == "var" and all(term not in e.args for e in entries)
    }


def in_digits(goal: Expr, premises: list[Expr], facts: Facts) -> tuple[Expr, list[Expr]]:
    """The same question, with each number that is divided by `b` written as `b*q + r`.

    Divisions then cancel, and what is left is polynomial.
    """
    for _ in range(_MOST_DIVISIONS):
        quotient, rest = facts.variables([INT, INT], [goal, *premises], "digit")
        exact = [premise.args[0] for premise in premises if isinstance(premise, Term) and premise.kind == "zero"]
        ranges, step = (
            (),
            next(filter(None, (_solved(term, quotient, 0) for term in exact if kind_of(term) == "mod")), None),
        )
        for division in () if step else (term for term in subterms([goal]) if term.kind in ("div", "mod")):
            if kind_of(division.args[0]) in ("var", "at") and facts.nonnegative(division.args[1] - 1):
                ranges, step = conjuncts(below(rest, division.args[1])), _solved(division, quotient, rest)
                break
        if step is None:
            break
        goal, *premises = (transform(expr, step.get) for expr in (goal, *premises, *ranges))
        bounds = Facts().assume(*[p for p in premises if not any(t.kind in _NONLINEAR for t in subterms([p]))])
        goal = simplify(goal, bounds)
        premises = [*bounds.conditions, *(part for p in premises for part in conjuncts(simplify(p, bounds)))]
    return goal, premises


def _solved(division: Any, quotient: Term, rest: Expr) -> dict[Term, Expr] | None:
    """The value of one unknown of a dividend that gives it this quotient and remainder."""
    dividend, divisor = division.args
    if any(term.kind in ("div", "mod") for term in subterms([dividend])):
        return None
    for factors, sign in polynomial(dividend).items():
        if len(factors) == 1 and abs(sign) == 1 and factors[0].kind in ("var", "at"):
            value = factors[0] - (dividend - divisor * quotient - rest) * sign
            if factors[0] not in subterms([value]):
                return {factors[0]: value}
    return None
