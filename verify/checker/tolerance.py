"""When a constant counts as the rounded form of a value that a compiler computed.

The value is computed a second time with *nudges*: each op whose rounding is not fixed errs upward. How far that moves
the result is how far a compiler's own may be from ours.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ...ir.executor.table import Array
from ...ir.floats import float_limits, holds_floats, identical, widest
from ...ir.ops.elementwise import LIBRARY_FUNCTIONS

_LIBRARY_ULPS = 2
"""How far a maths library may be from the true value, in units in the last place."""
_F32_EPSILON = 2.0**-23


def epsilon(array: Array) -> float:
    return float(float_limits(array.dtype).eps)


def _working_epsilon(array: Array) -> float:
    """Library functions and sums of narrower floats are computed in f32."""
    return min(epsilon(array), _F32_EPSILON)


def nudged(op: str, result: Array) -> Array:
    """The result, too large by as much as a library may err."""
    if op not in LIBRARY_FUNCTIONS or not holds_floats(result):
        return result
    return np.asarray(widest(result) * (1 + _LIBRARY_ULPS * _working_epsilon(result))).astype(result.dtype)


def nudged_sum(total: Array, magnitude: Array, count: float) -> Array:
    """A sum of `count` terms whose sizes add up to `magnitude`, moved by what another order typically changes."""
    if not holds_floats(total):
        return total
    return np.asarray(widest(total) + widest(magnitude) * count**0.5 * _working_epsilon(total)).astype(total.dtype)


def is_rounded_form(given: Array, computed: Array, with_nudges: Array, where: ArrayLike = True) -> bool:
    """Whether `given` is `computed`, but for one rounding and twice the nudges' effect in the elements `where`."""
    with np.errstate(all="ignore"):
        value = widest(computed)
        slack = 2 * np.abs(widest(with_nudges) - value) + epsilon(given) * np.abs(value)
        is_close = np.isfinite(slack) & (np.abs(widest(given) - value) <= slack)
        return bool((identical(given, computed) | np.logical_and(is_close, where)).all())
