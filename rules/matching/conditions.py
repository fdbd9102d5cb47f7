"""Deciding a rule's conditions, including those about the values of constants."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from ...ir.symbolic import values
from ...ir.symbolic.evaluate import evaluate
from ...ir.symbolic.term import BOOL, INT, Expr, Term, subterms, transform
from ..binding import Value
from .literals import number_in
from .solving import Partial, unknowns_in

_MOST_ELEMENTS = 4096
"""A condition on every element of a constant is tried one element at a time."""
_SEE_THE_INDEX = ("from_int", "ite", "fold", "sorted_source")
"""Without these, a condition on splats is the same at every index."""


@dataclass
class Deciding(Partial):
    """A binding under which a term about constants has its value. What cannot be told stays a term."""

    def term(self, expr: Expr, local: dict[Term, Value] | None = None) -> Any:
        if not isinstance(expr, Term):
            return expr
        if expr.kind == "read" and (tensor := self.tensors.get(expr.data)) is not None:
            if (number := number_in(tensor)) is not None:
                return values.read(number, ())
            if tensor.op == "broadcast":
                index = self.entries(expr.args, local)
                return values.read(tensor.operands[0], [index[axis] for axis in tensor.attrs["dimensions"]])
        found = super().term(expr, local)
        if expr.kind in ("truth", "same", "to_int") and isinstance(found, Term) and _is_closed(found):
            return evaluate(found)
        return found

    def _everywhere(self, term: Term, local: dict[Term, Value]) -> Expr:
        """Decided at one element if it reads only splats, and at each if it reads small constants."""
        count = term.binds
        sizes = self.entries(term.args[count : 2 * count], local)
        if unknowns_in(*sizes):
            return super()._everywhere(term, local)
        if 0 in sizes:
            return True
        inner = list(subterms(term.args[-1:]))
        tensors: list[Any] = [self.tensors.get(part.data, part.data) for part in inner if part.kind == "read"]
        if not any(part.kind in _SEE_THE_INDEX for part in inner) and all(map(number_in, tensors)):
            extents = zip(term.bound, term.args[count : 2 * count], strict=True)
            corner = {variable: _corner(self.term(size, local)) for variable, size in extents}
            return self.term(term.args[-1], {**local, **corner})
        is_known = all(tensor.op != "parameter" for tensor in tensors) and all(type(size) is int for size in sizes)
        if is_known and math.prod(sizes) <= _MOST_ELEMENTS:
            return super()._everywhere(term, local)
        return Term("undecided", BOOL, data=term)

    def is_same(self, found: Expr, wanted: Any) -> bool:
        if wanted is True and isinstance(found, Term):
            return transform(found, _size_is_nonnegative) is True
        return found == wanted


def _corner(size: Value) -> Value:
    return (0,) * len(size) if isinstance(size, tuple) else 0


def _is_closed(term: Term) -> bool:
    reads = (part for part in subterms([term]) if part.kind == "read")
    return not term.free and all(part.data.op == "constant" for part in reads)


def _size_is_nonnegative(term: Term) -> Expr | None:
    """The only variables left in a condition are the module's own sizes."""
    size = term.args[0] if term.kind == "nonnegative" else None
    return True if isinstance(size, Term) and size.kind == "var" and size.sort == INT else None
