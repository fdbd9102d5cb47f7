"""What the two theories of IEEE floats share. It is written with SMT-LIB's `fp.` functions."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ....ir.dtypes import DType, bf16, f32, float_format
from ....ir.symbolic.values import Number
from ..script import Script, call, integer
from .base import Theory
from .float_laws import EVEN, LAWS, ODD, PAIR_LAWS, SPECIAL_VALUES

_MOST_RELATED_USES = 8


class Floats(Theory):
    def __init__(self, script: Script, dtype: DType, sort: str) -> None:
        super().__init__(script, dtype, sort)
        self.precision = 1 + min(float_format(member)[1] for member in dtype.choices)
        """The significand's bits, with the hidden one."""
        self._integers: dict[str, str] = {}
        self._truncated: dict[str, str] = {}
        self._wholes: dict[str, tuple[str, str]] = {}
        """For a float that was made from integers: an integer, and when the float is exactly that."""
        self._uses: dict[str, dict[str, tuple[str, str]]] = {op: {} for op in PAIR_LAWS}
        """The operands of each result of an op."""

    def spell(self, text: str) -> str:
        """`text` with this theory's functions in place of the `fp.` ones."""
        return text

    def _require(self, *conditions: str) -> None:
        self.script.require(*map(self.spell, conditions))

    def pattern(self, value: Number) -> int:
        """The bits of a value that the type holds. Those of bf16 are the high half of an f32's."""
        carrier = f32 if self.dtype is bf16 else self.dtype
        return int(np.array(value, carrier.numpy).view(f"u{carrier.bits // 8}")) >> carrier.bits - self.dtype.bits

    def less(self, a: str, b: str) -> str:
        return self.spell(f"(fp.lt {a} {b})")

    def equal(self, a: str, b: str) -> str:
        return self.spell(f"(fp.eq {a} {b})")

    def apply(self, op: str, args: Sequence[str], attrs: dict[str, Any]) -> str | None:
        if op == "subtract":
            return self.apply("add", (args[0], self.name(self.spell(f"(fp.neg {args[1]})"))), {})
        text = self._without_rounding(op, args[0], args[-1]) or self._by_symmetry(op, args[0], args[-1])
        if text is None and op in LAWS:
            text = self._by_laws(op, *args)
        return text and self.spell(text)

    def _without_rounding(self, op: str, x: str, y: str) -> str | None:
        match op:
            case "negate":
                return f"(fp.neg {x})"
            case "abs":
                return f"(fp.abs {x})"
            case "minimum" | "maximum":
                low, high = (x, y) if op == "minimum" else (y, x)
                ordered = f"(or (fp.lt {low} {high}) (and (fp.isNegative {low}) (fp.isPositive {high})))"
                return f"(ite (or (fp.isNaN {x}) {ordered}) {x} {y})"
            case "sign":
                unit = f"(ite (fp.isNegative {x}) {self.number(-1.0)} {self.number(1.0)})"
                return f"(ite (or (fp.isNaN {x}) (fp.isZero {x})) {x} {unit})"
            case "is-finite":
                return f"(not (or (fp.isNaN {x}) (fp.isInfinite {x})))"
            case "real":
                return x
            case "imag":
                return self.number(0.0)
        return None

    def _by_symmetry(self, op: str, x: str, y: str) -> str | None:
        """The op on the sizes of its operands, where their signs only decide the sign of the result."""
        is_negative = f"(fp.isNegative {x})"
        if op in ("multiply", "divide"):
            return self.signed(f"(xor {is_negative} (fp.isNegative {y}))", self._by_laws(op, *map(self.size, (x, y))))
        if op == "remainder":
            return self.signed(is_negative, self.remainder_of_sizes(self.size(x), y))
        if op in ODD:
            return self.signed(is_negative, self._by_laws(op, self.size(x)))
        if op in EVEN:
            return self._by_laws(op, self.size(x))
        return self._constant_power(x, y) if op == "power" and y in self.constants else None

    def remainder_of_sizes(self, size: str, divisor: str) -> str:
        return self._by_laws("remainder", size, self.size(divisor))

    def _constant_power(self, x: str, y: str) -> str | None:
        """LLVM puts one correctly rounded op in place of the first three, even without fast math."""
        exponent = self.constants[y]
        if exponent == 2:
            return self.apply("multiply", (x, x), {})
        if exponent == -1:
            return self.apply("divide", (self.number(1.0), x), {})
        if exponent == 0.5:
            root = self.apply("sqrt", (x,), {})
            return f"(ite (fp.isInfinite {x}) {self.number(math.inf)} (fp.abs {root}))"
        # A larger exponent may round to an even one in some member of a type variable.
        if not float(exponent).is_integer() or abs(exponent) > 1 << self.precision:
            return None
        size = self._by_laws("power", self.size(x), y)
        return self.signed(f"(fp.isNegative {x})", size) if exponent % 2 else size

    def size(self, x: str) -> str:
        return self.name(self.spell(f"(fp.abs {x})"))

    def _by_laws(self, op: str, *operands: str) -> str:
        """An uninterpreted result that obeys the op's laws."""
        result = self.uninterpreted(op, *operands)
        if op in PAIR_LAWS:
            self._uses[op][result] = (operands[0], operands[-1])
        names = {"zero": self.number(0.0), "one": self.number(1.0), "inf": self.number(math.inf)}
        self._require(*[law.format(r=result, x=operands[0], y=operands[-1], **names) for law in LAWS[op]])
        for operand, value in SPECIAL_VALUES.get(op, ()):
            self._require(f"(=> (= {operands[0]} {self.number(operand)}) (= {result} {self.number(value)}))")
        if op == "add":
            self._add_as_integers(result, *operands)
        return result

    def _add_as_integers(self, total: str, x: str, y: str) -> None:
        """Integers that the type holds exactly add without rounding, while it holds their sum too."""
        if x not in self._wholes or y not in self._wholes:
            return
        (a, a_is_exact), (b, b_is_exact) = self._wholes[x], self._wholes[y]
        whole = self.script.define("Int", f"(+ {a} {b})")
        is_exact = self.script.define("Bool", f"(and {a_is_exact} {b_is_exact} {self._holds_exactly(whole)})")
        self._require(f"(=> {is_exact} (= {total} {self.from_int(whole)}))")
        self._wholes[total] = whole, is_exact

    def signed(self, is_negative: str, size: str) -> str:
        size = self.name(size)
        return f"(ite {is_negative} (fp.neg {size}) {size})"

    def from_int(self, integer: str) -> str:
        value = self._integers[integer] = self.unknown("from_int", "from_int", ["Int"], [integer])
        self._wholes[value] = integer, self._holds_exactly(integer)
        self._require(
            f"(not (fp.isNaN {value}))",
            f"(= (fp.isNegative {value}) (< {integer} 0))",
            f"(= (fp.isZero {value}) (= {integer} 0))",
            f"(=> {self._holds_exactly(integer)} (not (fp.isInfinite {value})))",
        )
        return value

    def to_int(self, value: str) -> str:
        self.script.is_exact = False
        self._truncated[value] = call(self.function("truncate", "truncate", [self.sort], "Int"), value)
        return self._truncated[value]

    def _holds_exactly(self, whole: str) -> str:
        return f"(<= (- {1 << self.precision}) {whole} {1 << self.precision})"

    def finish(self) -> None:
        self._relate_uses()
        self._relate_integers()

    def _relate_uses(self) -> None:
        for op, uses in self._uses.items():
            if len(uses) <= _MOST_RELATED_USES:
                for (r, (x, y)), (s, (u, v)) in itertools.permutations(uses.items(), 2):
                    self._require(*[law.format(r=r, x=x, y=y, s=s, u=u, v=v) for law in PAIR_LAWS[op]])

    def _relate_integers(self) -> None:
        """Small integers keep their order as floats, and convert back to themselves."""
        converted = list(self._integers.items())
        for (whole, value), (operand, truncated) in itertools.product(converted, self._truncated.items()):
            self._require(f"(=> (and {self._holds_exactly(whole)} (= {value} {operand})) (= {truncated} {whole}))")
        written = [(integer(int(value)), text) for text, value in self.constants.items() if float(value).is_integer()]
        for (i, x), (j, y) in (*itertools.combinations(converted, 2), *itertools.product(converted, written)):
            alike = f"(and (= (< {i} {j}) (fp.lt {x} {y})) (= (< {j} {i}) (fp.lt {y} {x})))"
            self._require(f"(=> (and {self._holds_exactly(i)} {self._holds_exactly(j)}) {alike})")
