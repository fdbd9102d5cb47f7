"""What every theory offers, and the two that need no arithmetic."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any

from ....ir.dtypes import DType
from ....ir.symbolic.values import Number, commutes
from ..backend import Value
from ..script import Script, call


class Theory:
    """The values of one type as an uninterpreted sort. Subclasses say more about them.

    Values come and go as SMT-LIB text. A method that returns None leaves its op uninterpreted: a
    proof then holds for the true op too, but a model may be wrong.
    """

    def __init__(self, script: Script, dtype: DType, sort: str = "") -> None:
        self.script = script
        self.dtype = dtype
        self.sort = sort or script.sort(dtype, dtype.name)
        self.constants: dict[str, Number] = {}
        self.unknowns: list[str] = []

    def name(self, text: str) -> str:
        return self.script.define(self.sort, text)

    def function(self, key: Hashable, hint: str, domain: Sequence[str], sort: str) -> str:
        """An uninterpreted function of this type's own. Several types may be written in one sort."""
        return self.script.function((key, self.dtype), hint, domain, sort)

    def number(self, value: Number) -> str:
        text = self.name(self.literal(value))
        self.constants[text] = value
        return text

    def literal(self, value: Number) -> str:
        self.script.is_exact = False
        return self.function(("number", repr(value)), "number", (), self.sort)

    def admit(self, value: str) -> str:
        """Say of a value that nothing defines that it belongs to the type."""
        self.unknowns.append(value)
        return value

    def unknown(self, key: Hashable, hint: str, domain: Sequence[str], args: Sequence[str]) -> str:
        """The result, in this type, of an op that is not spelled out."""
        self.script.is_exact = False
        function = self.function(key, hint, domain, self.sort)
        result = self.admit(self.name(call(function, *args)))
        if commutes(hint, self.dtype):
            self.script.require(f"(= {result} {call(function, *reversed(args))})")
        return result

    def uninterpreted(self, op: str, *args: str) -> str:
        """`unknown`, for an op whose operands are of this type."""
        return self.unknown(op, op, [self.sort] * len(args), args)

    def apply(self, op: str, args: Sequence[str], attrs: dict[str, Any]) -> str | None:
        """An op on operands of this type."""
        return None

    def choose(self, condition: str, then: str, otherwise: str) -> str:
        return self.name(f"(ite {condition} {then} {otherwise})")

    def less(self, a: str, b: str) -> str | None:
        return None

    def equal(self, a: str, b: str) -> str | None:
        """The op `==`, which for floats is not sameness."""
        return f"(= {a} {b})" if self.dtype.is_integer or self.dtype.is_pred else None

    def compare(self, direction: str, a: str, b: str) -> str | None:
        if direction in ("GT", "GE"):
            a, b = b, a
        if direction in ("LT", "GT"):
            return self.less(a, b)
        equal = self.equal(a, b)
        if direction in ("EQ", "NE"):
            return equal and (equal if direction == "EQ" else f"(not {equal})")
        less = self.less(a, b)
        return less and equal and f"(or {less} {equal})"

    def to_int(self, value: str) -> str | None:
        """The value as an unbounded integer; for a float, rounded toward zero."""
        return None

    def from_int(self, integer: str) -> str | None:
        return None

    def sample(self, generator: Random) -> str | None:
        """An ordinary value, for the theories in which fixing the unknowns makes a query much easier."""
        return None

    def finish(self) -> None:
        """Add the laws that relate several of the query's terms."""

    def observe(self, value: str) -> list[tuple[str, str]]:
        """What to ask a model about a value, as pairs of a sort and a text."""
        return []

    def decode(self, observed: Sequence[Value]) -> Any:
        """The number that the answers to `observe` describe."""
        return observed[0] if observed else 0


class Booleans(Theory):
    CONNECTIVES = (
        dict.fromkeys(("and", "multiply", "minimum"), "and")
        | dict.fromkeys(("or", "add", "maximum"), "or")
        | {"xor": "xor", "not": "not"}
    )

    def __init__(self, script: Script, dtype: DType) -> None:
        super().__init__(script, dtype, "Bool")

    def literal(self, value: Number) -> str:
        return "true" if value else "false"

    def apply(self, op: str, args: Sequence[str], attrs: dict[str, Any]) -> str | None:
        return call(self.CONNECTIVES[op], *args) if op in self.CONNECTIVES else None

    def less(self, a: str, b: str) -> str:
        return f"(and (not {a}) {b})"

    def to_int(self, value: str) -> str:
        return f"(ite {value} 1 0)"

    def from_int(self, integer: str) -> str:
        return f"(not (= {integer} 0))"

    def observe(self, value: str) -> list[tuple[str, str]]:
        return [(self.sort, value)]
