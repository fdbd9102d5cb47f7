"""Laws of `convert`."""

from __future__ import annotations

import math

from ....ir.dtypes import DType, bf16, f16, f32, f64, holds_all
from ....ir.symbolic.term import Term
from ....ir.symbolic.values import dtype_of, number, number_in, truth
from .terms import Context, op_of

_WIDER_FLOATS = {f16: (f32, f64), bf16: (f32, f64), f32: (f64,)}

# Ops that give the same result in a wider type, once that is converted back. A wider float has over
# twice the precision, and that is enough for rounding twice to do no harm.
_NARROWS_INTEGERS = frozenset({"add", "subtract", "multiply", "negate", "and", "or", "xor", "not"})
_NARROWS_FLOATS = frozenset({"add", "subtract", "multiply", "divide", "sqrt", "remainder", "negate", "abs", "sign"}) | {
    *("minimum", "maximum", "floor", "ceil", "round-nearest-afz", "round-nearest-even")
}
_DEPENDS_ON_TYPE = frozenset({"convert", "bitcast-convert", "reduce-precision"})
_MOST_RETYPED = 64


def unwidened(value: Term, dtype: DType) -> Term | None:
    """The element of `dtype` that converts exactly to `value`, where that is plain to see."""
    if op_of(value) == "convert":
        return value.terms[0] if dtype_of(value.args[0]) is dtype else None
    constant = number_in(value)
    if constant is None or dtype.members or dtype_of(value).members:
        return None
    if not (dtype.is_float or math.isfinite(constant)):
        return None
    narrow = number(constant, dtype)
    return narrow if number(number_in(narrow), dtype_of(value)) is value else None


def convert_law(term: Term, context: Context) -> Term | None:
    [x], target = term.terms, dtype_of(term)
    source = dtype_of(x)
    between_reals = context.floats == "real" and source.is_float and target.is_float
    if source.is_pred:
        return context.choose(context.normal(truth(x)), number(1, target), number(0, target))
    if op_of(x) == "convert" and _can_skip(dtype_of(x.args[0]), source, target, between_reals):
        return context.make("convert", target, *x.args)
    if between_reals:
        return _Retyping(target, context).whole(x)
    if source.is_integer and target.is_integer and 0 < target.bits <= source.bits:
        return _narrowed(x, target, _NARROWS_INTEGERS, context)
    if source in _WIDER_FLOATS.get(target, ()):
        return _narrowed(x, target, _NARROWS_FLOATS, context)
    return None


def _can_skip(first: DType, middle: DType, last: DType, between_reals: bool) -> bool:
    if between_reals:
        return True
    if first.is_integer and middle.is_integer and last.is_integer and 0 < last.bits <= middle.bits:
        return True  # only the low bits count
    # A float saturates where an integer would wrap.
    saturates = "float" in middle.kinds and not first.is_float and not (last.is_float or holds_all(last, first))
    return holds_all(middle, first) and not saturates


def _narrowed(x: Term, dtype: DType, ops: frozenset[str], context: Context) -> Term | None:
    """An op on widened values, done in their own type."""
    if x.kind != "ite" and op_of(x) not in ops:
        return None
    values = x.terms[x.kind == "ite" :]
    args = [narrow for value in values if (narrow := unwidened(value, dtype)) is not None]
    if len(args) < len(values):
        return None
    return context.choose(x.args[0], *args) if x.kind == "ite" else context.make(x.data, dtype, *args)


class _CannotRetypeError(Exception):
    """The expression is large, or has a constant that the new type would change."""


class _Retyping:
    """Over the reals, a convert between float types moves down to the inputs of an expression."""

    def __init__(self, dtype: DType, context: Context) -> None:
        self._dtype, self._context = dtype, context
        self._done: dict[Term, Term] = {}
        self._steps = 0

    def whole(self, term: Term) -> Term | None:
        try:
            return self._retyped(term) if self._is_open(term) else None
        except _CannotRetypeError:
            return None

    @staticmethod
    def _is_open(term: Term) -> bool:
        op = op_of(term)
        is_arithmetic = isinstance(op, str) and op not in _DEPENDS_ON_TYPE and dtype_of(term.args[0]) is term.sort
        return is_arithmetic or term.kind == "ite"

    def _retyped(self, term: Term) -> Term:
        if term not in self._done:
            self._steps += 1
            self._done[term] = self._compute(term)
        return self._done[term]

    def _compute(self, term: Term) -> Term:
        dtype, context = self._dtype, self._context
        if self._steps > _MOST_RETYPED or (term.kind == "number" and unwidened(term, dtype) is None):
            raise _CannotRetypeError
        if not self._is_open(term):
            return context.make("convert", dtype, term)
        if term.kind == "ite":
            return context.choose(term.args[0], *map(self._retyped, term.terms[1:]))
        return context.make(term.data, dtype, *map(self._retyped, term.terms))
