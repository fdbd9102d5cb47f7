"""Ops on constants, computed by the executor."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from ....ir.executor import apply_elementwise
from ....ir.symbolic.term import Term
from ....ir.symbolic.values import Function, dtype_of, number
from ...settings import Floats
from .terms import constant_in, op_of

# The ops whose result is fixed to the last bit. Backends approximate the others, each in its own way.
_EXACT_ON_COMPLEX = frozenset({"add", "subtract", "negate", "real", "imag", "convert", "compare"})
_EXACT_ON_FLOATS = _EXACT_ON_COMPLEX | {
    *("multiply", "divide", "remainder", "sqrt", "minimum", "maximum", "abs", "sign", "is-finite"),
    *("floor", "ceil", "round-nearest-afz", "round-nearest-even", "reduce-precision", "bitcast-convert"),
}


def tells_nans_apart(term: Term) -> bool:
    """Whether the term's op may give different results for operands that are the `same`."""
    op = op_of(term)
    sees_bits = op == "bitcast-convert" or (op == "compare" and ("total_order", True) in term.data.attrs)
    # An unknown function that changes the type may be either of those.
    sees_bits |= isinstance(op, Function) and term.sort is not dtype_of(term.args[0])
    return sees_bits and not dtype_of(term.args[0]).is_integer


@lru_cache(maxsize=4096)
def folded(term: Term, floats: Floats) -> Term | None:
    """The constant that an op on constants gives, where that is certain."""
    op, dtype, source = term.data.op, dtype_of(term), dtype_of(term.args[0])
    if op in ("add", "multiply") and term.args[0] is term.args[1] is number(0, dtype):
        return term.terms[0]  # in every type, and so for a type variable
    if not isinstance(op, str) or op == "complex" or dtype.members or source.members:
        return None
    exact = _EXACT_ON_COMPLEX if source.is_complex else _EXACT_ON_FLOATS
    if floats == "ieee" and source.is_inexact and op not in exact:
        return None
    values = [constant_in(arg) for arg in term.terms]
    if tells_nans_apart(term) and any(value != value for value in values):
        return None
    arrays, attrs = [np.array(value, source.numpy) for value in values], dict(term.data.attrs)
    if op != "bitcast-convert":
        return number(apply_elementwise(op, dtype, arrays, attrs)[()], dtype)
    pieces = apply_elementwise(op, dtype, [np.stack(arrays)], {})
    value = pieces.reshape(-1)[attrs.get("piece", 0)]
    return number(value, dtype) if value == value else None  # a `number` would lose a NaN's bits
