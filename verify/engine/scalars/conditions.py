"""Laws of comparisons, of pred values, and of choices."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from ....ir.dtypes import holds_all, pred
from ....ir.symbolic.logic import both, either, ite, negation
from ....ir.symbolic.term import Expr, Term, order
from ....ir.symbolic.values import dtype_of, from_truth, number, number_in, truth
from .conversions import unwidened
from .ring import ring_terms
from .terms import Context, build, comparison, op_of

_CONNECTIVES: dict[Any, Callable[..., Expr]] = {"not": negation, "and": both, "or": either}
PRED_SYNONYMS = {"add": "or", "maximum": "or", "multiply": "and", "minimum": "and"}
_MIRRORED = {"GT": "LT", "GE": "LE"}
_MOST_CONNECTIVES = 32


def compare_law(term: Term, context: Context) -> Term:
    """Only EQ and LT are left, and LE where a NaN keeps it from being the opposite of LT."""
    attrs, (x, y) = dict(term.data.attrs), term.terms
    direction, is_total, dtype = attrs["direction"], attrs.get("total_order", False), dtype_of(x)
    is_ordered = is_total or dtype.kinds <= {"signed", "unsigned", "pred"}

    operation = partial(comparison, total_order=is_total)

    def opposite(direction: str, a: Term, b: Term) -> Term:
        return context.make("not", pred, context.make(operation(direction), pred, a, b))

    if direction in _MIRRORED:
        return context.make(operation(_MIRRORED[direction]), pred, y, x)
    if direction == "NE":
        return opposite("EQ", x, y)
    if direction == "LE" and is_ordered:
        return opposite("LT", y, x)
    if x is y and (is_ordered or direction == "LT"):
        return number(direction == "EQ", pred)
    for side in () if is_total else (x, y):  # widening keeps the order of numbers, but not the bits of NaNs
        if op_of(side) == "convert" and holds_all(dtype, narrow := dtype_of(side.args[0])):
            a, b = unwidened(x, narrow), unwidened(y, narrow)
            if a is not None and b is not None:
                return context.make(operation(direction), pred, a, b)
    if direction == "EQ" and dtype.is_pred and "number" in (x.kind, y.kind):
        constant, other = (x, y) if x.kind == "number" else (y, x)
        return other if number_in(constant) else context.make("not", pred, other)
    return build(operation(direction), pred, *(sorted((x, y), key=order) if direction == "EQ" else (x, y)))


def is_choice_of_constants(value: Term) -> bool:
    return value.kind == "ite" and all(branch.kind == "number" for branch in value.terms[1:])


def connective_law(term: Term) -> Expr | None:
    """Logic on pred values that are plain conditions."""
    connective = _CONNECTIVES.get(term.data.op)
    if connective is None or not all(map(is_choice_of_constants, term.terms)):
        return None
    return from_truth(connective(*map(truth, term.args)))


def truth_law(value: Term, context: Context) -> Expr | None:
    op = op_of(value)
    if op not in _CONNECTIVES:
        return None
    # A long chain stays a value, so that the work for one op is bounded.
    return _CONNECTIVES[op](*[context.normal(truth(arg)) for arg in value.args]) if _is_small(value) else None


def _is_small(value: Term) -> bool:
    pending = [value]
    for _ in range(_MOST_CONNECTIVES):
        top = pending.pop()
        if op_of(top) in _CONNECTIVES:
            pending += top.terms
        if not pending:
            return True
    return False


def same_law(a: Term, b: Term, context: Context) -> Expr | None:
    x, y = number_in(a), number_in(b)
    if x is not None and y is not None and not dtype_of(a).members:
        return (x != x and y != y) or (context.floats == "real" and x == y)
    expanded = ring_terms(a, context.floats, context.holds)
    return True if expanded is not None and expanded == ring_terms(b, context.floats, context.holds) else None


def choice_law(term: Term, context: Context) -> Expr | None:
    condition, then, _ = term.terms
    if condition.kind == "truth" and term.sort is pred and is_choice_of_constants(term):
        return condition.args[0] if number_in(then) else context.make("not", pred, condition.args[0])
    return None


def through_choice(term: Term, context: Context) -> Expr | None:
    """An op on constants and one choice between constants is a choice between constants."""
    choices = {arg for arg in term.terms if arg.kind != "number"}
    if len(choices) != 1 or not is_choice_of_constants(choice := choices.pop()):
        return None
    results = [
        context.make(term.data, dtype_of(term), *[branch if arg is choice else arg for arg in term.args])
        for branch in choice.args[1:]
    ]
    return context.normal(ite(choice.args[0], *results)) if all(r.kind == "number" for r in results) else None
