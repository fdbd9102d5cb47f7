"""Sums and products where they form a ring: integers that wrap, and floats under `real`.

A normal form is a short sum of products. Products are not distributed over sums, and a sum or product
past a small size is left as it is, so the work for one op does not grow with the program.

A coefficient that is computed here is rounded to the element type, as a compiler rounds it.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple

from ....ir.dtypes import DType
from ....ir.symbolic.term import Term, order
from ....ir.symbolic.values import Number, dtype_of, number
from ...settings import Floats
from .terms import build, constant_in, op_of, operands

SUM_OPS = frozenset({"add", "subtract", "negate"})
PRODUCT_OPS = frozenset({"multiply", "negate"})
QUOTIENT_OPS = PRODUCT_OPS | {"divide"}
_MOST_SUMMANDS = 12
_MOST_FACTORS = 8
_MOST_MONOMIALS = 64
_MOST_EXPANSIONS = 250
_COARSEST_ROUNDING = 2.0**-8
"""That of bf16. A coefficient that moves further has overflowed or underflowed."""

Monomial = tuple[Number, tuple[Term, ...]]


class _GiveUpError(Exception):
    """The term is too large, or a coefficient has no faithful form in the element type."""


class _Product(NamedTuple):
    factors: tuple[Term, ...] = ()
    divisors: tuple[Term, ...] = ()


_Sum = dict[_Product, Number]


def is_ring(dtype: DType, floats: Floats) -> bool:
    return dtype.is_integer or (floats == "real" and dtype.kinds <= {"signed", "unsigned", "float", "complex"})


def _coefficient_in(term: Term) -> Number | None:
    value = constant_in(term)
    if isinstance(value, complex):
        value = value.real if value.imag == 0 else None
    if isinstance(value, float) and not math.isfinite(value):
        raise _GiveUpError
    return value


def _rounded(value: Number, dtype: DType) -> Number:
    """Integers are kept near zero, so that -1 is the same in every type."""
    if dtype.is_integer and not dtype.members:
        half = 1 << dtype.bits - 1
        return (value + half) % (2 * half) - half
    if value in (0, 1, -1):
        return value
    if abs(value) > sys.float_info.max:
        raise _GiveUpError
    result: Any = constant_in(number(value, dtype.part))
    if not abs(result - value) <= abs(value) * _COARSEST_ROUNDING:
        raise _GiveUpError
    return result


def _times(a: Number, b: Number, dtype: DType) -> Number:
    if a and b and not a * b:
        raise _GiveUpError
    return _rounded(a * b, dtype)


def _product(term: Term, dtype: DType) -> tuple[Number, _Product]:
    ops = QUOTIENT_OPS if dtype.is_float else PRODUCT_OPS
    scale, sides, pending = 1, ([], []), [(term, False)]
    for _ in range(2 * _MOST_FACTORS + 1):
        top, inverted = pending.pop()
        op, value = op_of(top), _coefficient_in(top)
        if value is not None:
            if inverted and not value:
                break
            scale = _times(scale, _rounded(1 / value, dtype) if inverted else value, dtype)
        elif op not in ops or (op == "divide" and constant_in(operands(top)[0]) == 0):  # 0 / 0 is not 0
            sides[inverted].append(top)
        elif op == "negate":
            scale = _rounded(-scale, dtype)
            pending.append((operands(top)[0], inverted))
        else:
            pending += [(operands(top)[1], inverted != (op == "divide")), (operands(top)[0], inverted)]
        if not pending:
            return scale, _Product(*[tuple(sorted(side, key=order)) for side in sides])
    raise _GiveUpError


def _add(total: _Sum, product: _Product, scale: Number, dtype: DType) -> None:
    if product in total:
        exact = Fraction(total[product]) + Fraction(scale)
        scale = _rounded(total[product] + scale, dtype)
        # Only the constant term may round: else enough copies of `x` would swallow one more.
        if scale != exact and any(product) and not dtype.is_integer:
            raise _GiveUpError
    total[product] = scale


def _sum(term: Term, dtype: DType) -> _Sum:
    total: _Sum = {}
    pending = [(term, 1)]
    for _ in range(3 * _MOST_SUMMANDS):
        top, sign = pending.pop()
        op, args = op_of(top), operands(top)
        if op in SUM_OPS:
            pending.append((args[-1], sign if op == "add" else -sign))
            if op != "negate":
                pending.append((args[0], sign))
        else:
            scale, product = _product(top, dtype)
            if abs(scale) == 1 and len(product.factors) == 1 and not product.divisors and product.factors[0] is not top:
                pending.append((product.factors[0], sign * int(scale)))  # it may be a sum
            else:
                _add(total, product, _rounded(sign * scale, dtype), dtype)
        if not pending:
            return total
    raise _GiveUpError


def _join(op: str, dtype: DType, parts: Iterable[Term]) -> Term:
    return reduce(lambda a, b: build(op, dtype, a, b), parts)


def _scaled(scale: Number, product: _Product, dtype: DType) -> Term:
    factors, divisors = product
    if not factors:
        constant = number(scale, dtype)
        return build("divide", dtype, constant, _join("multiply", dtype, divisors)) if divisors else constant
    term = _join("multiply", dtype, factors)
    if divisors:
        term = build("divide", dtype, term, _join("multiply", dtype, divisors))
    if abs(scale) == 1:
        return term if scale == 1 else build("negate", dtype, term)
    return build("multiply", dtype, term, number(scale, dtype))


def _rank(product: _Product) -> tuple[Any, ...]:
    """The constant comes last, so that the rest of a sum is a subterm of it."""
    return (not any(product), *[[factor.order for factor in side] for side in product])


def _from_sum(total: _Sum, dtype: DType) -> Term:
    parts = [_scaled(total[product], product, dtype) for product in sorted(total, key=_rank) if total[product]]
    return _join("add", dtype, parts) if parts else number(0, dtype)


def ring_form(term: Term) -> Term:
    """The normal form of a sum, difference, product or quotient in a ring."""
    dtype = dtype_of(term)
    try:
        return _from_sum(_sum(term, dtype), dtype)
    except _GiveUpError:
        return term


def ring_terms(term: Term, floats: Floats) -> list[Monomial] | None:
    """The term as a sum of coefficients times factors, fully distributed. A divisor `y` is a factor `1 / y`.

    None if its type is not a ring, or the sum would be long.
    """
    dtype = dtype_of(term)
    if not is_ring(dtype, floats):
        return None
    try:
        total = _Expansion(dtype).of(term)
    except _GiveUpError:
        return None
    return [(total[product], product.factors) for product in sorted(total, key=_rank) if total[product]]


class _Expansion:
    def __init__(self, dtype: DType) -> None:
        self._dtype = dtype
        self._steps = 0

    def of(self, term: Term) -> _Sum:
        dtype, op, args = self._dtype, op_of(term), operands(term)
        self._steps += 1
        if self._steps > _MOST_EXPANSIONS:
            raise _GiveUpError
        value = _coefficient_in(term)
        if value is not None:
            return {_Product(): _rounded(value, dtype)}
        minus_one: _Sum = {_Product(): -1}
        match op:
            case "negate":
                return self._multiply(self.of(args[0]), minus_one)
            case "add" | "subtract":
                total, other = self.of(args[0]), self.of(args[1])
                for product, scale in (other if op == "add" else self._multiply(other, minus_one)).items():
                    _add(total, product, scale, dtype)
                return total
            case "multiply":
                return self._multiply(self.of(args[0]), self.of(args[1]))
            case "divide" if dtype.is_float and constant_in(args[0]) != 0:
                return self._multiply(self.of(args[0]), self._reciprocal(args[1]))
        return {_Product((term,)): 1}

    def _reciprocal(self, term: Term) -> _Sum:
        dtype, one = self._dtype, number(1, self._dtype)
        scale, (factors, divisors) = _product(build("divide", dtype, one, term), dtype)
        inverses = [build("divide", dtype, one, divisor) for divisor in divisors]
        return {_Product(tuple(sorted((*factors, *inverses), key=order))): scale}

    def _multiply(self, left: _Sum, right: _Sum) -> _Sum:
        if len(left) * len(right) > _MOST_MONOMIALS:
            raise _GiveUpError
        total: _Sum = {}
        for a, p in left.items():
            for b, q in right.items():
                product = _Product(tuple(sorted(a.factors + b.factors, key=order)))
                _add(total, product, _times(p, q, self._dtype), self._dtype)
        return total


def from_ring_terms(terms: Sequence[Monomial], dtype: DType) -> Term:
    """The inverse of `ring_terms`, in normal form."""
    parts = [ring_form(_scaled(scale, _Product(factors), dtype)) for scale, factors in terms]
    return ring_form(_join("add", dtype, parts)) if parts else number(0, dtype)
