"""SMT-LIB's own floats. They have one NaN and two zeros, so `=` is sameness."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from ....ir.dtypes import DType, float_format
from ....ir.symbolic.values import Number
from ..backend import Value
from ..script import Script, bit_vector, bits_sort, call
from .floats import Floats

_TO_WHOLE = {"floor": "RTN", "ceil": "RTP", "round-nearest-afz": "RNA", "round-nearest-even": "RNE"}
_ROUNDED = {"add": "fp.add RNE", "multiply": "fp.mul RNE", "divide": "fp.div RNE", "sqrt": "fp.sqrt RNE"}


class IeeeFloats(Floats):
    """Unless `exact`, the ops that round are known only by their laws."""

    def __init__(self, script: Script, dtype: DType, exact: bool) -> None:
        self.exponent_bits, mantissa_bits = float_format(dtype)
        self.format = f"{self.exponent_bits} {mantissa_bits + 1}"
        super().__init__(script, dtype, f"(_ FloatingPoint {self.format})")
        self._exact = exact
        script.has_circuits = True

    def literal(self, value: Number) -> str:
        if math.isnan(value):
            return f"(_ NaN {self.format})"
        digits, split = f"{self.pattern(value):0{self.dtype.bits}b}", 1 + self.exponent_bits
        return f"(fp #b{digits[0]} #b{digits[1:split]} #b{digits[split:]})"

    def from_bits(self, bits: str) -> str:
        return f"((_ to_fp {self.format}) {bits})"

    def bits_of(self, value: str) -> str:
        """A bit pattern of the value: the only one, unless it is NaN."""
        sort = bits_sort(self.dtype.bits)
        bits = self.function(("bits", value), "bits", (), sort)
        self.script.require(f"(= {self.from_bits(bits)} {value})")
        return bits

    def apply(self, op: str, args: Sequence[str], attrs: dict[str, Any]) -> str | None:
        if op == "reduce-precision":
            return self._reduce_precision(args[0], **attrs)
        if op in _TO_WHOLE:
            return f"(fp.roundToIntegral {_TO_WHOLE[op]} {args[0]})"
        if op in _ROUNDED and self._exact:
            return call(_ROUNDED[op], *args)
        return super().apply(op, args, attrs)

    def remainder_of_sizes(self, size: str, divisor: str) -> str:
        """By a whole power of two, the textbook formula is exact: only a quotient far below 1 can round."""
        mantissa, exponent = math.frexp(abs(self.constants.get(divisor, 0)))
        if not self._exact or mantissa != 0.5 or exponent < 1:
            return super().remainder_of_sizes(size, divisor)
        unit = self.size(divisor)
        return f"(fp.sub RNE {size} (fp.mul RNE (fp.roundToIntegral RTZ (fp.div RNE {size} {unit})) {unit}))"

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

    def sample(self, generator: Random) -> str:
        return self.literal(generator.uniform(0.01, 1))

    def observe(self, value: str) -> list[tuple[str, str]]:
        return [(bits_sort(self.dtype.bits), self.bits_of(value))]

    def decode(self, observed: Sequence[Value]) -> Any:
        return np.array(observed[0], f"u{self.dtype.bits // 8}").view(self.dtype.numpy)[()]
