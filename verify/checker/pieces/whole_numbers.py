"""Integers that are cut into halves and multiplied, as in the high word of a product.

Their circuits are too large for the solver. Over unbounded integers, a mask, a shift and a wrap are each a polynomial
in a quotient by a power of two, and the quotients of equal computations tend to cancel.
"""

from __future__ import annotations

from typing import NamedTuple

from ....ir.dtypes import DType
from ....ir.errors import UnsupportedError
from ....ir.symbolic.integers import floor_div, polynomial
from ....ir.symbolic.term import Expr, Term, as_term
from ....ir.symbolic.values import dtype_of, number_in, to_int
from ...engine.scalars.terms import op_of

_MOST_MONOMIALS = 64
_SIGN_DIVISOR = 1 << 128
"""Every quotient that is only a sign, -1 or 0, is written with this divisor."""


class Whole(NamedTuple):
    """An unbounded integer, and bounds on it."""

    value: Expr
    low: int
    high: int

    def plus(self, other: Whole) -> Whole:
        return Whole(self.value + other.value, self.low + other.low, self.high + other.high)

    def minus(self, other: Whole) -> Whole:
        return self.plus(other.times(_exactly(-1)))

    def times(self, other: Whole) -> Whole:
        if len(polynomial(self.value)) * len(polynomial(other.value)) > _MOST_MONOMIALS:
            raise UnsupportedError("a long polynomial")
        ends = [a * b for a in (self.low, self.high) for b in (other.low, other.high)]
        return Whole(self.value * other.value, min(ends), max(ends))

    def over(self, divisor: int) -> Whole:
        """Rounded down."""
        low, high = self.low // divisor, self.high // divisor
        if low == high:
            return _exactly(low)
        is_sign = (low, high) == (-1, 0) and divisor < _SIGN_DIVISOR
        return Whole(_quotient(self.value, _SIGN_DIVISOR if is_sign else divisor), low, high)

    def wrapped(self, bits: int, is_signed: bool = False) -> Whole:
        modulus = 1 << bits
        least = -modulus // 2 if is_signed else 0
        turns = self.minus(_exactly(least)).over(modulus)
        rest = self.minus(turns.times(_exactly(modulus)))
        return Whole(rest.value, max(rest.low, least), min(rest.high, least + modulus - 1))


def are_one_whole_number(a: Expr, b: Expr) -> bool:
    """Whether two integer elements are proved equal: as unbounded integers they differ by whole turns of their type."""
    dtype, wholes = dtype_of(a), Wholes()
    try:
        difference = wholes.of(as_term(a)).minus(wholes.of(as_term(b)))
    except UnsupportedError:
        return False
    return all(coefficient % (1 << dtype.bits) == 0 for coefficient in polynomial(difference.value).values())


class Wholes:
    """The exact value of each integer element. One that is made in another way is an unknown of its type."""

    def __init__(self) -> None:
        self._known: dict[Term, Whole] = {}

    def of(self, term: Term) -> Whole:
        if term not in self._known:
            dtype = dtype_of(term)
            whole = self._before_wrapping(term, dtype) or Whole(to_int(term), dtype.least, dtype.greatest)
            self._known[term] = whole.wrapped(dtype.bits, dtype.is_signed)
        return self._known[term]

    def _before_wrapping(self, term: Term, dtype: DType) -> Whole | None:
        if (constant := number_in(term)) is not None:
            return _exactly(int(constant))
        if term.kind == "ite":
            return self._choice(*term.terms)
        op = op_of(term)
        if not isinstance(op, str) or not dtype_of(term.args[0]).is_integer:
            return None
        x, y = self.of(term.terms[0]), self.of(term.terms[-1])
        is_shift = y.low == y.high and 0 <= y.low < dtype.bits
        match op:
            case "convert":
                return x
            case "add":
                return x.plus(y)
            case "subtract":
                return x.minus(y)
            case "negate":
                return x.times(_exactly(-1))
            case "multiply":
                return x.times(y)
            case "shift-left" if is_shift:
                return x.times(_exactly(1 << y.low))
            case "shift-right-logical" | "shift-right-arithmetic" if is_shift:
                return x.wrapped(dtype.bits, is_signed=op == "shift-right-arithmetic").over(1 << y.low)
            case "and":
                return _masked(x, y) or _masked(y, x)
            case "or" if _has_room_for(x, y) or _has_room_for(y, x):
                return x.plus(y)
        return None

    def _choice(self, condition: Term, then: Term, otherwise: Term) -> Whole | None:
        """For a choice by `x < y`, which is the sign of their difference."""
        test = condition.terms[0] if condition.kind == "truth" else condition
        if op_of(test) != "compare" or ("direction", "LT") not in test.data.attrs:
            return None
        x, y = test.terms
        if not dtype_of(x).is_integer:
            return None
        sign = self.of(x).minus(self.of(y)).over(_SIGN_DIVISOR)
        a, b = self.of(then), self.of(otherwise)
        return Whole(b.plus(sign.times(b.minus(a))).value, min(a.low, b.low), max(a.high, b.high))


def _exactly(value: int) -> Whole:
    return Whole(value, value, value)


def _quotient(dividend: Expr, divisor: int) -> Expr:
    """With one level of division where two would do: (a + b // c) // d is (a * c + b) // (c * d)."""
    for factors, coefficient in polynomial(dividend).items():
        if len(factors) == 1 and factors[0].kind == "div" and coefficient % divisor == 1:
            [inner], (b, c) = factors, factors[0].args
            if isinstance(c, int) and c > 0:
                rest = dividend - coefficient * inner
                return coefficient // divisor * inner + _quotient(rest * c + b, c * divisor)
    return floor_div(dividend, divisor)


def _masked(x: Whole, mask: Whole) -> Whole | None:
    """For a constant mask of low bits."""
    is_low_bits = mask.low == mask.high > 0 and mask.low & (mask.low + 1) == 0
    return x.wrapped(mask.low.bit_length()) if is_low_bits else None


def _has_room_for(x: Whole, y: Whole) -> bool:
    """Whether `x` is zero in every bit that `y` may set."""
    return y.low >= 0 and all(factor % (1 << y.high.bit_length()) == 0 for factor in polynomial(x.value).values())
