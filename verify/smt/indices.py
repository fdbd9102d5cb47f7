"""Unbounded integers and conditions."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.symbolic.term import Term
from .script import Script, call, integer, joined

_TEMPLATES = {
    "max": "(ite (>= {0} {1}) {0} {1})",
    "min": "(ite (<= {0} {1}) {0} {1})",
    "nonnegative": "(>= {0} 0)",
    "zero": "(= {0} 0)",
    "not": "(not {0})",
    "ite": "(ite {0} {1} {2})",
}
KINDS = frozenset({*_TEMPLATES, "and", "or", "sum", "product", "div", "mod"})


class Indices:
    """Writes the terms of `KINDS`, given the text of their arguments."""

    def __init__(self, script: Script) -> None:
        self._script = script

    def encode(self, term: Term, args: Sequence[str]) -> str:
        kind = term.kind
        if kind in _TEMPLATES:
            return _TEMPLATES[kind].format(*args)
        if kind == "sum":
            *scales, constant = term.data
            parts = [arg if k == 1 else f"(* {integer(k)} {arg})" for k, arg in zip(scales, args, strict=True)]
            return joined("+", [*parts, integer(constant)] if constant else parts, "0")
        if kind == "product":
            return call("*", *args)
        if kind in ("div", "mod"):
            divisor = term.args[1]
            if isinstance(divisor, int) and divisor > 0:
                return call(kind, *args)  # SMT-LIB's division is Euclidean, which here is the same
            return self.floor_divmod(*args)[kind == "mod"]
        return call(kind, *args)

    def floor_divmod(self, a: str, b: str) -> tuple[str, str]:
        script = self._script
        q, r = (
            script.define("Int", call(script.function(name, name, ("Int", "Int"), "Int"), a, b))
            for name in ("quotient", "remainder")
        )
        script.require(
            f"(= {a} (+ (* {b} {q}) {r}))",
            f"(=> (> {b} 0) (and (<= 0 {r}) (< {r} {b})))",
            f"(=> (< {b} 0) (and (< {b} {r}) (<= {r} 0)))",
            f"(=> (= {b} 0) (= {q} 0))",
        )
        return q, r
