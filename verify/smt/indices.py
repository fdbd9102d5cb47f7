"""Unbounded integers and conditions."""

from __future__ import annotations

import itertools
import re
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
_NUMERAL = re.compile(r"\d+|\(- \d+\)")
_MOST_COMPARED_PRODUCTS = 12
_MOST_ADDED_DIVISIONS = 4


class Indices:
    """Writes the terms of `KINDS`, given the text of their arguments.

    Unless `exact`, a product of unknowns is uninterpreted, and known by linear laws. Z3 decides
    those at once, where its search among true products may wander.
    """

    def __init__(self, script: Script, exact: bool) -> None:
        self._script = script
        self._exact = exact
        self._multiples: dict[str, dict[str, str]] = {}
        """For each factor, what it is multiplied by, and the product."""
        self._divisions: dict[str, dict[str, tuple[str, str]]] = {}
        """For each divisor, what it divides, and the quotient and remainder."""

    def write(self, term: Term, args: Sequence[str]) -> str:
        kind = term.kind
        if kind in _TEMPLATES:
            return _TEMPLATES[kind].format(*args)
        if kind == "sum":
            *scales, constant = term.data
            parts = [arg if k == 1 else f"(* {integer(k)} {arg})" for k, arg in zip(scales, args, strict=True)]
            return joined("+", [*parts, integer(constant)] if constant else parts, "0")
        if kind == "product":
            return self.product(*args)
        if kind in ("div", "mod"):
            return self.floor_divmod(*args)[kind == "mod"]
        return call(kind, *args)

    def product(self, *factors: str) -> str:
        if len(factors) == 1:
            return factors[0]
        if any(map(_NUMERAL.fullmatch, factors)):
            return call("*", *factors)
        script = self._script
        script.has_products = True
        if self._exact:
            script.is_linear = False
            return call("*", *factors)
        script.is_exact = False
        a, b = factors[0], self.product(*factors[1:])
        times = script.function("times", "times", ("Int", "Int"), "Int")
        result = script.define("Int", call(times, a, b))
        script.require(f"(= {result} {call(times, b, a)})")
        for x, y in ((a, b), (b, a)):
            self._multiples.setdefault(x, {})[y] = result
        return result

    def floor_divmod(self, a: str, b: str) -> tuple[str, str]:
        """Dividing by 0 gives 0, and leaves all of `a`."""
        if b.isdigit() and int(b):
            return call("div", a, b), call("mod", a, b)  # SMT-LIB's are Euclidean, which here is the same
        script = self._script
        q, r = (
            script.define("Int", call(script.function(name, name, ("Int", "Int"), "Int"), a, b))
            for name in ("quotient", "remainder")
        )
        script.require(
            f"(= {a} (+ {self.product(b, q)} {r}))",
            f"(=> (> {b} 0) (and (<= 0 {r}) (< {r} {b})))",
            f"(=> (< {b} 0) (and (< {b} {r}) (<= {r} 0)))",
            f"(=> (= {b} 0) (and (= {q} 0) (= {r} {a})))",
        )
        self._divisions.setdefault(b, {})[a] = q, r
        return q, r

    def finish(self) -> None:
        self._relate_products()
        self._relate_divisions()

    def _relate_divisions(self) -> None:
        """The quotients and remainders of a sum's parts add up to its own, but for a carry."""
        for divisor, divisions in self._divisions.items():
            known = [(a, *results) for a, results in divisions.items()][:_MOST_ADDED_DIVISIONS]
            for (a, p, r), (b, q, s), (total, quotient, remainder) in itertools.permutations(known, 3):
                if a < b:
                    carries = f"(>= (+ {r} {s}) {divisor})"
                    self._script.require(
                        f"(=> (and (> {divisor} 0) (= (+ {a} {b}) {total})) (and"
                        f" (= {quotient} (+ {p} {q} (ite {carries} 1 0)))"
                        f" (= {remainder} (- (+ {r} {s}) (ite {carries} {divisor} 0)))))"
                    )

    def _relate_products(self) -> None:
        """Multiples of one factor are in the order of their multipliers, and at least that factor apart."""
        for factor, multiples in self._multiples.items():
            known = [("0", "0"), ("1", factor), *list(multiples.items())[:_MOST_COMPARED_PRODUCTS]]
            for (x, p), (y, q) in itertools.permutations(known, 2):
                if {x, y} != {"0", "1"}:
                    self._script.require(
                        f"(=> (and (>= {factor} 0) (< {x} {y})) (<= (+ {p} {factor}) {q}))",
                        f"(=> (= {x} {y}) (= {p} {q}))",
                        f"(=> (= (+ {x} 1) {y}) (= (+ {p} {factor}) {q}))",
                        f"(=> (and (>= {factor} 0) (< (+ {x} 1) {y})) (<= (+ {p} (* 2 {factor})) {q}))",
                    )
