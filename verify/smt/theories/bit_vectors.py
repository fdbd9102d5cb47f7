"""Integers as bit-vectors, which suits masks and shifts."""

from __future__ import annotations

from functools import reduce
from random import Random

from ....ir.dtypes import DType
from ....ir.symbolic.values import Number
from ..script import Script, bit_vector, bits_sort, call, joined
from .integers import Integers

# SMT-LIB's shifts treat an oversized amount as XLA does.
_DIRECT = {
    "add": "bvadd",
    "subtract": "bvsub",
    "multiply": "bvmul",
    "negate": "bvneg",
    "not": "bvnot",
    "and": "bvand",
    "or": "bvor",
    "xor": "bvxor",
    "shift-left": "bvshl",
    "shift-right-logical": "bvlshr",
    "shift-right-arithmetic": "bvashr",
}


class BitVectors(Integers):
    """Unless `exact`, division is known only by its laws, since its circuit is too large to search."""

    def __init__(self, script: Script, dtype: DType, exact: bool) -> None:
        super().__init__(script, dtype, bits_sort(dtype.bits))
        self._exact = exact
        script.has_circuits = True
        self._shifted_ones: dict[str, str] = {}
        """For each `1 << k`, its `k`."""

    def literal(self, value: Number) -> str:
        return bit_vector(int(value), self.dtype.bits)

    def less(self, a: str, b: str) -> str:
        return call("bvslt" if self.dtype.is_signed else "bvult", a, b)

    def to_int(self, value: str) -> str:
        return f"(- (bv2nat {value}) (ite {self.is_negative(value)} {1 << self.dtype.bits} 0))"

    def from_int(self, integer: str) -> str:
        return f"((_ int2bv {self.dtype.bits}) {integer})"

    def sample(self, generator: Random) -> str:
        return self.literal(generator.randrange(1, 100))

    def resize(self, value: str, source: DType) -> str:
        extra = self.dtype.bits - source.bits
        if extra <= 0:
            return f"((_ extract {self.dtype.bits - 1} 0) {value})"
        return f"((_ {'sign' if source.is_signed else 'zero'}_extend {extra}) {value})"

    def arithmetic(self, op: str, *args: str) -> str | None:
        """Counting bits is how programs take the logarithm of a power of two, so that case is said outright."""
        x, bits = args[0], self.dtype.bits
        match op:
            case "divide" | "remainder":
                return self._divide(op, *args)
            case "shift-left" if self.constants.get(x) == 1:
                self._shifted_ones[self.name(call("bvshl", *args))] = args[1]
            case "popcnt":
                count = call("bvadd", *[f"((_ zero_extend {bits - 1}) {_bit(x, k)})" for k in range(bits)])
                above = self.name(f"(bvadd {x} {self.number(1)})")
                return f"(ite {self._is_power_of_two(above)} {self._logarithm(above)} {count})"
            case "count-leading-zeros":
                count = self.number(bits)
                for k in range(bits):
                    count = f"(ite (= {_bit(x, k)} #b1) {self.number(bits - 1 - k)} {count})"
                of_power = f"(bvsub {self.number(bits - 1)} {self._logarithm(x)})"
                return f"(ite {self._is_power_of_two(x)} {of_power} {count})"
        return call(_DIRECT[op], *args) if op in _DIRECT else None

    def _divide(self, op: str, x: str, y: str) -> str:
        general, amount = self._divide_any(op, x, y), self._shifted_ones.get(y)
        if amount is None:
            return general
        # Saying outright that this is a shift spares Z3 from finding the logarithm.
        size = self.result("abs", x)
        part = f"(bvlshr {size} {amount})" if op == "divide" else f"(bvand {size} (bvsub {y} {self.number(1)}))"
        is_positive = f"(bvult {amount} {self.number(self.dtype.bits - self.dtype.is_signed)})"
        return f"(ite {is_positive} (ite {self.is_negative(x)} (bvneg {part}) {part}) {general})"

    def _divide_any(self, op: str, x: str, y: str) -> str:
        """Division by zero gives all ones, and leaves the whole dividend as remainder."""
        if self.dtype.is_unsigned:
            return self._unsigned(op, x, y)
        size = self.name(self._unsigned(op, self.result("abs", x), self.result("abs", y)))
        if op == "remainder":
            return f"(ite {self.is_negative(x)} (bvneg {size}) {size})"
        quotient = f"(ite (xor {self.is_negative(x)} {self.is_negative(y)}) (bvneg {size}) {size})"
        return f"(ite (= {y} {self.number(0)}) {self.number(-1)} {quotient})"

    def _unsigned(self, op: str, x: str, y: str) -> str:
        if self._exact:
            return call("bvudiv" if op == "divide" else "bvurem", x, y)
        zero, mask = self.number(0), self.name(f"(bvsub {y} {self.number(1)})")
        result = self.uninterpreted(f"unsigned-{op}", x, y)
        if op == "divide":
            by_zero, by_larger, by_power = self.number(-1), zero, f"(bvlshr {x} {self._logarithm(y)})"
        else:
            by_zero, by_larger, by_power = x, x, f"(bvand {x} {mask})"
            self.script.require(f"(or (= {y} {zero}) (bvult {result} {y}))")
        self.script.require(f"(or (= {y} {zero}) (bvule {result} {x}))")
        cases = [
            (f"(= (bvand {y} {mask}) {zero})", by_power),
            (f"(bvult {x} {y})", by_larger),
            (f"(= {y} {zero})", by_zero),
        ]
        return reduce(lambda rest, case: f"(ite {case[0]} {case[1]} {rest})", cases, result)

    def _is_power_of_two(self, x: str) -> str:
        zero = self.number(0)
        return f"(and (distinct {x} {zero}) (= (bvand {x} (bvsub {x} {self.number(1)})) {zero}))"

    def _logarithm(self, power_of_two: str) -> str:
        """Bit `k` of the logarithm is set when the one set bit is at a place that has bit `k`."""
        bits, zero, digits = self.dtype.bits, self.number(0), []
        for k in range(bits.bit_length() - 1):
            places = self.number(sum(1 << place for place in range(bits) if place >> k & 1))
            digits.append(f"(ite (= (bvand {power_of_two} {places}) {zero}) {zero} {self.number(1 << k)})")
        return joined("bvor", digits, zero)


def _bit(value: str, place: int) -> str:
    return f"((_ extract {place} {place}) {value})"
