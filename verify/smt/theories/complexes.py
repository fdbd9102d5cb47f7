"""Complex numbers, as pairs of floats."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....ir.dtypes import DType
from ..backend import Value
from ..script import Script
from .base import Theory
from .reals import Reals


class Complexes(Theory):
    def __init__(self, script: Script, dtype: DType, part: Theory) -> None:
        super().__init__(script, dtype)
        self.part = part
        self._parts: dict[str, tuple[str, str]] = {}
        self._pair = self.function("complex", "complex", [part.sort] * 2, self.sort)
        self._selectors = [self.function(name, name, [self.sort], part.sort) for name in ("real", "imag")]

    def pair(self, real: str, imag: str) -> str:
        value = self.name(f"({self._pair} {real} {imag})")
        self._parts[value] = real, imag
        for selector, part in zip(self._selectors, (real, imag), strict=True):
            self.script.require(f"(= ({selector} {value}) {part})")
        return value

    def parts(self, value: str) -> tuple[str, str]:
        return self._parts[value]

    def admit(self, value: str) -> str:
        real, imag = (self.part.admit(self.part.name(f"({selector} {value})")) for selector in self._selectors)
        self._parts[value] = real, imag
        self.script.require(f"(= {value} ({self._pair} {real} {imag}))")
        return value

    def choose(self, condition: str, then: str, otherwise: str) -> str:
        pairs = zip(self.parts(then), self.parts(otherwise), strict=True)
        return self.pair(*[self.part.choose(condition, a, b) for a, b in pairs])

    def equal(self, a: str, b: str) -> str | None:
        real, imag = map(self.part.equal, self.parts(a), self.parts(b))
        return real and f"(and {real} {imag})"

    def compare(self, direction: str, a: str, b: str) -> str | None:
        return super().compare(direction, a, b) if direction in ("EQ", "NE") else None

    def _on_parts(self, op: str, *args: str) -> str:
        return self.part.name(self.part.apply(op, args, {}) or self.part.uninterpreted(op, *args))

    def apply(self, op: str, args: Sequence[str], attrs: dict[str, Any]) -> str | None:
        (a, b), (c, d), do = self.parts(args[0]), self.parts(args[-1]), self._on_parts
        match op:
            case "real":
                return a
            case "imag":
                return b
            case "negate":
                return self.pair(do(op, a), do(op, b))
            case "add" | "subtract":
                return self.pair(do(op, a, c), do(op, b, d))
            # With floats, how these round is up to the backend.
            case "multiply" if isinstance(self.part, Reals):
                return self.pair(do("subtract", do(op, a, c), do(op, b, d)), do("add", do(op, a, d), do(op, b, c)))
            case "divide" if isinstance(self.part, Reals):
                top = self.apply("multiply", (args[0], self.pair(c, do("negate", d))), {})
                return top and self.pair(*[do(op, part, self._norm(c, d)) for part in self.parts(top)])
            case "abs" if isinstance(self.part, Reals):
                return do("sqrt", self._norm(a, b))
        return None

    def _norm(self, real: str, imag: str) -> str:
        return self._on_parts("add", *[self._on_parts("multiply", part, part) for part in (real, imag)])

    def observe(self, value: str) -> list[tuple[str, str]]:
        return [question for part in self.parts(value) for question in self.part.observe(part)]

    def decode(self, observed: Sequence[Value]) -> Any:
        half = len(observed) // 2
        return complex(self.part.decode(observed[:half]), self.part.decode(observed[half:]))
