"""What the two theories of fixed-width integers share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..backend import Value
from .base import Theory

_SMALL_EXPONENTS = range(4)


class Integers(Theory):
    def arithmetic(self, op: str, *args: str) -> str | None:
        """The ops that cannot be said with comparisons alone."""
        raise NotImplementedError

    def result(self, op: str, *args: str) -> str:
        return self.name(self.apply(op, args, {}) or self.uninterpreted(op, *args))

    def is_negative(self, x: str) -> str:
        return "false" if self.dtype.is_unsigned else f"{self.less(x, self.number(0))}"

    def apply(self, op: str, args: Sequence[str], attrs: dict[str, Any]) -> str | None:
        x, y = args[0], args[-1]
        match op:
            case "minimum":
                return f"(ite {self.less(x, y)} {x} {y})"
            case "maximum":
                return f"(ite {self.less(x, y)} {y} {x})"
            case "abs":
                return f"(ite {self.is_negative(x)} {self.result('negate', x)} {x})"
            case "sign":
                return (
                    f"(ite {self.is_negative(x)} {self.number(-1)} (ite (= {x} {self.number(0)}) {x} {self.number(1)}))"
                )
            case "power":
                return self._power(x, y)
        return self.arithmetic(op, *args)

    def _power(self, x: str, y: str) -> str:
        if self.constants.get(y) in _SMALL_EXPONENTS and not self.dtype.members:
            return self._repeated(x, int(self.constants[y]))
        if self.constants.get(x) == 2 and self.dtype.bits > 2:
            return self.result("shift-left", self.number(1), y)
        if self.constants.get(x) == -1 and self.dtype.is_signed and not self.dtype.members:
            return f"(ite (= {self.result('and', y, self.number(1))} {self.number(0)}) {self.number(1)} {x})"
        power, one, minus_one = self.uninterpreted("power", x, y), self.number(1), self.number(-1)
        negative = self.is_negative(y)
        self.script.require(
            f"(=> (or (= {y} {self.number(0)}) (= {x} {one})) (= {power} {one}))",
            f"(=> (= {y} {one}) (= {power} {x}))",
            f"(=> (and {negative} (distinct {x} {one}) (distinct {x} {minus_one})) (= {power} {self.number(0)}))",
            f"(=> (and {negative} (= {x} {minus_one}) (= {y} {minus_one})) (= {power} {x}))",
        )
        for exponent in _SMALL_EXPONENTS[2:]:
            is_exponent = f"(and (not {negative}) (= {y} {self.number(exponent)}))"
            self.script.require(f"(=> {is_exponent} (= {power} {self._repeated(x, exponent)}))")
        return power

    def _repeated(self, x: str, times: int) -> str:
        product = x if times else self.number(1)
        for _ in range(times - 1):
            product = self.result("multiply", x, product)
        return product

    def observe(self, value: str) -> list[tuple[str, str]]:
        return [(self.sort, value)]

    def decode(self, observed: Sequence[Value]) -> Any:
        return observed[0] if self.dtype.members else self.dtype.wrap(int(observed[0]))
