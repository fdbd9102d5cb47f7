"""Real numbers in a query that mentions an infinity or NaN.

Infinity is a real number above every finite value of the query, and NaN is twice that. A query has
finitely many terms, so such a number exists, and the facts stay consistent. Order is then exact.
Arithmetic is exact on finite operands, and otherwise known only by a few laws.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from typing import Any

from ....ir.dtypes import DType
from ....ir.symbolic.values import Number
from ..backend import Value
from ..script import Script, call, joined
from .reals import Reals

_BY_ORDER = frozenset({"negate", "abs", "sign", "minimum", "maximum", "real"})
# `r` is the result for operands `x` and `y`, where the arithmetic of real numbers does not give it.
_LAWS = {
    "add": (
        "(=> (and {x_finite} (not {y_finite})) (= {r} {y}))",
        "(=> (and {y_finite} (not {x_finite})) (= {r} {x}))",
    ),
    "subtract": (
        "(=> (and {y_finite} (not {x_finite})) (= {r} {x}))",
        "(=> (and {x_finite} (or (= {y} {inf}) (= {y} (- {inf})))) (= {r} (- {y})))",
    ),
    "multiply": (
        "(=> (and {x_finite} (> {x} 0.0) (not {y_finite})) (= {r} {y}))",
        "(=> (and {y_finite} (> {y} 0.0) (not {x_finite})) (= {r} {x}))",
    ),
    "divide": ("(=> (and {y_finite} (> {y} 0.0) (not {x_finite})) (= {r} {x}))",),
    "exponential": ("(=> (= {x} (- {inf})) (= {r} 0.0))", "(=> (>= {x} {inf}) (= {r} {x}))"),
}
_SURELY_DEFINED = {
    **dict.fromkeys(("divide", "remainder"), "(distinct {y} 0.0)"),
    **dict.fromkeys(("log", "rsqrt", "power"), "(> {x} 0.0)"),
    "sqrt": "(>= {x} 0.0)",
    "log-plus-one": "(> {x} (- 1.0))",
}
"""The ops that can make an infinity or NaN out of finite operands, and where they do not."""


class ExtendedReals(Reals):
    """Inputs and undefined results are finite, unless the query asks whether they are: see `finite_inputs`."""

    def __init__(self, script: Script, dtype: DType, finite_inputs: bool, nan_inputs: bool) -> None:
        super().__init__(script, dtype)
        self._finite_inputs, self._nan_inputs = finite_inputs, nan_inputs
        self.infinity = self.function("infinity", "infinity", (), "Real")
        self._nan = self.name(f"(* 2.0 {self.infinity})")
        self._unbounded: set[str] = set()
        """The values that may be other than finite."""
        script.require(f"(> {self.infinity} 1.0)")

    def is_finite(self, value: str) -> str:
        return self._within(value) if value in self._unbounded else "true"

    def is_nan(self, value: str) -> str:
        return f"(= {value} {self._nan})" if value in self._unbounded else "false"

    def _within(self, value: str) -> str:
        return f"(< (- {self.infinity}) {value} {self.infinity})"

    def _finite(self, text: str) -> str:
        value = self.name(text)
        self.script.require(self._within(value))
        return value

    def _maybe_infinite(self, text: str) -> str:
        value = self.name(text)
        self._unbounded.add(value)
        return value

    def _any_value(self, value: str, may_be_nan: bool) -> str:
        ordered = f"(<= (- {self.infinity}) {value} {self.infinity})"
        self.script.require(f"(or {ordered} (= {value} {self._nan}))" if may_be_nan else ordered)
        return self._maybe_infinite(value)

    def number(self, value: Number) -> str:
        if math.isfinite(value):
            return self._finite(super().number(value))
        if math.isnan(value):
            return self._maybe_infinite(self._nan)
        return self._maybe_infinite(self.infinity if value > 0 else f"(- {self.infinity})")

    def admit(self, value: str) -> str:
        return self._finite(value) if self._finite_inputs else self._any_value(value, self._nan_inputs)

    def unknown(self, key: Hashable, hint: str, domain: Sequence[str], args: Sequence[str]) -> str:
        self.script.is_exact = False
        function = self.function(("not finite", key), hint, domain, self.sort)
        result = self._any_value(self.name(call(function, *args)), may_be_nan=True)
        if hint in ("add", "multiply"):
            self.script.require(f"(= {result} {call(function, *reversed(args))})")
        return result

    def choose(self, condition: str, then: str, otherwise: str) -> str:
        value = super().choose(condition, then, otherwise)
        return value if self._unbounded.isdisjoint((then, otherwise)) else self._maybe_infinite(value)

    def less(self, a: str, b: str) -> str:
        return f"(and (< {a} {b}) (not {self.is_nan(b)}))"

    def equal(self, a: str, b: str) -> str:
        return f"(and (= {a} {b}) (not {self.is_nan(b)}))"

    def to_int(self, value: str) -> str:
        otherwise = call(self.function("truncate", "truncate", ["Real"], "Int"), value)
        return f"(ite {self.is_finite(value)} {super().to_int(value)} {otherwise})"

    def from_int(self, integer: str) -> str:
        return self._finite(super().from_int(integer))

    def apply(self, op: str, args: Sequence[str], attrs: dict[str, Any]) -> str | None:
        x, y = args[0], args[-1]
        if op == "is-finite":
            return self.is_finite(x)
        plain = super().apply(op, args, attrs)
        domain = [] if self._finite_inputs or op not in _SURELY_DEFINED else [_SURELY_DEFINED[op].format(x=x, y=y)]
        if plain is None or (self._unbounded.isdisjoint(args) and not domain):
            return plain and self._finite(plain)
        if op in _BY_ORDER:
            return self._maybe_infinite(f"(ite (or {self.is_nan(x)} {self.is_nan(y)}) {self._nan} {plain})")
        finite = joined("and", [*map(self.is_finite, args), *domain], "true")
        special = self.uninterpreted(op, *args)
        names = {"x_finite": self.is_finite(x), "y_finite": self.is_finite(y), "inf": self.infinity}
        self.script.require(f"(=> {finite} {self._within(self.name(plain))})")
        self.script.require(*[law.format(r=special, x=x, y=y, **names) for law in _LAWS.get(op, ())])
        return self._maybe_infinite(f"(ite {finite} {self.name(plain)} {special})")

    def observe(self, value: str) -> list[tuple[str, str]]:
        return [(self.sort, value), (self.sort, self.infinity)]

    def decode(self, observed: Sequence[Value]) -> Any:
        value, infinity = observed
        if value > infinity:
            return math.nan
        return math.copysign(math.inf, value) if abs(value) == infinity else super().decode(observed)
