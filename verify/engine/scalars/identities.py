"""Small identities that are exact under both float models."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache, reduce

from ....ir.dtypes import DType, float_format
from ....ir.symbolic.term import Term, order
from ....ir.symbolic.values import Function, Number, commutes, dtype_of, identity, number, number_in
from ...smt.lemmas import nested_operands
from .terms import Context, build, constant_in, op_of

_MOST_REGROUPED = 12

Constant = Callable[[DType], Number | None]


def _zero(dtype: DType) -> Number | None:
    return 0


def _one(dtype: DType) -> Number | None:
    return None if "complex" in dtype.kinds else 1  # (inf + 0i) * 1 has a NaN part


def _all_ones(dtype: DType) -> Number | None:
    return -1


def _end(dtype: DType, sign: int) -> Number | None:
    if dtype.is_standard_float:
        return sign * math.inf
    return _integer_end(dtype, sign)


def _integer_end(dtype: DType, sign: int) -> Number | None:
    if dtype.members or not (dtype.is_integer or dtype.is_pred):
        return None
    return dtype.greatest if sign > 0 else dtype.least


_NEUTRAL: dict[str, Constant] = {
    "add": lambda dtype: -0.0 if dtype.is_standard_float else None,  # some narrow floats have one zero, or none
    "multiply": _one,
    "divide": _one,
    "power": _one,
    "and": _all_ones,
    "or": _zero,
    "xor": _zero,
    "shift-left": _zero,
    "shift-right-logical": _zero,
    "shift-right-arithmetic": _zero,
    "maximum": lambda dtype: _end(dtype, -1),
    "minimum": lambda dtype: _end(dtype, 1),
}
"""`op(x, c) = x`"""
_ABSORBING: dict[str, Constant] = {
    "and": _zero,
    "or": _all_ones,
    "maximum": lambda dtype: _integer_end(dtype, 1),
    "minimum": lambda dtype: _integer_end(dtype, -1),
}
"""`op(x, c) = c`"""
_SELF_INVERSE = frozenset({"negate", "not"})
"""`op(op(x)) = x`"""
_IGNORES = {
    "abs": ("abs", "negate"),
    **dict.fromkeys(("floor", "ceil", "round-nearest-afz", "round-nearest-even"), ()),
}
"""`op(inner(x)) = op(x)`, and `op(op(x)) = op(x)`"""
_LATTICE = frozenset({"minimum", "maximum", "and", "or"})
"""Associative, commutative, and `op(x, x) = x`."""


@cache
def _special_operands(op: str, dtype: DType) -> tuple[Term | None, ...]:
    """The neutral and the absorbing constant."""
    values = (table[op](dtype) if op in table else None for table in (_NEUTRAL, _ABSORBING))
    return tuple(None if value is None else number(value, dtype) for value in values)


def by_identity(term: Term, context: Context) -> Term | None:
    op, dtype, args = term.data.op, dtype_of(term), term.terms
    if isinstance(op, Function):
        return _function_laws(term, op, context) if len(args) == 2 else None
    if any(member.is_only_positive for member in dtype.choices):
        return None  # there, 0 and every negative number are NaN
    if len(args) == 1:
        return _unary(term, args[0], context)
    neutral, absorbing = _special_operands(op, dtype)
    for x, c in (args, args[::-1]) if commutes(op, dtype) else (args,):
        if c is neutral:
            return x
        if c is absorbing:
            return c
    if op in _LATTICE and "complex" not in dtype.kinds:
        return _regrouped(term, context, idempotent=True, commutative=True)
    return _binary(op, dtype, args[0], args[1], context)


def _unary(term: Term, x: Term, context: Context) -> Term | None:
    op, inner, dtype = term.data.op, op_of(x), dtype_of(x)
    if op in _SELF_INVERSE and inner == op:
        return x.terms[0]
    if op in _IGNORES and (inner == op or inner in _IGNORES[op]) and "complex" not in dtype.kinds:
        return x if inner == op else context.make(op, dtype, *x.args)
    if op in ("real", "imag") and inner == "complex":
        return x.terms[op == "imag"]
    if op in ("real", "imag") and dtype.is_float:
        return x if op == "real" else number(0, dtype)
    if op == "reduce-precision" and dtype.is_standard_float and not dtype.members:
        widths, (exponent, mantissa) = dict(term.data.attrs), float_format(dtype)
        return x if widths["exponent_bits"] >= exponent and widths["mantissa_bits"] >= mantissa else None
    return None


def _binary(op: str, dtype: DType, x: Term, y: Term, context: Context) -> Term | None:
    is_standard, constant = dtype.is_standard_float, number_in(y)
    match op:
        case "xor" if x is y:
            return number(0, dtype)
        case "add" if x is y and is_standard:
            return context.make("multiply", dtype, x, number(2, dtype))
        case "power" if constant == 0 and "complex" not in dtype.kinds:
            return number(1, dtype)
        case "complex" if (op_of(x), op_of(y)) == ("real", "imag") and x.args == y.args:
            return x.terms[0] if dtype_of(x.args[0]) is dtype else None
        case "subtract" if constant_in(y) is not None and (is_standard or dtype.is_complex):
            return context.make("add", dtype, x, context.make("negate", dtype, y))
        case "divide" if is_standard and not dtype.members and constant and abs(math.frexp(constant)[0]) == 0.5:
            reciprocal = number(1 / constant, dtype)
            is_exact = (number_in(reciprocal) or 0) * constant == 1
            return context.make("multiply", dtype, x, reciprocal) if is_exact else None
        case "multiply" | "divide" if is_standard and op_of(x) == op_of(y) == "negate":
            return context.make(op, dtype, *x.args, *y.args)
        case "multiply" if x is y and op_of(x) == "abs" and dtype_of(x.args[0]) is dtype:
            return context.make(op, dtype, *x.args, *x.args)
    return None


def _function_laws(term: Term, function: Function, context: Context) -> Term | None:
    x, y = term.terms
    if function.has_identity and identity(function, dtype_of(term)) in (x, y):
        return y if x is identity(function, dtype_of(term)) else x
    regroups = function.associative and (context.floats == "real" or not function.may_round(dtype_of(term)))
    return _regrouped(term, context, idempotent=False, commutative=function.commutative) if regroups else None


def _regrouped(term: Term, context: Context, idempotent: bool, commutative: bool) -> Term | None:
    """A nest of one associative op, grouped to the left. Large nests are left as they are."""
    dtype, parts = dtype_of(term), nested_operands(term, _MOST_REGROUPED)
    if parts is None:
        return None
    if idempotent:
        parts = list(dict.fromkeys(parts))
        constants = [part for part in parts if part.kind == "number"]
        if len(constants) > 1 and not dtype.members:
            merged = reduce(lambda a, b: context.make(term.data, dtype, a, b), constants)
            parts = [part for part in parts if part.kind != "number"] + [merged]
    if commutative:
        parts.sort(key=lambda part: (part.kind == "number", order(part)))
    return reduce(lambda a, b: build(term.data, dtype, a, b), parts)
