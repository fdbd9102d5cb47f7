"""The index algebra: cancelling div and mod in sums of digits times strides.

Each step names the law in `laws.py` that allows it.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import product

from ....ir.symbolic.integers import (
    Polynomial,
    below,
    equal,
    floor_div,
    floor_mod,
    from_polynomial,
    nonnegative,
    polynomial,
)
from ....ir.symbolic.logic import both
from ....ir.symbolic.term import Expr, Term, as_term, kind_of, order
from ..facts import Facts, monomial_quotient


def long_division(a: Expr, b: Expr) -> tuple[Expr, Expr]:
    """`(q, r)` with `a = b*q + r` as polynomials, and `r` no longer than `a`."""
    divisor = polynomial(b)
    lead = max(divisor, key=lambda factors: (len(factors), tuple(map(order, factors))))
    whole: Expr = 0
    rest = a
    while True:
        step: Polynomial = {}
        for factors, coefficient in polynomial(rest).items():
            others = monomial_quotient(factors, lead)
            if others is not None and not coefficient % divisor[lead]:
                step[others] = coefficient // divisor[lead]
        if not step:
            return (whole, rest) if len(polynomial(rest)) <= len(polynomial(a)) else (0, a)
        whole, rest = whole + from_polynomial(step), rest - b * from_polynomial(step)


def _exactly(a: Expr, b: Expr) -> Expr | None:
    whole, rest = long_division(a, b)
    return whole if rest == 0 else None


def _with_atom(expr: Expr, kind: str) -> Iterator[tuple[Term, Expr]]:
    """Each atom of this kind in a polynomial, with what it is multiplied by."""
    scales: dict[Term, Polynomial] = {}
    for factors, coefficient in polynomial(expr).items():
        for atom in factors:
            if atom.kind == kind and factors.count(atom) == 1:
                others = tuple([factor for factor in factors if factor is not atom])
                scales.setdefault(atom, {})[others] = coefficient
    return ((atom, from_polynomial(scale)) for atom, scale in scales.items())


def _shared_factors(expr: Expr) -> list[Term]:
    """The atoms that stand in each product of a polynomial, if it has two monomials with them."""
    monomials = polynomial(expr)
    products = [factors for factors in monomials if len(factors) > 1]
    shared = [atom for atom in (products[0] if products else ()) if all(atom in factors for factors in products)]
    return [atom for atom in shared if sum(atom in factors for factors in monomials) > 1]


def _contains(whole: Expr, part: Expr) -> bool:
    """Whether taking `part` away only removes monomials."""
    have = polynomial(whole)
    return all(have.get(factors) == coefficient for factors, coefficient in polynomial(part).items() if factors)


class Digits:
    """Division and remainder under some facts. `holds` may try harder than the facts alone."""

    def __init__(self, facts: Facts, holds: Callable[[Expr], bool]) -> None:
        self._facts = facts
        self._holds = holds

    def _block(self, a: Expr, b: Expr) -> int | None:
        """`a // b`, where it is the same number for every `a`."""
        if isinstance(b, int):
            low, high = self._facts.interval(a)
            return low // b if -math.inf < low <= high < math.inf and low // b == high // b else None
        block = -1 if self._facts.interval(a)[1] < 0 else 0
        a -= block * b
        # A solver is worth asking only where half of the answer is plain.
        is_likely = self._facts.nonnegative(a) or self._facts.nonnegative(b - 1 - a)
        return block if is_likely and self._holds(below(a, b)) else None

    def _common_factors(self, a: Expr, b: Expr) -> Iterator[tuple[Expr, Expr, Expr, Expr]]:
        """`(g, b/g, p, r)` with `a = g*p + r` and `0 <= r < g`."""
        divisor = polynomial(b)
        if len(divisor) != 1:
            return
        [(atoms, scale)] = divisor.items()
        shared = {
            (tuple([atom for atom in dict.fromkeys(atoms) if atom in factors]), math.gcd(scale, coefficient))
            for factors, coefficient in polynomial(a).items()
            if factors
        }
        for factors, number in sorted(shared, key=lambda g: (-len(g[0]), -g[1], tuple(map(order, g[0])))):
            g = from_polynomial({factors: number})
            if g not in (1, b):
                p, r = long_division(a, g)
                if (block := self._block(r, g)) is not None:
                    yield g, long_division(b, g)[0], p + block, r - block * g

    def divide(self, a: Expr, b: Expr) -> tuple[Expr, Expr]:
        """`(a // b, a % b)`."""
        if b == 1 or kind_of(a) == kind_of(b) == "constant" or not self._holds(b >= 1):
            return floor_div(a, b), floor_mod(a, b)
        key = (self._holds, a, b)
        if key not in self._facts.memo:
            self._facts.memo[key] = self._divide(a, b)
        return self._facts.memo[key]

    def _divide(self, a: Expr, b: Expr) -> tuple[Expr, Expr]:
        whole, a = long_division(a, b)  # multiples-leave-a-quotient
        if (block := 0 if a == 0 else self._block(a, b)) is not None:  # one-block
            return whole + block, a - block * b
        if isinstance(b, int):
            carried = from_polynomial({factors: c // b for factors, c in polynomial(a).items() if factors})
            if carried != 0 and (block := self._block(a - carried * b, b)) is not None:
                return whole + carried + block, a - (carried + block) * b
        for multiple, sign in product(self._known_multiples(b), (1, -1)):  # known-multiple
            if a is not multiple and _contains(a, multiple * sign):
                high, low = self.divide(a - multiple * sign, b)
                return whole + floor_div(multiple, b) * sign + high, low
        for g, smaller, p, r in self._common_factors(a, b):  # common-factor
            high, low = self.divide(p, smaller)
            return whole + high, low * g + r
        return whole + self._quotient(a, b), self._remainder(a, b)

    def _known_multiples(self, b: Expr) -> list[Expr]:
        """Numbers are left out: one could be taken away for ever."""
        multiples = [atom.args[0] for atom in self._facts.values if atom.kind == "mod" and atom.args[1] == b]
        return [multiple for multiple in multiples if isinstance(multiple, Term)]

    def _quotient(self, a: Expr, b: Expr) -> Expr:
        for inner, scale in _with_atom(a, "div"):
            dividend, divisor = inner.args
            if scale == 1 and self._holds(divisor >= 1):  # nested-quotients
                return self.divide(dividend + (a - inner) * divisor, b * divisor)[0]
        if isinstance(a, Term) and a.kind == "mod":
            dividend, divisor = a.args
            if (blocks := _exactly(divisor, b)) is not None and self._holds(blocks >= 1):  # quotient-of-remainder
                return self.divide(self.divide(dividend, b)[0], blocks)[1]
        return floor_div(a, b)

    def _remainder(self, a: Expr, b: Expr) -> Expr:
        for inner, scale in _with_atom(a, "mod"):
            dividend, divisor = inner.args
            if _exactly(divisor * scale, b) is not None:  # nested-remainders
                return self.divide(a + (dividend - inner) * scale, b)[1]
        result = floor_mod(a, b)
        return self._facts.values.get(result, result) if isinstance(result, Term) else result

    def join(self, expr: Expr) -> Expr:
        """Put neighbouring digits of one number together again."""
        remainders = list(_with_atom(expr, "mod"))
        for digit, scale in remainders:
            a, b = digit.args
            above = self.divide(a, b)[0]
            if isinstance(above, Term) and _contains(expr, above * b * scale):  # digits-rejoin
                return self.join(expr + (a - digit - above * b) * scale)
            for other, _ in remainders:
                base = other.args[1]
                if other is not digit and self._holds(b >= 1) and self._holds(base >= 1):
                    middle = self.divide(above, base)[1]
                    if other in _atoms(middle) and _contains(expr, middle * b * scale):  # middle-digits-rejoin
                        joined = expr + (self.divide(a, b * base)[1] - digit - middle * b) * scale
                        if len(list(_with_atom(joined, "mod"))) < len(remainders):
                            return self.join(joined)
        for whole, scale in _with_atom(expr, "div"):
            a, b = whole.args
            times = _exactly(scale, b) if self._facts.values.get(as_term(floor_mod(a, b))) == 0 else None
            if times is not None:  # digits-rejoin, with no remainder
                return self.join(expr + a * times - whole * scale)
        return expr

    def zero(self, gap: Expr) -> Expr:
        """`gap == 0`. To be a multiple of a symbolic product is to be one of each factor in turn."""
        if isinstance(gap, Term) and gap.kind == "mod" and isinstance(gap.args[1], Term):
            a, b = gap.args
            for factor in next(iter(polynomial(b))):
                others = _exactly(b, factor)
                if others is None or others == 1:
                    continue
                if self._holds(both(factor >= 1, others >= 1)):  # multiple-of-product
                    whole, rest = self.divide(a, factor)
                    return both(equal(rest, 0), self.zero(self.divide(whole, others)[1]))
        return equal(gap, 0)

    def nonnegative(self, gap: Expr) -> Expr:
        """`gap >= 0`, in a form with fewer quotients, products or extrema."""
        simpler = self._without_quotient(gap)
        if simpler is None:
            simpler = self._without_shared_factor(gap)
        if simpler is None:
            simpler = self._without_extremum(gap)
        return nonnegative(gap) if simpler is None else self.nonnegative(simpler)

    def _without_quotient(self, gap: Expr) -> Expr | None:
        quotients = list(_with_atom(gap, "div"))
        if len(quotients) == 1 and quotients[0][1] in (1, -1):
            [(whole, sign)] = quotients
            (a, b), rest = whole.args, gap - whole * sign
            if self._holds(b >= 1):  # quotient-bounds
                return a + rest * b if sign == 1 else (rest + 1) * b - 1 - a
        return None

    def _without_shared_factor(self, gap: Expr) -> Expr | None:
        for factor in _shared_factors(gap):
            whole, rest = long_division(gap, factor)
            block = -1 if rest == -1 else 0
            rest -= block * factor
            if self._facts.nonnegative(rest) and self._facts.nonnegative(factor - 1 - rest):
                return whole + block  # positive-factor
        return None

    def _without_extremum(self, gap: Expr) -> Expr | None:
        for kind, sign in (("max", 1), ("min", -1)):  # bound-on-extremum
            for extreme, scale in _with_atom(gap, kind):
                cases = [gap + (arg - extreme) * scale for arg in extreme.args] if scale == sign else []
                for hopeless, other in zip(cases, cases[::-1], strict=True):
                    if self._facts.nonnegative(-1 - hopeless):
                        return other
        return None


def _atoms(expr: Expr) -> set[Term]:
    return {atom for factors in polynomial(expr) for atom in factors}


def without_remainders(expr: Expr) -> Expr:
    """The same polynomial with each `a % b` written as `a - b*(a // b)`."""
    for digit, scale in _with_atom(expr, "mod"):
        a, b = digit.args
        return without_remainders(expr + (a - b * floor_div(a, b) - digit) * scale)
    return expr
