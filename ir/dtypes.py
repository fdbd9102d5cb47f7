"""Element types."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np


@dataclass(frozen=True, eq=False, repr=False)
class DType:
    """One of XLA's element types, or a variable that stands for each of its `members`.

    For a variable, `is_float` and its kin hold only when they hold for every member, so
    `not dtype.is_float` says nothing about it.
    """

    name: str
    kinds: frozenset[str]
    bits: int = 0
    numpy_name: str = ""
    members: tuple[DType, ...] = ()

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return (variable, (self.name, self.members)) if self.members else (named, (self.name,))

    @cached_property
    def is_pred(self) -> bool:
        return self.kinds == {"pred"}

    @cached_property
    def is_signed(self) -> bool:
        return self.kinds == {"signed"}

    @cached_property
    def is_unsigned(self) -> bool:
        return self.kinds == {"unsigned"}

    @cached_property
    def is_integer(self) -> bool:
        return self.kinds <= {"signed", "unsigned"}

    @cached_property
    def is_float(self) -> bool:
        return self.kinds == {"float"}

    @cached_property
    def is_complex(self) -> bool:
        return self.kinds == {"complex"}

    @cached_property
    def is_standard_float(self) -> bool:
        """Of the floats of 16 bits or more, which all have infinities, two zeros and subnormals."""
        return all(member.is_float and member.bits >= 16 for member in self.choices)

    @property
    def is_only_positive(self) -> bool:
        """Of the one float type that has no sign and no zero."""
        return self.name == "f8e8m0fnu"

    @cached_property
    def is_inexact(self) -> bool:
        return self.kinds <= {"float", "complex"}

    @property
    def choices(self) -> tuple[DType, ...]:
        """The types that this may be: a variable's members, or else itself."""
        return self.members or (self,)

    @cached_property
    def numpy(self) -> np.dtype[Any]:
        if hasattr(np, self.numpy_name):
            return np.dtype(self.numpy_name)
        import ml_dtypes  # only narrow types pay for this import

        return np.dtype(getattr(ml_dtypes, self.numpy_name))

    @property
    def least(self) -> int:
        """The least value of an integer type or of pred."""
        return -(1 << self.bits - 1) if self.is_signed else 0

    @property
    def greatest(self) -> int:
        """The greatest value of an integer type or of pred."""
        return self.least + (1 << self.bits) - 1

    @property
    def part(self) -> DType:
        """The type of a complex number's parts. Any other type is its own."""
        return {c64: f32, c128: f64}.get(self, self)

    def wrap(self, number: int) -> int:
        """The value of this integer type that is congruent to `number`."""
        return (number - self.least) % (1 << self.bits) + self.least


DTYPES: dict[str, DType] = {}
_INTEGER_WIDTHS = (2, 4, 8, 16, 32, 64)
_NARROW_FLOAT_FORMATS = {
    4: ("e2m1fn",),
    6: ("e2m3fn", "e3m2fn"),
    8: ("e3m4", "e4m3", "e4m3fn", "e4m3fnuz", "e4m3b11fnuz", "e5m2", "e5m2fnuz", "e8m0fnu"),
}


def _define(name: str, kind: str, bits: int, numpy_name: str) -> DType:
    DTYPES[name] = DType(name, frozenset({kind}), bits, numpy_name)
    return DTYPES[name]


pred = _define("pred", "pred", 1, "bool_")
s2, s4, s8, s16, s32, s64 = (_define(f"s{bits}", "signed", bits, f"int{bits}") for bits in _INTEGER_WIDTHS)
u2, u4, u8, u16, u32, u64 = (_define(f"u{bits}", "unsigned", bits, f"uint{bits}") for bits in _INTEGER_WIDTHS)
f16, f32, f64 = (_define(f"f{bits}", "float", bits, f"float{bits}") for bits in (16, 32, 64))
bf16 = _define("bf16", "float", 16, "bfloat16")
c64, c128 = (_define(f"c{bits}", "complex", bits, f"complex{bits}") for bits in (64, 128))
token = _define("token", "token", 0, "bool_")
for _bits, _formats in _NARROW_FLOAT_FORMATS.items():
    for _format in _formats:
        _define(f"f{_bits}{_format}", "float", _bits, f"float{_bits}_{_format}")


def float_format(dtype: DType) -> tuple[int, int]:
    """The widths of a float type's exponent and of its stored mantissa."""
    if spelled := re.search(r"e(\d)m(\d)", dtype.name):
        return int(spelled[1]), int(spelled[2])
    exponent = {f16: 5, bf16: 8, f32: 8, f64: 11}[dtype]
    return exponent, dtype.bits - exponent - 1


@cache
def holds_all(wide: DType, narrow: DType) -> bool:
    """Whether `wide` is known to have every value of `narrow`, whichever members they stand for.

    That is exact among pred, the integers and the floats of 16 bits or more.
    """
    return wide is narrow or all(_holds_all(w, n) for w in wide.choices for n in narrow.choices)


def _holds_all(wide: DType, narrow: DType) -> bool:
    is_whole = narrow.is_integer or narrow.is_pred
    if not wide.is_standard_float:
        in_range = is_whole and wide.is_integer and wide.least <= narrow.least and narrow.greatest <= wide.greatest
        return wide is narrow or in_range
    exponent, mantissa = float_format(wide)
    if is_whole:
        return max(-narrow.least, narrow.greatest) <= 2 << mantissa
    if not narrow.is_float:
        return False
    if narrow.bits < 16:  # their exponents have biases of their own
        return wide in (f32, f64)
    return exponent >= float_format(narrow)[0] and mantissa >= float_format(narrow)[1]


def named(name: str) -> DType:
    return DTYPES[name]


def of_numpy(dtype: np.dtype[Any]) -> DType | None:
    name = "bool_" if dtype.kind == "b" else dtype.name
    return next((known for known in DTYPES.values() if known.numpy_name == name), None)


def variable(name: str, members: Iterable[DType]) -> DType:
    """A type that stands for each of `members`; with one member, that member."""
    return _variable(name, tuple(members))


@cache
def _variable(name: str, members: tuple[DType, ...]) -> DType:
    if len(members) == 1:
        return members[0]
    return DType(name, frozenset(kind for member in members for kind in member.kinds), members=members)
