"""Looking at element terms, and building them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from ....ir.dtypes import DType, pred
from ....ir.symbolic.logic import ite
from ....ir.symbolic.term import Expr, Term, as_term
from ....ir.symbolic.values import Function, Operation, apply, dtype_of, number, number_in, truth
from ...settings import Floats

Holds = Callable[[Expr], bool]
"""Whether a condition on indices is known to be true."""


def is_plainly_true(condition: Expr) -> bool:
    return condition is True


class Context(NamedTuple):
    """What a law may rely on."""

    floats: Floats
    holds: Holds
    step: Callable[[Term, Context], Expr]

    def normal(self, expr: Expr) -> Any:
        """The normal form of a term whose arguments are normal."""
        return self.step(expr, self) if isinstance(expr, Term) else expr

    def make(self, op: str | Operation, dtype: DType, *args: Expr) -> Term:
        return self.normal(build(op, dtype, *args))

    def choose(self, condition: Expr, then: Expr, otherwise: Expr) -> Term:
        return self.normal(ite(condition, then, otherwise))


def build(op: str | Operation, dtype: DType, *args: Expr) -> Term:
    return as_term(apply(Operation(op) if isinstance(op, str) else op, dtype, *args))


def comparison(direction: str, total_order: bool = False) -> Operation:
    return Operation("compare", (("direction", direction), ("total_order", total_order)))


def compared(value: Expr, direction: str, bound: Term | float) -> Expr:
    """The condition that a value compares so with another, or with a number of its type."""
    other = bound if isinstance(bound, Term) else number(bound, dtype_of(value))
    return truth(apply(comparison(direction), pred, value, other))


def op_of(term: Term) -> str | Function | None:
    return term.data.op if term.kind == "apply" else None


def constant_in(term: Term) -> int | float | complex | None:
    """Like `number_in`, but for complex constants too."""
    if op_of(term) != "complex":
        return number_in(term)
    real, imag = map(number_in, term.args)
    return None if real is None or imag is None else complex(real, imag)
