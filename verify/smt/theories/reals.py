"""Floats as real numbers."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

from ....ir.dtypes import DType
from ....ir.symbolic.values import Number
from ..backend import Value
from ..script import Script, rational
from .base import Theory
from .real_functions import RealFunctions

_TEMPLATES = {
    "add": "(+ {x} {y})",
    "subtract": "(- {x} {y})",
    "multiply": "(* {x} {y})",
    "negate": "(- {x})",
    "abs": "(ite (< {x} 0.0) (- {x}) {x})",
    "sign": "(ite (< {x} 0.0) (- 1.0) (ite (> {x} 0.0) 1.0 0.0))",
    "minimum": "(ite (< {x} {y}) {x} {y})",
    "maximum": "(ite (< {x} {y}) {y} {x})",
    "floor": "(to_real (to_int {x}))",
    "ceil": "(- (to_real (to_int (- {x}))))",
    "round-nearest-afz": "(to_real (ite (< {x} 0.0) (- (to_int (- 0.5 {x}))) (to_int (+ 0.5 {x}))))",
    "round-nearest-even": "(to_real (- (to_int (+ {x} 0.5)) (ite (is_int (/ (- {x} 0.5) 2.0)) 1 0)))",
    "is-finite": "true",
    "real": "{x}",
    "imag": "0.0",
}


class Reals(Theory):
    """One instance serves every float type of a query, so converts between them change nothing."""

    def __init__(self, script: Script, dtype: DType) -> None:
        super().__init__(script, dtype, "Real")
        self._functions = RealFunctions(script, self.constants)

    def literal(self, value: Number) -> str:
        return rational(value)

    def less(self, a: str, b: str) -> str:
        return f"(< {a} {b})"

    def equal(self, a: str, b: str) -> str:
        return f"(= {a} {b})"

    def to_int(self, value: str) -> str:
        return f"(ite (< {value} 0.0) (- (to_int (- {value}))) (to_int {value}))"

    def from_int(self, integer: str) -> str:
        return f"(to_real {integer})"

    def apply(self, op: str, args: Sequence[str], attrs: dict[str, Any]) -> str | None:
        if op == "multiply" and self.constants.keys().isdisjoint(args):
            self.script.is_linear = False
        if op in _TEMPLATES:
            return _TEMPLATES[op].format(x=args[0], y=args[-1])
        return self._functions.apply(op, args)

    def finish(self) -> None:
        self._functions.finish()

    def observe(self, value: str) -> list[tuple[str, str]]:
        return [(self.sort, value)]

    def decode(self, observed: Sequence[Value]) -> Any:
        return float(max(-sys.float_info.max, min(observed[0], sys.float_info.max)))
