"""When a constant counts as the rounded form of a value that a compiler computed."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...ir.floats import float_limits, holds_floats, identical, widest

Array = NDArray[Any]

LIBRARY_FUNCTIONS = frozenset(
    """exponential exponential-minus-one log log-plus-one logistic rsqrt cbrt erf power atan2 sine cosine tan tanh
    asin acos sinh cosh asinh acosh atanh""".split()  # noqa: SIM905
)
"""Ops that no two maths libraries round alike."""
JUMPS = frozenset({"floor", "ceil", "round-nearest-afz", "round-nearest-even", "sign", "remainder", "bitcast-convert"})
_ULPS = 2


def epsilon(array: Array) -> float:
    return float(float_limits(array.dtype).eps)


def nudged(op: str, result: Array) -> Array:
    """The result, too large by as much as a library may err."""
    if op not in LIBRARY_FUNCTIONS or not holds_floats(result):
        return result
    return np.asarray(widest(result) * (1 + _ULPS * epsilon(result))).astype(result.dtype)


def nudged_sum(total: Array, magnitude: Array, count: int) -> Array:
    """A sum of `count` terms whose sizes add up to `magnitude`, moved by what another order typically changes."""
    if not holds_floats(total):
        return total
    return np.asarray(widest(total) + widest(magnitude) * count**0.5 * min(epsilon(total), 2**-23)).astype(total.dtype)


def is_rounded_form(given: Array, computed: Array, with_nudges: Array) -> bool:
    """Whether each element of `given` is as close to `computed` as the nudges' effect on it, twice over."""
    with np.errstate(all="ignore"):
        close = identical(given, computed)
        if holds_floats(given):
            value = widest(computed)
            slack = 2 * np.abs(widest(with_nudges) - value) + epsilon(given) * np.abs(value)
            close = close | (np.isfinite(slack) & (np.abs(widest(given) - value) <= slack))
    return bool(close.all())
