"""What the refuter needs to know about arrays of floats, of every width."""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ...ir.dtypes import DType
from .pair import Array


class Format(NamedTuple):
    precision: int
    """Significant bits."""
    epsilon: float
    tiny: float
    """The least normal number."""
    largest: float


@cache
def format_of(dtype: DType) -> Format:
    info: Any
    if hasattr(np, dtype.numpy_name):
        info = np.finfo(dtype.numpy)
    else:
        import ml_dtypes

        info = ml_dtypes.finfo(dtype.numpy)
    return Format(info.nmant + 1, float(info.eps), float(info.smallest_normal), float(info.max))


def is_inexact(dtype: DType) -> bool:
    return dtype.is_float or dtype.is_complex


def widened(array: Array) -> Array:
    return np.asarray(array, np.complex128 if array.dtype.kind == "c" else np.float64)


def identical(a: Array, b: Array, dtype: DType) -> Array:
    """Where elements cannot be told apart: all NaNs are the same, and the two zeros are not."""
    if dtype.is_complex:
        return identical(np.real(a), np.real(b), dtype.part) & identical(np.imag(a), np.imag(b), dtype.part)
    if not dtype.is_float:
        return np.asarray(a == b)
    return np.asarray(((a == b) & (np.signbit(a) == np.signbit(b))) | (np.isnan(a) & np.isnan(b)))


def distance(a: Array, b: Array) -> Array:
    """|a - b|, which is 0 between like infinities or NaNs, and infinite from those to anything else."""
    a, b = widened(a), widened(b)
    if a.dtype.kind == "c":
        return np.hypot(distance(np.real(a), np.real(b)), distance(np.imag(a), np.imag(b)))
    gap = np.abs(a - b)
    return np.where((a == b) | (np.isnan(a) & np.isnan(b)), 0.0, np.where(np.isnan(gap), np.inf, gap))


def lowest_bit(array: Array) -> Array:
    """The greatest power of two that divides each real element; infinite for 0 and what is not finite."""
    wide = widened(array)
    fraction, exponent = np.frexp(np.where(np.isfinite(wide), wide, 0.0))
    digits = np.ldexp(np.abs(fraction), 53).astype(np.int64)
    return np.where(digits == 0, np.inf, np.ldexp((digits & -digits).astype(np.float64), exponent - 53))


def is_subnormal(array: Array, dtype: DType) -> Array:
    magnitude = np.abs(widened(array))
    return (magnitude > 0) & (magnitude < format_of(dtype).tiny)
