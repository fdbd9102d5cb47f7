"""A nonlinear question about one axis, cut down to the facts about that axis."""

from __future__ import annotations

from typing import cast

from ...ir.symbolic.integers import polynomial
from ...ir.symbolic.logic import conjuncts
from ...ir.symbolic.term import Expr, Term, subterms, transform
from .facts import Facts
from .simplify import simplify

_NEEDS_GROUNDING = frozenset({"every", "forall", "each", "count", "ravel", "unravel", "read", "fold", "sorted_source"})


def is_local(expr: Expr) -> bool:
    """Whether an expression means what it says with no help from axioms."""
    return not any(term.kind in _NEEDS_GROUNDING or hasattr(term.data, "inverse") for term in subterms([expr]))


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


def without_divisibility(goal: Expr, premises: list[Expr], facts: Facts) -> tuple[Expr, list[Expr]]:
    """The same question, with each known multiple of `b` written as `b` times a new unknown."""
    for _ in list(premises):
        [quotient] = facts.variables(["int"], [goal, *premises], "q")
        step = next(filter(None, (_solved(premise, quotient) for premise in premises)), None)
        if step is None:
            break
        goal, *premises = (transform(expr, step.get) for expr in (goal, *premises))
        plain = Facts().assume(*[p for p in premises if not any(t.kind in ("div", "mod") for t in subterms([p]))])
        bounds = Facts().assume(*[p for p in plain.conditions if not any(t.kind == "product" for t in subterms([p]))])
        goal = simplify(goal, bounds)
        premises = [*bounds.conditions, *(part for p in premises for part in conjuncts(simplify(p, bounds)))]
    return goal, premises


def _solved(premise: Expr, quotient: Term) -> dict[Term, Expr] | None:
    remainder = premise.args[0] if isinstance(premise, Term) and premise.kind == "zero" else None
    if not isinstance(remainder, Term) or remainder.kind != "mod":
        return None
    multiple, divisor = remainder.args
    if any(term.kind in ("div", "mod") for term in subterms([multiple])):
        return None
    for factors, sign in polynomial(multiple).items():
        if len(factors) == 1 and abs(sign) == 1 and factors[0].kind in ("var", "at"):
            value = factors[0] - (multiple - divisor * quotient) * sign
            if factors[0] not in subterms([value]):
                return {cast(Term, factors[0]): value}
    return None
