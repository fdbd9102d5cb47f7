"""What the refuter needs to know about arrays of floats, of every width."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from ...ir.dtypes import DType
from ...ir.floats import float_limits, widest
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
    info = float_limits(dtype.numpy)
    return Format(info.nmant + 1, float(info.eps), float(info.smallest_normal), float(info.max))


def distance(a: Array, b: Array) -> Array:
    """|a - b|, which is 0 between like infinities or NaNs, and infinite from those to anything else."""
    a, b = widest(a), widest(b)
    if a.dtype.kind == "c":
        return np.hypot(distance(np.real(a), np.real(b)), distance(np.imag(a), np.imag(b)))
    gap = np.abs(a - b)
    return np.where((a == b) | (np.isnan(a) & np.isnan(b)), 0.0, np.where(np.isnan(gap), np.inf, gap))


def lowest_bit(array: Array) -> Array:
    """The greatest power of two that divides each real element; infinite for 0 and what is not finite."""
    wide = widest(array)
    fraction, exponent = np.frexp(np.where(np.isfinite(wide), wide, 0.0))
    digits = np.ldexp(np.abs(fraction), 53).astype(np.int64)
    return np.where(digits == 0, np.inf, np.ldexp((digits & -digits).astype(np.float64), exponent - 53))


def is_subnormal(array: Array, dtype: DType) -> Array:
    magnitude = np.abs(widest(array))
    return (magnitude > 0) & (magnitude < format_of(dtype).tiny)
