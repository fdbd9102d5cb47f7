"""Laws that hold only under `real`. The two sides of each are equal wherever both are defined."""

from __future__ import annotations

from functools import reduce

from ....ir.symbolic.term import Term
from ....ir.symbolic.values import dtype_of, number, number_in
from ...smt.infinities import may_be_infinite
from .ring import COARSEST_ROUNDING
from .terms import Context, constant_in, op_of

_LARGEST_EXPANDED_POWER = 4


def by_complex_law(term: Term, context: Context) -> Term | None:
    """To divide by a constant is to multiply by its rounded reciprocal."""
    dtype, x, divisor = dtype_of(term), term.terms[0], constant_in(term.terms[-1])
    if term.data.op != "divide" or not divisor or dtype.members:
        return None
    reciprocal = number(1 / divisor, dtype)
    is_faithful = abs((constant_in(reciprocal) or 0) * divisor - 1) <= COARSEST_ROUNDING
    return context.make("multiply", dtype, x, reciprocal) if is_faithful else None


def _has_exponential(term: Term) -> bool:
    return "exponential" in map(op_of, term.terms)


def by_real_law(term: Term, context: Context) -> Term | None:
    dtype, x, y = dtype_of(term), term.terms[0], term.terms[-1]

    def make(op: str, *args: Term) -> Term:
        return context.make(op, dtype, *args)

    def reciprocal(value: Term) -> Term:
        return make("divide", number(1, dtype), value)

    exponent = number_in(y)
    match term.data.op, op_of(x):
        case "rsqrt", _:
            return reciprocal(make("sqrt", x))
        case "sqrt", "divide" if number_in(x.args[0]) == 1:
            return reciprocal(make("sqrt", x.terms[1]))
        case "log", "exponential":
            return x.terms[0]
        case "log", "multiply" | "divide" if _has_exponential(x) and not may_be_infinite(term, context.holds):
            # An exponential is positive, so the other operand has the sign of the whole.
            return make("add" if op_of(x) == "multiply" else "subtract", *[make("log", part) for part in x.terms])
        case "log", "sqrt":
            return make("multiply", make("log", *x.terms), number(0.5, dtype))
        case "log", "divide" if number_in(x.args[0]) == 1:
            return make("negate", make("log", x.terms[1]))
        case "power", _ if exponent in (0.5, -0.5):
            return make("sqrt", x) if exponent == 0.5 else reciprocal(make("sqrt", x))
        case "power", "exponential" if not may_be_infinite(term, context.holds):  # `1 ** inf` is 1
            return make("exponential", make("multiply", *x.terms, y))
        case "power", _ if exponent and abs(exponent) in range(_LARGEST_EXPANDED_POWER + 1):
            product = reduce(lambda a, b: make("multiply", a, b), [x] * int(abs(exponent)))
            return product if exponent > 0 else reciprocal(product)
        case "divide", _ if op_of(y) == "power":
            base, power = y.terms
            return make("multiply", x, make("power", base, make("negate", power)))
    return None
