"""Measuring arrays of floats, of every width."""

from __future__ import annotations

import numpy as np

from ....ir.dtypes import DType
from ....ir.executor.table import Array
from ....ir.floats import holds_floats, identical, widest
from ...arrays import format_of

Values = tuple[Array, Array]
"""One result, as two evaluations gave it."""
MARGIN = 2.0
"""How many times their uncertainty two values must be apart, to be known to differ."""


def distance(a: Array, b: Array) -> Array:
    """|a - b|, which is 0 between like infinities or NaNs, and infinite from those to anything else."""
    a, b = widest(a), widest(b)
    if a.dtype.kind == "c":
        return np.hypot(distance(np.real(a), np.real(b)), distance(np.imag(a), np.imag(b)))
    gap = np.abs(a - b)
    return np.where((a == b) | (np.isnan(a) & np.isnan(b)), 0.0, np.where(np.isnan(gap), np.inf, gap))


def gaps(a: Array, b: Array) -> Array:
    """`distance`, without its copies where nothing needs them."""
    if a.dtype in (np.float32, np.float64) and np.isfinite(plain := np.abs(a - b)).all():
        return plain
    return distance(a, b)


def dwarfs(values: Values, moved: Values) -> Array:
    """Where two values are much further apart than one of them was `moved`, at any element, by another evaluation.

    One other evaluation is only a sample, so an element that it happened to leave alone is not taken to be certain.
    """
    if identical(*moved).all():
        return np.asarray(True)
    if not holds_floats(values[0]):
        return np.asarray(False)
    return gaps(*values) > 2 * MARGIN * gaps(*moved).max()


def lowest_bit(array: Array) -> Array:
    """The greatest power of two that divides each real element; infinite for 0 and what is not finite."""
    wide = widest(array)
    fraction, exponent = np.frexp(np.where(np.isfinite(wide), wide, 0.0))
    digits = np.ldexp(np.abs(fraction), 53).astype(np.int64)
    return np.where(digits == 0, np.inf, np.ldexp((digits & -digits).astype(np.float64), exponent - 53))


def is_subnormal(array: Array, dtype: DType) -> Array:
    magnitude = np.abs(widest(array))
    return (magnitude > 0) & (magnitude < format_of(dtype).tiny)
