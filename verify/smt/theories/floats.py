"""IEEE floats. SMT-LIB has one NaN and two zeros, so its `=` is sameness."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ....ir.dtypes import DType, bf16, f16, f32, f64
from ....ir.symbolic.values import Number
from ..backend import Value
from ..script import Script, bit_vector, bits_sort, call, integer
from . import float_laws
from .base import Theory

FORMATS = {f16: (5, 11), bf16: (8, 8), f32: (8, 24), f64: (11, 53)}
"""The exponent's bits, and the significand's with the hidden one."""

_DIRECT = {
    "negate": "fp.neg",
    "abs": "fp.abs",
    "floor": "fp.roundToIntegral RTN",
    "ceil": "fp.roundToIntegral RTP",
    "round-nearest-afz": "fp.roundToIntegral RNA",
    "round-nearest-even": "fp.roundToIntegral RNE",
}
_ROUNDED = {"add": "fp.add RNE", "multiply": "fp.mul RNE", "divide": "fp.div RNE", "sqrt": "fp.sqrt RNE"}


class IeeeFloats(Theory):
    """Unless `exact`, the ops that round are known only by their laws."""

    def __init__(self, script: Script, dtype: DType, exact: bool) -> None:
        self.exponent_bits, self.precision = FORMATS[dtype]
        self.format = f"{self.exponent_bits} {self.precision}"
        super().__init__(script, dtype, f"(_ FloatingPoint {self.format})")
        self.exact = exact
        self._integers: dict[str, str] = {}
        self._truncated: dict[str, str] = {}

    def literal(self, value: Number) -> str:
        if math.isnan(value):
            return f"(_ NaN {self.format})"
        pattern = np.array(value, self.dtype.numpy).view(f"u{self.dtype.bits // 8}")
        digits, split = f"{int(pattern):0{self.dtype.bits}b}", 1 + self.exponent_bits
        return f"(fp #b{digits[0]} #b{digits[1:split]} #b{digits[split:]})"

    def from_bits(self, bits: str) -> str:
        return f"((_ to_fp {self.format}) {bits})"

    def bits_of(self, value: str) -> str:
        """A bit pattern of the value: the only one, unless it is NaN."""
        sort = bits_sort(self.dtype.bits)
        bits = self.script.function(("bits", value), "bits", (), sort)
        self.script.require(f"(= {self.from_bits(bits)} {value})")
        return bits

    def less(self, a: str, b: str) -> str:
        return f"(fp.lt {a} {b})"

    def equal(self, a: str, b: str) -> str:
        return f"(fp.eq {a} {b})"

    def apply(self, op: str, args: Sequence[str], attrs: dict[str, Any]) -> str | None:
        x, y = args[0], args[-1]
        match op:
            case "subtract":
                return self.apply("add", (x, self.name(f"(fp.neg {y})")), {})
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
            case "reduce-precision":
                return self._reduce_precision(x, **attrs)
        if op in _DIRECT:
            return call(_DIRECT[op], x)
        if op in _ROUNDED and self.exact:
            return call(_ROUNDED[op], *args)
        return float_laws.abstract(self, op, args)

    def _reduce_precision(self, x: str, exponent_bits: int, mantissa_bits: int) -> str:
        """Round the bit pattern to even. Then, if the exponent is narrower, flush what is out of its range."""
        result, width, dropped = x, self.dtype.bits, self.precision - 1 - mantissa_bits
        if dropped > 0:
            bits = self.bits_of(x)
            last_kept = f"((_ zero_extend {width - 1}) ((_ extract {dropped} {dropped}) {bits}))"
            raised = f"(bvadd {bits} {last_kept} {bit_vector((1 << dropped - 1) - 1, width)})"
            result = self.name(self.from_bits(f"(bvand {raised} {bit_vector(-1 << dropped, width)})"))
        if exponent_bits < self.exponent_bits:
            bias, size = (1 << exponent_bits - 1) - 1, f"(fp.abs {result})"
            size = (
                f"(ite (fp.geq {size} {self.number(2.0 ** (bias + 1))}) {self.number(math.inf)} "
                f"(ite (fp.lt {size} {self.number(2.0 ** (1 - bias))}) {self.number(0.0)} {size}))"
            )
            result = self.signed(f"(fp.isNegative {x})", size)
        # With no mantissa there is no NaN, and XLA's backends differ on what takes its place.
        of_nan = x if mantissa_bits else self.uninterpreted(f"reduced-nan-{exponent_bits}")
        return f"(ite (fp.isNaN {x}) {of_nan} {result})"

    def signed(self, is_negative: str, size: str) -> str:
        size = self.name(size)
        return f"(ite {is_negative} (fp.neg {size}) {size})"

    def from_int(self, integer: str) -> str:
        value = self._integers[integer] = self.unknown("from_int", "from_int", ["Int"], [integer])
        self.script.require(
            f"(not (fp.isNaN {value}))",
            f"(= (fp.isNegative {value}) (< {integer} 0))",
            f"(= (fp.isZero {value}) (= {integer} 0))",
            f"(=> {self._holds_exactly(integer)} (not (fp.isInfinite {value})))",
        )
        return value

    def to_int(self, value: str) -> str:
        self.script.is_exact = False
        self._truncated[value] = call(self.script.function("truncate", "truncate", [self.sort], "Int"), value)
        return self._truncated[value]

    def _holds_exactly(self, whole: str) -> str:
        return f"(<= (- {1 << self.precision}) {whole} {1 << self.precision})"

    def finish(self) -> None:
        """Small integers keep their order as floats, and convert back to themselves."""
        converted = list(self._integers.items())
        for (whole, value), (operand, truncated) in itertools.product(converted, self._truncated.items()):
            self.script.require(
                f"(=> (and {self._holds_exactly(whole)} (= {value} {operand})) (= {truncated} {whole}))"
            )
        written = [(integer(int(value)), text) for text, value in self.constants.items() if float(value).is_integer()]
        for (i, x), (j, y) in (*itertools.combinations(converted, 2), *itertools.product(converted, written)):
            alike = f"(and (= (< {i} {j}) (fp.lt {x} {y})) (= (< {j} {i}) (fp.lt {y} {x})))"
            self.script.require(f"(=> (and {self._holds_exactly(i)} {self._holds_exactly(j)}) {alike})")

    def observe(self, value: str) -> list[tuple[str, str]]:
        return [(bits_sort(self.dtype.bits), self.bits_of(value))]

    def decode(self, observed: Sequence[Value]) -> Any:
        return np.array(observed[0], f"u{self.dtype.bits // 8}").view(self.dtype.numpy)[()]
