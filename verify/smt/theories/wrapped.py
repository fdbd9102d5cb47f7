"""Integers as whole numbers within a range, which suits index arithmetic and division."""

from __future__ import annotations

from ....ir.dtypes import DType
from ....ir.symbolic.values import Number
from ..indices import Indices
from ..script import Script, integer, joined
from .integers import Integers


class WrappedIntegers(Integers):
    """For a type variable, the range is that of any one of its members."""

    def __init__(self, script: Script, dtype: DType, indices: Indices) -> None:
        super().__init__(script, dtype, "Int")
        self._indices = indices
        if dtype.members:
            ends = (self.function(end, f"{end}_{dtype}", (), "Int") for end in ("least", "greatest"))
            self.least, self.greatest = ends
            self._modulus = self.name(f"(+ (- {self.greatest} {self.least}) 1)")
            ranges = [
                f"(and (= {self.least} {integer(member.least)}) (= {self.greatest} {member.greatest}))"
                for member in dtype.members
            ]
            script.require(joined("or", ranges, "false"))
        else:
            self.least, self.greatest = integer(dtype.least), integer(dtype.greatest)
            self._modulus = integer(1 << dtype.bits)

    def literal(self, value: Number) -> str:
        whole = int(value)
        if not self.dtype.members:
            return integer(self.dtype.wrap(whole))
        text = integer(whole)
        for member in self.dtype.members:
            if member.wrap(whole) != whole:
                text = f"(ite (= {self.greatest} {member.greatest}) {integer(member.wrap(whole))} {text})"
        return text

    def _fits(self, value: str) -> str:
        return f"(and (<= {self.least} {value}) (<= {value} {self.greatest}))"

    def admit(self, value: str) -> str:
        self.script.require(self._fits(value))
        return value

    def less(self, a: str, b: str) -> str:
        return f"(< {a} {b})"

    def to_int(self, value: str) -> str:
        return value

    def from_int(self, integer: str) -> str:
        whole = self.name(integer)
        if self.dtype.members:
            wrapped = self.uninterpreted("wrap", whole)
        else:
            wrapped = f"(+ {self.least} (mod (- {whole} {self.least}) {self._modulus}))"
        return f"(ite {self._fits(whole)} {whole} {wrapped})"

    def saturate(self, integer: str) -> str:
        whole = self.name(integer)
        return f"(ite (< {whole} {self.least}) {self.least} (ite (> {whole} {self.greatest}) {self.greatest} {whole}))"

    def _wrap_once(self, text: str) -> str:
        """For a value that is less than one modulus out of range."""
        whole, modulus = self.name(text), self._modulus
        too_great = f"(ite (> {whole} {self.greatest}) (- {whole} {modulus}) {whole})"
        return f"(ite (< {whole} {self.least}) (+ {whole} {modulus}) {too_great})"

    def arithmetic(self, op: str, *args: str) -> str | None:
        x, y = args[0], args[-1]
        match op:
            case "add":
                return self._wrap_once(f"(+ {x} {y})")
            case "subtract":
                return self._wrap_once(f"(- {x} {y})")
            case "negate":
                return self._wrap_once(f"(- {x})")
            case "not":
                return f"(- (+ {self.least} {self.greatest}) {x})"
            case "multiply":
                return self.from_int(self._indices.product(self._plain(x), self._plain(y)))
            case "divide" | "remainder":
                return self._divide(op, x, y)
            case "and" | "or" | "xor":
                return self._bitwise(op, x, y)
            case "shift-left" | "shift-right-logical" | "shift-right-arithmetic":
                return self._shift(op, x, y)
        return None

    def _constant(self, value: str) -> int | None:
        if self.dtype.members or value not in self.constants:
            return None
        return self.dtype.wrap(int(self.constants[value]))

    def _plain(self, value: str) -> str:
        """A constant written out, so that a product with it is seen to be linear."""
        constant = self._constant(value)
        return value if constant is None else integer(constant)

    def _size(self, value: str) -> str:
        constant = self._constant(value)
        if constant is not None:
            return integer(abs(constant))
        return value if self.dtype.is_unsigned else self.name(f"(ite (< {value} 0) (- {value}) {value})")

    def _divide(self, op: str, x: str, y: str) -> str:
        """Rounds toward zero. Division by zero gives all ones, and leaves the whole dividend."""
        quotient, remainder = self._indices.floor_divmod(self._size(x), self._size(y))
        if op == "remainder":
            return f"(ite (< {x} 0) (- {remainder}) {remainder})"
        signed = self._wrap_once(f"(ite (xor (< {x} 0) (< {y} 0)) (- {quotient}) {quotient})")
        return f"(ite (= {y} 0) {self.number(-1)} {signed})"

    def _bitwise(self, op: str, x: str, y: str) -> str:
        """All three follow from `and`, which is exact for a mask of low bits."""
        both = None
        for value, mask in ((x, self._constant(y)), (y, self._constant(x))):
            if mask is not None and mask >= 0 and mask & (mask + 1) == 0:
                both = f"(mod {value} {mask + 1})"
        if both is None:
            both, ones = self.uninterpreted("and", x, y), self.number(-1)
            for value, mask in ((x, y), (y, x)):
                self.script.require(
                    f"(=> (>= {mask} 0) (and (<= 0 {both}) (<= {both} {mask})))",
                    f"(=> (or (= {mask} {ones}) (= {mask} {value})) (= {both} {value}))",
                )
        return {"and": both, "or": f"(- (+ {x} {y}) {both})", "xor": f"(- (+ {x} {y}) (* 2 {both}))"}[op]

    def _shift(self, op: str, x: str, y: str) -> str | None:
        amount, bits = self._constant(y), self.dtype.bits
        if amount is None:
            return None
        scale = 1 << (amount if 0 <= amount < bits else bits)
        if op == "shift-left":
            return self.from_int(f"(* {scale} {x})")
        if op == "shift-right-logical":
            reading = f"(ite (< {x} 0) (+ {x} {self._modulus}) {x})"
        else:
            reading = f"(ite (>= {x} {1 << bits - 1}) (- {x} {self._modulus}) {x})"
        return self._wrap_once(f"(div {reading} {scale})")
