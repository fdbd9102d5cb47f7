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
from ....ir.symbolic.values import Number, dtype_of, number, number_in
from ...settings import Floats
from ...smt.infinities import may_be_infinite
from .terms import Holds, build, constant_in, is_plainly_true, op_of

SUM_OPS = frozenset({"add", "subtract", "negate"})
PRODUCT_OPS = frozenset({"multiply", "negate"})
_QUOTIENT_OPS = PRODUCT_OPS | {"divide"}
_MOST_SUMMANDS = 12
_MOST_FACTORS = 8
_MOST_MONOMIALS = 64
_MOST_EXPANSIONS = 250
COARSEST_ROUNDING = 2.0**-8
"""That of bf16. A coefficient that moves further has overflowed or underflowed."""

Monomial = tuple[Number, tuple[Term, ...]]
"""A coefficient and its factors."""


class _GiveUpError(Exception):
    """The term is too large, a coefficient has no faithful form in the type, or an infinity would cancel."""


class _Product(NamedTuple):
    factors: tuple[Term, ...] = ()
    divisors: tuple[Term, ...] = ()


_Sum = dict[_Product, Number]


def is_ring(dtype: DType, floats: Floats) -> bool:
    return dtype.is_integer or (floats == "real" and dtype.kinds <= {"signed", "unsigned", "float", "complex"})


def ring_form(term: Term, holds: Holds = is_plainly_true) -> Term:
    """The normal form of a sum, difference, product or quotient in a ring."""
    dtype = dtype_of(term)
    try:
        total = _Ring(dtype, holds).collected(term)
    except _GiveUpError:
        return term
    parts = [_scaled(scale, product, dtype) for scale, product in _in_order(total)]
    return _join("add", dtype, parts) if parts else number(0, dtype)


def ring_terms(term: Term, floats: Floats, holds: Holds = is_plainly_true) -> list[Monomial] | None:
    """The term as a sum of coefficients times factors, fully distributed. A divisor `y` is a factor `1 / y`.

    None if its type is not a ring, or the sum would be long.
    """
    dtype = dtype_of(term)
    if not is_ring(dtype, floats):
        return None
    try:
        total = _Ring(dtype, holds).expanded(term)
    except _GiveUpError:
        return None
    return [(scale, product.factors) for scale, product in _in_order(total)]


def from_ring_terms(terms: Sequence[Monomial], dtype: DType) -> Term:
    """The inverse of `ring_terms`, in normal form."""
    parts = [ring_form(_scaled(scale, _Product(factors), dtype)) for scale, factors in terms]
    return ring_form(_join("add", dtype, parts)) if parts else number(0, dtype)


