"""Division and the transcendental functions, as uninterpreted functions with true laws.

Each law is stated only where the function is defined. Elsewhere the result is some real number
that depends on the operands alone.
"""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

from ....ir.symbolic.values import Number
from ..script import Script, call, joined, rational

_WITHIN_ONE = "(< (- 1.0) {r} 1.0)"
_KEEPS_SIGN = "(and (= (< {x} 0.0) (< {r} 0.0)) (= (> {x} 0.0) (> {r} 0.0)))"
# `r` is the result for operands `x` and `y`.
_LAWS = {
    "divide": ("(or (= {y} 0.0) (= (* {r} {y}) {x}))",),
    "remainder": (),
    "sqrt": ("(=> (>= {x} 0.0) (and (>= {r} 0.0) (= (* {r} {r}) {x})))",),
    "cbrt": ("(= (* {r} {r} {r}) {x})", _KEEPS_SIGN),
    "exponential": ("(> {r} 0.0)", "(= (< {x} 0.0) (< {r} 1.0))", "(= (> {x} 0.0) (> {r} 1.0))"),
    "log": (),
    "power": (
        "(=> (= {y} 0.0) (= {r} 1.0))",
        "(=> (= {y} 1.0) (= {r} {x}))",
        "(=> (= {y} 2.0) (= {r} (* {x} {x})))",
        "(=> (= {y} 3.0) (= {r} (* {x} {x} {x})))",
        "(=> (and (= {y} (- 1.0)) (distinct {x} 0.0)) (= (* {r} {x}) 1.0))",
        "(=> (and (= {y} 0.5) (>= {x} 0.0)) (and (>= {r} 0.0) (= (* {r} {r}) {x})))",
        "(=> (and (= {x} 0.0) (> {y} 0.0)) (= {r} 0.0))",
    ),
    "logistic": ("(< 0.0 {r} 1.0)",),
    "tanh": (_WITHIN_ONE, _KEEPS_SIGN),
    "erf": (_WITHIN_ONE, _KEEPS_SIGN),
    "sine": ("(<= (- 1.0) {r} 1.0)", "(=> (= {x} 0.0) (= {r} 0.0))"),
    "cosine": ("(<= (- 1.0) {r} 1.0)", "(=> (= {x} 0.0) (= {r} 1.0))"),
}
_INCREASING = "(and (= (< {x} {y}) (< {r} {s})) (= (< {y} {x}) (< {s} {r})))"
_ODD = "(=> (= {x} (- {y})) (= {r} (- {s})))"
# `r` is the result for `x`, and `s` for `y`.
_PAIR_LAWS = {
    "exponential": (_INCREASING, "(=> (= {x} (- {y})) (= (* {r} {s}) 1.0))"),
    "sqrt": (f"(=> (and (>= {{x}} 0.0) (>= {{y}} 0.0)) {_INCREASING})",),
    "logistic": (_INCREASING, "(=> (= {x} (- {y})) (= (+ {r} {s}) 1.0))"),
    "cbrt": (_INCREASING, _ODD),
    "tanh": (_INCREASING, _ODD),
    "erf": (_INCREASING, _ODD),
    "sine": (_ODD,),
    "cosine": ("(=> (= {x} (- {y})) (= {r} {s}))",),
}
_MOST_PAIRED = 12
_MOST_IN_TRIPLES = 6
_LARGEST_EXPANDED_POWER = 8


