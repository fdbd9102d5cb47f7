"""A nonlinear question about one axis, cut down to the facts about that axis."""

from __future__ import annotations

from ....ir.symbolic.integers import below, polynomial
from ....ir.symbolic.logic import conjuncts
from ....ir.symbolic.term import INT, Expr, Term, kind_of, subterms, transform
from ....ir.symbolic.vectors import axis_map_of
from ...settings import Budget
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
    """The entries of vectors, and the variables that are neither such a vector nor its axis."""
    entries = {term for term in subterms([expr]) if term.kind == "at"}
    variables = {term for term in subterms([expr]) if term.kind == "var"}
    return entries | variables.difference(*[entry.args for entry in entries])


def in_digits(goal: Expr, premises: list[Expr], facts: Facts, budget: Budget) -> tuple[Expr, list[Expr]]:
    """The same question, with each number that is divided by `b` written as `b*q + r`.

    Divisions then cancel, and what is left is polynomial.
    """
    for _ in range(_MOST_DIVISIONS):
        quotient, rest = facts.variables([INT, INT], [goal, *premises], "digit")
        step, ranges = _as_multiple(premises, quotient), ()
        if step is None and (division := _plain_division(goal, facts)) is not None:
            step, ranges = _solved(division, quotient, rest), conjuncts(below(rest, division.args[1]))
        if step is None:
            break
        goal, *premises = (transform(expr, step.get) for expr in (goal, *premises, *ranges))
        bounds = Facts().assume(*[p for p in premises if not any(t.kind in _NONLINEAR for t in subterms([p]))])
        goal = simplify(goal, bounds, budget)
        premises = [*bounds.conditions, *(part for p in premises for part in conjuncts(simplify(p, bounds, budget)))]
    return goal, premises


def _as_multiple(premises: list[Expr], quotient: Term) -> dict[Term, Expr] | None:
    """From a premise `a % b = 0`, the value of an unknown that makes `a` be `b * quotient`."""
    zeros = [premise.terms[0] for premise in premises if isinstance(premise, Term) and premise.kind == "zero"]
    return next(filter(None, (_solved(zero, quotient, 0) for zero in zeros if zero.kind == "mod")), None)


def _plain_division(goal: Expr, facts: Facts) -> Term | None:
    """A division of one unknown by a positive number."""
    divisions = (term for term in subterms([goal]) if term.kind in ("div", "mod"))
    of_unknowns = (term for term in divisions if kind_of(term.args[0]) in ("var", "at"))
    return next((term for term in of_unknowns if facts.nonnegative(term.args[1] - 1)), None)


def _solved(division: Term, quotient: Term, rest: Expr) -> dict[Term, Expr] | None:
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