class _Ring:
    """Takes one term apart."""

    def __init__(self, dtype: DType, holds: Holds) -> None:
        self._dtype, self._holds = dtype, holds
        self._expansions = 0

    def collected(self, term: Term) -> _Sum:
        """With like terms added up, and nothing distributed."""
        total: _Sum = {}
        pending = [(term, 1)]
        for _ in range(3 * _MOST_SUMMANDS):  # a summand, its negation, and the op that joins it
            top, sign = pending.pop()
            op, args = op_of(top), top.terms
            if op in SUM_OPS:
                pending.append((args[-1], sign if op == "add" else -sign))
                if op != "negate":
                    pending.append((args[0], sign))
            else:
                scale, (factors, divisors) = self._product(top)
                if abs(scale) == 1 and len(factors) == 1 and not divisors and factors[0] is not top:
                    pending.append((factors[0], sign * int(scale)))  # it may be a sum
                else:
                    self._add(total, _Product(factors, divisors), self._rounded(sign * scale))
            if not pending:
                return total
        raise _GiveUpError

    def expanded(self, term: Term) -> _Sum:
        """With every product distributed over the sums in it."""
        op, args = op_of(term), term.terms
        self._expansions += 1
        if self._expansions > _MOST_EXPANSIONS:
            raise _GiveUpError
        if (value := _coefficient_in(term)) is not None:
            return {_Product(): self._rounded(value)}
        minus_one: _Sum = {_Product(): -1}
        match op:
            case "negate":
                return self._multiply(self.expanded(args[0]), minus_one)
            case "add" | "subtract":
                total, other = self.expanded(args[0]), self.expanded(args[1])
                for product, scale in (other if op == "add" else self._multiply(other, minus_one)).items():
                    self._add(total, product, scale)
                return total
            case "multiply":
                return self._multiply(self.expanded(args[0]), self.expanded(args[1]))
            case "divide" if self._dtype.is_float and not _is_zero_over_something(term):
                return self._multiply(self.expanded(args[0]), self._reciprocal(args[1]))
            case _:
                return {_Product((term,)): 1}

    def _product(self, term: Term) -> tuple[Number, _Product]:
        ops = _QUOTIENT_OPS if self._dtype.is_float else PRODUCT_OPS
        scale: Number = 1
        factors: list[Term] = []
        divisors: list[Term] = []
        pending = [(term, False)]
        for _ in range(2 * _MOST_FACTORS + 1):  # a factor, and the op that joins it
            top, divides = pending.pop()
            op, args, value = op_of(top), top.terms, _coefficient_in(top)
            if value == 0 and divides:
                break
            if value is not None:
                scale = self._times(scale, self._rounded(1 / value) if divides else value)
            elif op not in ops or _is_zero_over_something(top):
                (divisors if divides else factors).append(top)
            elif op == "negate":
                scale = self._rounded(-scale)
                pending.append((args[0], divides))
            else:
                pending += [(args[1], divides != (op == "divide")), (args[0], divides)]
            if not pending:
                return scale, _Product(_sorted(factors), _sorted(divisors))
        raise _GiveUpError

    def _reciprocal(self, term: Term) -> _Sum:
        dtype, one = self._dtype, number(1, self._dtype)
        scale, (factors, divisors) = self._product(build("divide", dtype, one, term))
        inverses = [build("divide", dtype, one, divisor) for divisor in divisors]
        return {_Product(_sorted([*factors, *inverses])): scale}

    def _multiply(self, left: _Sum, right: _Sum) -> _Sum:
        if len(left) * len(right) > _MOST_MONOMIALS:
            raise _GiveUpError
        for side, other in ((left, right), (right, left)):
            if len(other) > 1:  # `inf * (2 - 1)` is not `inf * 2 - inf`
                self._require_finite(*side)
        total: _Sum = {}
        for a, p in left.items():
            for b, q in right.items():
                self._add(total, _Product(_sorted(a.factors + b.factors)), self._times(p, q))
        return total

    def _add(self, total: _Sum, product: _Product, scale: Number) -> None:
        earlier = total.get(product)
        if scale == 0 or (earlier is not None and (earlier < 0) != (scale < 0)):
            self._require_finite(product)
        if earlier is not None:
            exact = Fraction(earlier) + Fraction(scale)
            scale = self._rounded(earlier + scale)
            # Only the constant term may round: else enough copies of `x` would swallow one more.
            if scale != exact and any(product) and not self._dtype.is_integer:
                raise _GiveUpError
        total[product] = scale

    def _require_finite(self, *products: _Product) -> None:
        parts = (part for product in products for part in product.factors + product.divisors)
        if any(may_be_infinite(part, self._holds) for part in parts):
            raise _GiveUpError

    def _times(self, a: Number, b: Number) -> Number:
        if a and b and not a * b:
            raise _GiveUpError
        return self._rounded(a * b)

    def _rounded(self, value: Number) -> Number:
        """Integers are kept near zero, so that -1 is the same in every type."""
        dtype = self._dtype
        if dtype.is_integer and not dtype.members:
            half = 1 << dtype.bits - 1
            return (value + half) % (2 * half) - half
        if value in (0, 1, -1):
            return value
        result = None if abs(value) > sys.float_info.max else number_in(number(value, dtype.part))
        if result is None or not abs(result - value) <= abs(value) * COARSEST_ROUNDING:
            raise _GiveUpError
        return result


def _coefficient_in(term: Term) -> Number | None:
    value = constant_in(term)
    if isinstance(value, complex):
        value = value.real if value.imag == 0 else None
    if isinstance(value, float) and not math.isfinite(value):
        raise _GiveUpError
    return value


def _is_zero_over_something(term: Term) -> bool:
    """Such a quotient is kept whole, since `0 / 0` is not 0."""
    return op_of(term) == "divide" and constant_in(term.terms[0]) == 0


def _sorted(factors: Iterable[Term]) -> tuple[Term, ...]:
    return tuple(sorted(factors, key=order))


def _in_order(total: _Sum) -> list[tuple[Number, _Product]]:
    """The constant comes last, so that the rest of a sum is a subterm of it."""

    def place(product: _Product) -> tuple[Any, ...]:
        return (not any(product), *[[factor.order for factor in side] for side in product])

    return [(total[product], product) for product in sorted(total, key=place) if total[product]]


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
