"""Elements that hold indices. Their arithmetic moves to unbounded integers, where the index algebra works."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from ....ir.dtypes import DType, float_format, holds_all
from ....ir.symbolic import integers
from ....ir.symbolic.logic import both, ite, negation
from ....ir.symbolic.term import Expr, Term
from ....ir.symbolic.values import dtype_of, from_int, from_truth, number_in, to_int
from .terms import Context, op_of

_WRAPPING: dict[Any, Any] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "negate": operator.neg,
}
"""These commute with wrapping, so they need nothing to be in range."""
_ORDERING: dict[Any, Callable[..., Expr]] = {"minimum": integers.minimum, "maximum": integers.maximum}
_DIVIDING: dict[Any, Callable[..., Expr]] = {"divide": integers.floor_div, "remainder": integers.floor_mod}
_COMPARING: dict[str, Callable[..., Expr]] = {
    "EQ": integers.equal,
    "NE": lambda a, b: negation(integers.equal(a, b)),
    "LT": operator.lt,
    "LE": operator.le,
    "GT": operator.gt,
    "GE": operator.ge,
}


def _source(value: Term) -> Expr | None:
    """An integer that converts to `value`."""
    if value.kind == "from_int":
        return value.args[0]
    constant = number_in(value)
    return int(constant) if constant is not None and float(constant).is_integer() else None


def _fits(whole: Expr, dtype: DType, context: Context) -> bool:
    if dtype.is_integer:
        low, high = max(m.least for m in dtype.choices), min(m.greatest for m in dtype.choices)
    elif dtype.is_float and context.floats == "real":
        return True
    elif dtype.is_standard_float and not dtype.members:
        high = 2 << float_format(dtype)[1]  # every integer up to here is a float
        low = -high
    else:
        return False
    return context.holds(both(whole >= low, whole <= high))


def index_law(term: Term, context: Context) -> Expr | None:
    """An op on `from_int` terms and constants."""
    op, dtype, source = term.data.op, dtype_of(term), dtype_of(term.args[0])
    wholes = [whole for arg in term.terms if (whole := _source(arg)) is not None]
    if len(wholes) < len(term.args):
        return None
    narrows = op == "convert" and dtype.is_integer and 0 < dtype.bits <= source.bits
    if source.is_integer and (op in _WRAPPING or narrows):
        return from_int(wholes[0] if narrows else _WRAPPING[op](*wholes), dtype)
    is_order = op == "compare" and ("total_order", True) not in term.data.attrs
    is_conversion = op == "convert" and (source.is_integer or dtype.is_float or dtype.is_integer)
    is_arithmetic = source.is_integer and (op in _ORDERING or op in _DIVIDING)
    if not (is_order or is_conversion or is_arithmetic) or not all(_fits(w, source, context) for w in wholes):
        return None
    if is_order:
        return from_truth(_COMPARING[dict(term.data.attrs)["direction"]](*wholes))
    if is_conversion:
        saturates = source.is_float and dtype.is_integer and not _fits(wholes[0], dtype, context)
        return None if saturates else context.normal(from_int(wholes[0], dtype))
    if op in _ORDERING:
        return from_int(_ORDERING[op](*wholes), dtype)
    return from_int(_DIVIDING[op](*wholes), dtype) if context.holds(both(wholes[0] >= 0, wholes[1] > 0)) else None


def to_int_law(value: Term, context: Context) -> Expr | None:
    op, dtype = op_of(value), dtype_of(value)
    if not dtype.is_integer:
        return None
    if value.kind in ("from_int", "number"):
        whole = _source(value)
        return whole if whole is not None and _fits(whole, dtype, context) else None
    if op == "convert" and dtype_of(value.args[0]).is_integer and holds_all(dtype, dtype_of(value.args[0])):
        return context.normal(to_int(value.args[0]))
    if op in _ORDERING and any(_source(arg) is not None for arg in value.terms):
        return _ORDERING[op](*[context.normal(to_int(arg)) for arg in value.args])
    return None


def from_int_law(whole: Term, dtype: DType, context: Context) -> Expr | None:
    if dtype.is_pred:
        return from_truth(negation(integers.equal(whole, 0)))
    if whole.kind == "to_int" and dtype_of(whole.args[0]).is_integer:
        return context.make("convert", dtype, whole.args[0])
    return None


def index_choice(condition: Expr, then: Term, otherwise: Term) -> Expr | None:
    """A choice between two indices."""
    wholes = [whole for value in (then, otherwise) if (whole := _source(value)) is not None]
    if len(wholes) < 2 or not dtype_of(then).is_integer or then.kind == otherwise.kind == "number":
        return None
    return from_int(ite(condition, *wholes), dtype_of(then))
