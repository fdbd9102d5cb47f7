"""The two ops that see a float's bits, and so can tell NaNs apart: bitcast and total-order compare.

They are functions of a term's bit pattern, not of its value, or else the sameness of two NaNs would
prove their bits equal. An input has any pattern that fits its value, and a choice passes it on. A
computed NaN has an unspecified pattern, which depends on the operands' patterns alone.
"""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING, Any

from ...ir.symbolic.term import Expr, Term, sort_of
from ...ir.symbolic.values import dtype_of
from .infinities import has_nans
from .query import bottom_up, is_opaque, op_or_kind
from .script import bit_vector, bits_sort, call
from .theories.bit_vectors import BitVectors
from .theories.ieee import IeeeFloats
from .theories.ranks import Ranks
from .theories.wrapped import WrappedIntegers

if TYPE_CHECKING:
    from .encoder import Encoder

_INTEGER_ORDER = {"EQ": "=", "NE": "distinct", "LT": "<", "LE": "<=", "GT": ">", "GE": ">="}
_UNSIGNED_ORDER = {"EQ": "=", "NE": "distinct", "LT": "bvult", "LE": "bvule", "GT": "bvugt", "GE": "bvuge"}


class Patterns:
    """When floats are real numbers they have no patterns, and this is not `enabled`."""

    def __init__(self, encoder: Encoder, enabled: bool) -> None:
        self._encoder = encoder
        self._enabled = enabled
        self._known: dict[Term, str] = {}
        self._visited: set[Term] = set()

    def bitcast(self, term: Term) -> str:
        source, target = (self._encoder.theory(dtype_of(value)) for value in (term.args[0], term))
        bits = self._recast(term)
        if bits and isinstance(target, BitVectors):
            return bits
        if bits and isinstance(target, IeeeFloats):
            return target.from_bits(bits)
        is_wrapped = isinstance(source, WrappedIntegers) and isinstance(target, WrappedIntegers)
        if is_wrapped and source.dtype.bits == target.dtype.bits > 0:
            return target.from_int(self.of(term.args[0])) or self.unknown(term)
        return self.unknown(term)

    def total_order(self, term: Term, direction: str) -> str:
        dtype = dtype_of(term.args[0])
        theory = self._encoder.theory(dtype)
        if isinstance(theory, Ranks):
            ranks = [theory.total_rank(self._encoder.text(arg), self._sort(arg), self.of(arg)) for arg in term.args]
            return call(_INTEGER_ORDER[direction], *ranks)
        if not isinstance(theory, IeeeFloats):
            return self.unknown(term)
        sign = bit_vector(1 << dtype.bits - 1, dtype.bits)
        ranks = [f"(ite (bvuge {bits} {sign}) (bvnot {bits}) (bvor {bits} {sign}))" for bits in map(self.of, term.args)]
        return call(_UNSIGNED_ORDER[direction], *ranks)

    def unknown(self, term: Term) -> str:
        """The term as an uninterpreted function of its operands' bits."""
        return self._encoder.unknown(term, [self._sort(arg) for arg in term.args], [self.of(arg) for arg in term.args])

    def _recast(self, term: Term) -> str | None:
        """The bits that a bitcast yields, if its operands are written as bits."""
        source, width = self._encoder.theory(dtype_of(term.args[0])), dtype_of(term).bits
        if not isinstance(source, BitVectors | IeeeFloats):
            return None
        whole = reduce(lambda low, high: f"(concat {high} {low})", map(self.of, term.args))
        start = dict(term.data.attrs).get("piece", 0) * width
        return f"((_ extract {start + width - 1} {start}) {whole})"

    def _has_pattern(self, expr: Expr) -> bool:
        return self._enabled and has_nans(expr)

    def _sort(self, expr: Expr) -> str:
        if not self._has_pattern(expr):
            return self._encoder.sort(sort_of(expr))
        dtype = dtype_of(expr)
        return self._encoder.script.sort(("bits", dtype), "Bits") if dtype.members else bits_sort(dtype.bits)

    def of(self, expr: Any) -> str:
        """What tells a value apart from all others: a float's bits, or any other value itself."""
        if not self._has_pattern(expr):
            return self._encoder.text(expr)
        for term in bottom_up([expr], self._visited):
            self._visited.add(term)
            if self._has_pattern(term):
                self._known[term] = bits = self._encoder.script.define(self._sort(term), self._write(term))
                theory = self._encoder.theory(dtype_of(term))
                if isinstance(theory, IeeeFloats):
                    theory.script.require(f"(= {theory.from_bits(bits)} {self._encoder.text(term)})")
        return self._known[expr]

    def is_known(self, term: Term) -> bool:
        return term in self._known

    def _write(self, term: Term) -> str:
        operands = () if is_opaque(term) else term.args
        args = [self.of(arg) for arg in operands]
        if term.kind == "ite":
            return call("ite", *args)
        if op_or_kind(term) == "bitcast-convert" and (bits := self._recast(term)):
            return bits
        key = term if is_opaque(term) else (term.kind, term.data, term.sort, *map(sort_of, operands))
        domain = [self._sort(arg) for arg in operands]
        return call(self._encoder.script.function(("bits", key), "bits", domain, self._sort(term)), *args)
