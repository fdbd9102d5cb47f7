"""Conditions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .term import BOOL, BUILDERS, Expr, Term, group_of, kind_of, order, sort_of
from .vectors import pointwise

NEGATIONS: dict[str, Any] = {}
"""For kinds whose negation is simpler than `not`, how to make it."""


@pointwise
def negation(condition: Expr) -> Expr:
    if not isinstance(condition, Term):
        return not condition
    if condition.kind == "not":
        return condition.args[0]
    if condition.kind in NEGATIONS:
        return NEGATIONS[condition.kind](*condition.args)
    return Term("not", BOOL, (condition,))


def _connect(kind: str, neutral: bool, conditions: Iterable[Expr]) -> Expr:
    parts: dict[Expr, None] = {}
    for condition in conditions:
        if not isinstance(condition, Term):
            if bool(condition) != neutral:
                return not neutral
        else:
            parts.update(dict.fromkeys(condition.args if condition.kind == kind else (condition,)))
    if len(parts) < 2:
        return next(iter(parts), neutral)
    if any(isinstance(part, Term) and part.kind == "not" and part.args[0] in parts for part in parts):
        return not neutral
    return Term(kind, BOOL, tuple(sorted(parts, key=order)))


@pointwise
def both(*conditions: Expr) -> Expr:
    return _connect("and", True, conditions)


@pointwise
def either(*conditions: Expr) -> Expr:
    return _connect("or", False, conditions)


def implies(premise: Expr, conclusion: Expr) -> Expr:
    return either(negation(premise), conclusion)


def every(condition: Expr) -> Expr:
    """That a vector of conditions holds on every axis. A scalar condition is left alone."""
    if not isinstance(condition, Term) or group_of(condition) is None:
        return condition
    if condition.kind == "each" and condition.args[1] is True:
        return True
    return Term("every", BOOL, (condition,))


def all_of(conditions: Iterable[Expr]) -> Expr:
    """That each condition holds, on every axis if it is a vector."""
    return _connect("and", True, map(every, conditions))


def any_of(conditions: Iterable[Expr]) -> Expr:
    """That some condition holds, on some axis if it is a vector."""
    return either(*[negation(every(negation(condition))) for condition in conditions])


def conjuncts(condition: Expr) -> tuple[Expr, ...]:
    if isinstance(condition, Term) and condition.kind == "and":
        return condition.args
    return () if condition is True else (condition,)


@pointwise
def ite(condition: Expr, then: Expr, otherwise: Expr) -> Expr:
    if not isinstance(condition, Term):
        return then if condition else otherwise
    if condition.kind == "not":
        return ite(condition.args[0], otherwise, then)
    if isinstance(then, Term) and then.kind == "ite" and then.args[0] is condition:
        then = then.args[1]
    if isinstance(otherwise, Term) and otherwise.kind == "ite" and otherwise.args[0] is condition:
        otherwise = otherwise.args[2]
    if then == otherwise:
        return then
    if sort_of(then) == BOOL and "constant" in (kind_of(then), kind_of(otherwise)):
        return either(both(condition, then), both(negation(condition), otherwise))
    return Term("ite", sort_of(then), (condition, then, otherwise))


BUILDERS["not"] = lambda _, args: negation(*args)
BUILDERS["and"] = lambda _, args: both(*args)
BUILDERS["or"] = lambda _, args: either(*args)
BUILDERS["every"] = lambda _, args: every(*args)
BUILDERS["ite"] = lambda _, args: ite(*args)
for _name, _method in {"and": both, "rand": both, "or": either, "ror": either}.items():
    setattr(Term, f"__{_name}__", _method)
