"""The sets of element types that a rule can range over."""

from __future__ import annotations

from collections.abc import Iterable

from ...ir import dtypes
from ...ir.dtypes import DType, bf16, c64, c128, f16, f32, f64, pred, s8, s16, s32, s64, u8, u16, u32, u64
from ...ir.errors import InputError

Types = tuple[DType, ...]

SIGNED: Types = (s32, s8, s16, s64)
UNSIGNED: Types = (u32, u8, u16, u64)
INTEGERS: Types = (*SIGNED, *UNSIGNED)
PRED: Types = (pred,)
BITS: Types = (*INTEGERS, pred)
FLOATS: Types = (f32, f16, bf16, f64)
COMPLEX: Types = (c64, c128)
NUMBERS: Types = (*INTEGERS, *FLOATS)
STANDARD: Types = (*NUMBERS, pred)
EVERY_TYPE: Types = tuple(dict.fromkeys([*STANDARD, *(t for t in dtypes.DTYPES.values() if t is not dtypes.token)]))


class NeedsConcreteTypeError(Exception):
    """A rule asked about a type that so far stands for several."""


def element_type(given: DType | str) -> DType:
    if isinstance(given, DType):
        return given
    if not isinstance(given, str) or given not in dtypes.DTYPES:
        raise InputError(f"expected an element type by XLA's name for it, such as f32, s8 or pred, not {given!r}")
    return dtypes.named(given)


def element_types(given: Iterable[DType | str] | DType | str) -> Types:
    types = tuple(map(element_type, [given] if isinstance(given, DType | str) else given))
    if not types:
        raise InputError("a rule needs at least one element type")
    return types


def concrete(dtype: DType) -> DType:
    if dtype.members:
        raise NeedsConcreteTypeError(dtype.name)
    return dtype


def narrower(dtype: DType) -> list[DType]:
    """A type variable split by kind of type; one of a single kind, into its members."""
    kinds: dict[object, list[DType]] = {}
    for member in dtype.members:
        kinds.setdefault(member.is_integer or member.kinds, []).append(member)
    if len(kinds) == 1:
        return list(dtype.members)
    return [dtypes.variable(dtype.name, part) for part in kinds.values()]