class RealFunctions:
    def __init__(self, script: Script, constants: Mapping[str, Number]) -> None:
        self._script = script
        self._constants = constants
        self._results: defaultdict[str, dict[str, str]] = defaultdict(dict)
        """For each function of one operand, its result for each operand that occurs."""

    def apply(self, op: str, args: Sequence[str]) -> str | None:
        x, y = args[0], args[-1]
        match op:
            case "divide" if self._constants.get(y):
                return f"(* {rational(1 / Fraction(self._constants[y]))} {x})"
            case "divide" if x not in self._constants:
                # As `x * (1 / y)` is. Only a written `0 / y` is left open.
                quotient = self._call("divide", x, y)
                self._script.require(f"(=> (= {x} 0.0) (= {quotient} 0.0))")
                return quotient
            case "rsqrt":
                return self._call("divide", "1.0", self._call("sqrt", x))
            case "exponential-minus-one":
                return f"(- {self._exp(x)} 1.0)"
            case "log-plus-one":
                return self._log(f"(+ {x} 1.0)")
            case "log":
                return self._log(x)
            case "sinh" | "cosh":
                return f"(* 0.5 ({'-' if op == 'sinh' else '+'} {self._exp(x)} {self._exp(f'(- {x})')}))"
            case "tan":
                return self._call("divide", self._call("sine", x), self._call("cosine", x))
            case "power":
                return self._power(x, y)
            case "remainder":
                return self._remainder(x, y)
        return self._call(op, *args) if op in _LAWS else None

    def _name(self, text: str) -> str:
        return self._script.define("Real", text)

    def _call(self, op: str, *operands: str) -> str:
        script, args = self._script, [self._name(operand) for operand in operands]
        script.is_exact = script.is_linear = False
        result = self._name(call(script.function(op, op, ["Real"] * len(args), "Real"), *args))
        script.require(*[law.format(r=result, x=args[0], y=args[-1]) for law in _LAWS[op]])
        if len(args) == 1:
            self._results[op][args[0]] = result
        return result

    def _exp(self, x: str) -> str:
        return self._call("exponential", x)

    def _log(self, x: str) -> str:
        result = self._call("log", x)
        self._script.require(f"(=> (> {x} 0.0) (= {self._exp(result)} {x}))")
        return result

    def _size(self, x: str) -> str:
        return self._name(f"(ite (< {x} 0.0) (- {x}) {x})")

    def _remainder(self, x: str, y: str) -> str:
        result = self._call("remainder", x, y)
        sign = f"(ite (< {x} 0.0) (<= {result} 0.0) (>= {result} 0.0))"
        self._script.require(
            f"(or (= {y} 0.0) (and (< {self._size(result)} {self._size(y)}) {sign}))",
            f"(=> (< {self._size(x)} {self._size(y)}) (= {result} {x}))",
        )
        return result

    def _power(self, x: str, y: str) -> str:
        exponent = self._constants.get(y)
        if exponent in range(_LARGEST_EXPANDED_POWER + 1):
            self._script.is_linear = False
            return joined("*", [x] * int(exponent or 0), "1.0")
        result = self._call("power", x, y)
        size = self._exp(f"(* {y} {self._log(self._size(x))})")
        self._script.require(
            f"(=> (> {x} 0.0) (= {result} {size}))",
            f"(=> (and (< {x} 0.0) (= {y} (to_real (to_int {y})))) (= {self._size(result)} {size}))",
        )
        return result

    def finish(self) -> None:
        self._relate_functions()
        for op, laws in _PAIR_LAWS.items():
            for (x, r), (y, s) in itertools.combinations(self._some(op, _MOST_PAIRED), 2):
                self._script.require(*[law.format(x=x, y=y, r=r, s=s) for law in laws])
        for (x, r), (y, s), (z, t) in self._triples("exponential"):
            self._script.require(f"(=> (= (+ {x} {y}) {z}) (= (* {r} {s}) {t}))")
        for (x, r), (y, s), (z, t) in self._triples("log"):
            self._script.require(f"(=> (and (> {x} 0.0) (> {y} 0.0) (= (* {x} {y}) {z})) (= (+ {r} {s}) {t}))")

    def _relate_functions(self) -> None:
        """Tie functions to `exp` only when that can relate them to another function of the query."""
        require, results = self._script.require, self._results
        if sum(bool(results[op]) for op in ("exponential", "logistic", "tanh")) > 1:
            for x, r in results["logistic"].items():
                require(f"(= (* {r} (+ 1.0 {self._exp(f'(- {x})')})) 1.0)")
            for x, r in results["tanh"].items():
                require(f"(= (* (+ {r} 1.0) (+ 1.0 {self._exp(f'(* (- 2.0) {x})')})) 2.0)")
        for (x, r), (y, s) in itertools.product(self._some("sine", _MOST_PAIRED), self._some("cosine", _MOST_PAIRED)):
            require(f"(=> (= {x} {y}) (= (+ (* {r} {r}) (* {s} {s})) 1.0))")

    def _some(self, op: str, most: int) -> list[tuple[str, str]]:
        return list(self._results[op].items())[:most]

    def _triples(self, op: str) -> list[tuple[tuple[str, str], ...]]:
        uses = self._some(op, _MOST_IN_TRIPLES)
        pairs = itertools.combinations_with_replacement(uses, 2)
        return [(*pair, third) for pair in pairs for third in uses if third not in pair]
