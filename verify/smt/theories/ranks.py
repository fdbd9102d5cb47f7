"""IEEE floats as their ranks, which turns questions about order into linear arithmetic.

+0 has rank 1, each larger float the next rank, and a negative float the negative of its size's rank.
That leaves 0 for NaN.
"""

from __future__ import annotations

import math

from ....ir.dtypes import DType
from ....ir.symbolic.values import Number
from ..script import Script, call, integer
from .floats import Floats

_DEFINITIONS = (
    "rank.isNaN ((x Int)) Bool (= x 0)",
    "rank.isZero ((x Int)) Bool (or (= x 1) (= x (- 1)))",
    "rank.isNegative ((x Int)) Bool (< x 0)",
    "rank.isPositive ((x Int)) Bool (> x 0)",
    "rank.neg ((x Int)) Int (- x)",
    "rank.abs ((x Int)) Int (ite (< x 0) (- x) x)",
    "rank.eq ((x Int) (y Int)) Bool (or (and (= x y) (distinct x 0)) (and (rank.isZero x) (rank.isZero y)))",
    "rank.lt ((x Int) (y Int)) Bool (and (< x y) (distinct x 0) (distinct y 0) (or (< x (- 1)) (> y 1)))",
    "rank.gt ((x Int) (y Int)) Bool (rank.lt y x)",
    "rank.geq ((x Int) (y Int)) Bool (or (rank.lt y x) (rank.eq x y))",
)


class Ranks(Floats):
    """For a type variable, the ranks of 1 and of infinity are unknowns."""

    def __init__(self, script: Script, dtype: DType) -> None:
        super().__init__(script, dtype, "Int")
        script.include(*_DEFINITIONS)
        if dtype.members:
            self._one, self._infinity = (self.function(name, name, (), "Int") for name in ("one", "inf"))
            script.require(f"(< 1 {self._one} {self._infinity})")
        else:
            self._one, self._infinity = (str(self.pattern(value) + 1) for value in (1.0, math.inf))
        script.include(f"rank.isInfinite.{self._infinity} ((x Int)) Bool (= (rank.abs x) {self._infinity})")

    def spell(self, text: str) -> str:
        return text.replace("(fp.isInfinite", f"(rank.isInfinite.{self._infinity}").replace("(fp.", "(rank.")

    def literal(self, value: Number) -> str:
        if math.isnan(value):
            return "0"
        size = {0.0: "1", 1.0: self._one, math.inf: self._infinity}.get(abs(value))
        if size is None and self.dtype.members:
            size = self.admit(super().literal(abs(value)))
            self.script.require(f"(> {size} 0)")
        elif size is None:
            size = integer(self.pattern(abs(value)) + 1)
        return size if math.copysign(1, value) > 0 else f"(- {size})"

    def admit(self, value: str) -> str:
        self.script.require(f"(<= (- {self._infinity}) {value} {self._infinity})")
        return value

    def total_rank(self, value: str, bits_sort: str, bits: str) -> str:
        """The place in the total order. That of a NaN is beyond an infinity, and depends on its bits."""
        self.script.is_exact = False
        of_nan = call(self.function("nan_rank", "nan_rank", [bits_sort], "Int"), bits)
        self.script.require(f"(> (rank.abs {of_nan}) {self._infinity})")
        return f"(ite (= {value} 0) {of_nan} {value})"
