"""Unbounded integers, kept as polynomials over atoms, and comparisons of them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .logic import NEGATIONS, all_of, both, either, negation
from .term import BOOL, BUILDERS, INT, Expr, Term, group_of, order, sort_of
from .vectors import pointwise

Monomial = tuple[Term, ...]
"""Atoms to multiply, in order. The empty monomial is 1."""
Polynomial = dict[Monomial, int]


def polynomial(expr: Expr) -> Polynomial:
    if not isinstance(expr, Term):
        return {(): expr} if expr else {}
    if expr.kind != "sum":
        return {_factors(expr): 1}
    *coefficients, constant = expr.data
    terms = dict(zip(map(_factors, expr.args), coefficients, strict=True))
    if constant:
        terms[()] = constant
    return terms


def _factors(term: Any) -> Monomial:
    return term.args if term.kind == "product" else (term,)


def from_polynomial(terms: Mapping[Monomial, int]) -> Expr:
    parts = [
        (factors[0] if len(factors) == 1 else Term("product", INT, factors), coefficient)
        for factors, coefficient in terms.items()
        if factors and coefficient
    ]
    constant = terms.get((), 0)
    if not parts:
        return constant
    if len(parts) == 1 and parts[0][1] == 1 and not constant:
        return parts[0][0]
    parts.sort(key=lambda part: part[0].order)
    monomials, coefficients = zip(*parts, strict=True)
    return Term("sum", INT, monomials, (*coefficients, constant))


def linear(parts: Iterable[tuple[int, Expr]], constant: int = 0) -> Expr:
    """The sum of scalar expressions, each times its coefficient."""
    total: Polynomial = {(): constant}
    for scale, expr in parts:
        for factors, coefficient in polynomial(expr).items():
            total[factors] = total.get(factors, 0) + scale * coefficient
    return from_polynomial(total)


@pointwise
def add(a: Expr, b: Expr) -> Expr:
    return a if b == 0 else linear([(1, a), (1, b)])


@pointwise
def subtract(a: Expr, b: Expr) -> Expr:
    return a if b == 0 else linear([(1, a), (-1, b)])


@pointwise
def multiply(a: Expr, b: Expr) -> Expr:
    if b == 1:
        return a
    total: Polynomial = {}
    right = polynomial(b).items()
    for factors, coefficient in polynomial(a).items():
        for others, scale in right:
            merged = tuple(sorted(factors + others, key=order)) if factors and others else factors + others
            total[merged] = total.get(merged, 0) + coefficient * scale
    return from_polynomial(total)


def _split(a: Expr, b: int) -> tuple[Expr, Expr]:
    """`(q, r)` with `a = b*q + r`, where `q` takes the multiples of `b` that are plain to see."""
    quotient: Polynomial = {}
    rest: Polynomial = {}
    for factors, coefficient in polynomial(a).items():
        if factors and coefficient % b:
            rest[factors] = coefficient
        else:
            quotient[factors], rest[factors] = divmod(coefficient, b)
    return from_polynomial(quotient), from_polynomial(rest)


@pointwise
def floor_div(a: Expr, b: Expr) -> Expr:
    """Division that rounds down. It is total: dividing by 0 gives 0."""
    if b == 0 or a == 0:
        return 0
    if isinstance(b, Term):
        return Term("div", INT, (a, b))
    if not isinstance(a, Term):
        return a // b
    if b < 0:
        return floor_div(-a, -b)
    quotient, rest = _split(a, b)
    return quotient + Term("div", INT, (rest, b)) if isinstance(rest, Term) else quotient


@pointwise
def floor_mod(a: Expr, b: Expr) -> Expr:
    """`a - b * floor_div(a, b)`."""
    if b == 0 or a == 0:
        return a
    if isinstance(b, Term):
        return Term("mod", INT, (a, b))
    if not isinstance(a, Term):
        return a % b
    if b < 0:
        return -floor_mod(-a, -b)
    rest = _split(a, b)[1]
    return Term("mod", INT, (rest, b)) if isinstance(rest, Term) else rest


def sum_of(parts: Iterable[Expr]) -> Expr:
    total: Expr = 0
    for part in parts:
        total += part
    return total


def product_of(factors: Iterable[Expr]) -> Expr:
    total: Expr = 1
    for factor in factors:
        total *= factor
    return total


def ceil_div(a: Expr, b: Expr) -> Expr:
    """Division by a positive number that rounds up."""
    return floor_div(a - 1, b) + 1


@pointwise
def maximum(a: Expr, b: Expr) -> Expr:
    gap = a - b
    if isinstance(gap, Term):
        return Term("max", INT, tuple(sorted((a, b), key=order)))
    return a if gap >= 0 else b


@pointwise
def minimum(a: Expr, b: Expr) -> Expr:
    gap = a - b
    if isinstance(gap, Term):
        return Term("min", INT, tuple(sorted((a, b), key=order)))
    return b if gap >= 0 else a


def clamp(low: Expr, value: Expr, high: Expr) -> Expr:
    return minimum(maximum(value, low), high)


@pointwise
def nonnegative(a: Expr) -> Expr:
    if not isinstance(a, Term):
        return a >= 0
    if a.kind == "sum" and (divisor := math.gcd(*a.data[:-1])) > 1:
        a = floor_div(a, divisor)
    return Term("nonnegative", BOOL, (a,))


@pointwise
def equal(a: Expr, b: Expr) -> Expr:
    """Equality of two integers or of two conditions."""
    if a == b:
        return True
    if sort_of(a) == BOOL:
        return either(both(a, b), both(negation(a), negation(b)))
    gap = a - b
    if not isinstance(gap, Term):
        return False
    if gap.kind == "sum":
        divisor = math.gcd(*gap.data[:-1])
        if gap.data[-1] % divisor:
            return False
        gap = floor_div(gap, divisor if gap.data[0] > 0 else -divisor)
    return Term("zero", BOOL, (gap,))


def all_equal(first: Sequence[Expr], second: Sequence[Expr]) -> Expr:
    """That two shapes or two indices are the same."""
    if first == second:
        return True
    if list(map(group_of, first)) != list(map(group_of, second)):
        return False
    return all_of(map(equal, first, second))


def below(index: Expr, size: Expr) -> Expr:
    """`0 <= index < size`."""
    return both(index >= 0, index < size)


BUILDERS["sum"] = lambda term, args: linear(zip(term.data, args, strict=False), term.data[-1])
BUILDERS["product"] = lambda _, args: product_of(args)
BUILDERS["div"] = lambda _, args: floor_div(*args)
BUILDERS["mod"] = lambda _, args: floor_mod(*args)
BUILDERS["max"] = lambda _, args: maximum(*args)
BUILDERS["min"] = lambda _, args: minimum(*args)
BUILDERS["nonnegative"] = lambda _, args: nonnegative(*args)
BUILDERS["zero"] = lambda _, args: equal(args[0], 0)
NEGATIONS["nonnegative"] = lambda a: nonnegative(-1 - a)
for _name, _method in {
    "add": add,
    "radd": add,
    "sub": subtract,
    "rsub": lambda a, b: subtract(b, a),
    "mul": multiply,
    "rmul": multiply,
    "neg": lambda a: multiply(a, -1),
    "ge": lambda a, b: nonnegative(a - b),
    "le": lambda a, b: nonnegative(b - a),
    "gt": lambda a, b: nonnegative(a - b - 1),
    "lt": lambda a, b: nonnegative(b - a - 1),
}.items():
    setattr(Term, f"__{_name}__", _method)
