"""The laws of the index algebra, each stated so that a solver can prove it with no algebra in front.

`digits.py`, `simplify.py` and `grounding.py` name the law behind each step. A law about a whole
group of axes is proved by induction on its rank: it is plain for no axes, and its entry here is
the step that adds one last axis of size `n` to a group with `c` elements.
"""

from __future__ import annotations

from typing import NamedTuple

from ....ir.symbolic.integers import below, equal, floor_div, floor_mod, maximum, minimum
from ....ir.symbolic.logic import both, either, implies
from ....ir.symbolic.term import Expr, var


class Law(NamedTuple):
    name: str
    statement: str
    facts: tuple[Expr, ...]
    goal: Expr


a, b, c, g, i, k, m, n, p, q, r = map(var, "abcgikmnpqr")


def _divides_as(dividend: Expr, divisor: Expr, quotient: Expr, remainder: Expr) -> Expr:
    return both(equal(floor_div(dividend, divisor), quotient), equal(floor_mod(dividend, divisor), remainder))


def _is_division(dividend: Expr, divisor: Expr, quotient: Expr, remainder: Expr) -> Expr:
    """By `one-division`, this is enough to make them the quotient and the remainder."""
    return both(equal(dividend, divisor * quotient + remainder), below(remainder, divisor))


LAWS = (
    Law(
        "one-division",
        "If a = b*q + r and 0 <= r < b, then a // b = q and a % b = r.",
        (_is_division(a, b, q, r),),
        _divides_as(a, b, q, r),
    ),
    Law(
        "multiples-leave-a-quotient",
        "For b >= 1, (b*q + a) // b = q + a // b and (b*q + a) % b = a % b.",
        (b >= 1,),
        _is_division(b * q + a, b, q + floor_div(a, b), floor_mod(a, b)),
    ),
    Law(
        "one-block",
        "If b*q <= a < b*(q + 1), then a // b = q and a % b = a - b*q.",
        (below(a - b * q, b),),
        _divides_as(a, b, q, a - b * q),
    ),
    Law(
        "known-multiple",
        "If m % b = 0 and k is 1 or -1, then (k*m + a) // b = k*(m // b) + a // b, with the remainder of a.",
        (b >= 1, equal(floor_mod(m, b), 0)),
        both(*[_is_division(s * m + a, b, s * floor_div(m, b) + floor_div(a, b), floor_mod(a, b)) for s in (1, -1)]),
    ),
    Law(
        "common-factor",
        "If 0 <= r < g and b >= 1, then (g*p + r) // (g*b) = p // b, with the remainder g*(p % b) + r.",
        (below(r, g), _is_division(p, b, q, m)),
        _is_division(g * (b * q + m) + r, g * b, q, g * m + r),
    ),
    Law(
        "nested-quotients",
        "For b, c >= 1, (a // c + k) // b = (a + k*c) // (b*c).",
        (below(r, c), below(m, b)),  # a = c*p + r and p + k = b*q + m
        _is_division(c * (b * q + m - k) + r + k * c, b * c, q, c * m + r),
    ),
    Law(
        "quotient-of-remainder",
        "For b, c >= 1, (a % (b*c)) // b = (a // b) % c.",
        (below(r, b), below(m, c)),  # a = b*(c*q + m) + r
        both(_is_division(b * (c * q + m) + r, b * c, q, b * m + r), _is_division(b * m + r, b, m, r)),
    ),
    Law(
        "nested-remainders",
        "If k*m = b*g and b >= 1, then (k*(a % m) + p) % b = (k*a + p) % b.",
        (equal(k * m, b * g), _is_division(k * r + p, b, q, i)),  # a = m*c + r
        _is_division(k * (m * c + r) + p, b, q + g * c, i),
    ),
    Law(
        "digits-rejoin",
        "b*(a // b) + a % b = a.",
        (),
        equal(b * floor_div(a, b) + floor_mod(a, b), a),
    ),
    Law(
        "middle-digits-rejoin",
        "For b, c >= 1, b*((a // b) % c) + a % b = a % (b*c).",
        (below(r, b), below(m, c)),  # a = b*(c*q + m) + r
        _is_division(b * (c * q + m) + r, b * c, q, b * m + r),
    ),
    Law(
        "multiple-of-product",
        "For b, c >= 1, a % (b*c) = 0 exactly when a % b = 0 and (a // b) % c = 0.",
        (below(r, b), below(m, c)),  # by middle-digits-rejoin, a % (b*c) = b*m + r
        equal(equal(b * m + r, 0), both(equal(r, 0), equal(m, 0))),
    ),
    Law(
        "quotient-bounds",
        "For b >= 1, a // b >= k exactly when a >= k*b.",
        (b >= 1,),
        equal(floor_div(a, b) >= k, a >= k * b),
    ),
    Law(
        "positive-factor",
        "If 0 <= r < b, then b*a + r >= 0 exactly when a >= 0.",
        (below(r, b),),
        equal(b * a + r >= 0, a >= 0),
    ),
    Law(
        "bound-on-extremum",
        "If a < k, then max(a, b) >= k exactly when b >= k; and likewise for min.",
        (),
        both(implies(a < k, equal(maximum(a, b) >= k, b >= k)), implies(a > k, equal(minimum(a, b) <= k, b <= k))),
    ),
    Law(
        "count-is-positive",
        "A group has elements exactly when each of its sizes is at least 1.",
        (c >= 0, equal(m, maximum(n, 0))),
        both(c * m >= 0, equal(c * m >= 1, both(c >= 1, n >= 1))),
    ),
    Law(
        "count-is-one",
        "A group has one element exactly when each of its sizes is 1.",
        (c >= 0, equal(m, maximum(n, 0))),
        equal(equal(c * m, 1), both(equal(c, 1), equal(n, 1))),
    ),
    Law(
        "ravel-is-in-range",
        "The position of an index that is in range is below the group's count.",
        (below(p, c), below(i, n)),
        below(p * n + i, c * n),
    ),
    Law(
        "unravel-is-in-range",
        "The index at a position below the group's count is in range.",
        (below(k, c * n), c >= 0, n >= 0),
        both(below(floor_div(k, n), c), below(floor_mod(k, n), n)),
    ),
    Law(
        "unravel-of-ravel",
        "The index at the position of an index that is in range is that index.",
        (below(i, n),),
        _divides_as(p * n + i, n, p, i),
    ),
    Law(
        "ravel-of-unravel",
        "The position of the index at a position is that position.",
        (n >= 1,),
        equal(floor_div(k, n) * n + floor_mod(k, n), k),
    ),
    Law(
        "ravel-of-mirror",
        "Reversing each axis of an index gives the position that is as far from the end.",
        (),
        equal((c - 1 - p) * n + (n - 1 - i), c * n - 1 - (p * n + i)),
    ),
    Law(
        "unit-axis",
        "An axis of size 1 changes neither the count nor any position, so it may be added, dropped or moved.",
        (equal(n, 1), below(i, n)),
        both(equal(c * n, c), equal(p * n + i, p), _divides_as(k, n, k, 0)),
    ),
    Law(
        "ravel-keeps-order",
        "Positions are in the order of their indices.",
        (below(i, n), below(k, n)),
        equal(p * n + i < q * n + k, either(p < q, both(equal(p, q), i < k))),
    ),
)
