"""When a constant counts as the rounded form of a value that a compiler computed."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...ir.executor.numbers import type_of

Array = NDArray[Any]

LIBRARY_FUNCTIONS = frozenset(
    """exponential exponential-minus-one log log-plus-one logistic rsqrt cbrt erf power atan2 sine cosine tan tanh
    asin acos sinh cosh asinh acosh atanh""".split()  # noqa: SIM905
)
"""Ops that no two maths libraries round alike."""
JUMPS = frozenset({"floor", "ceil", "round-nearest-afz", "round-nearest-even", "sign", "remainder", "bitcast-convert"})
_ULPS = 2


def is_inexact(array: Array) -> bool:
    dtype = type_of(array.dtype)
    return dtype.is_float or dtype.is_complex


def float_limits(dtype: np.dtype[Any]) -> Any:
    if dtype.kind in "fc" and dtype.itemsize > 1:
        return np.finfo(dtype)
    import ml_dtypes  # loaded already, since this is one of its types

    return ml_dtypes.finfo(dtype)


def epsilon(array: Array) -> float:
    return float(float_limits(array.dtype).eps)


def widest(array: Array) -> Array:
    return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)


def nudged(op: str, result: Array) -> Array:
    """The result, too large by as much as a library may err."""
    if op not in LIBRARY_FUNCTIONS or not is_inexact(result):
        return result
    return np.asarray(widest(result) * (1 + _ULPS * epsilon(result))).astype(result.dtype)


def nudged_sum(total: Array, magnitude: Array, count: int) -> Array:
    """A sum of `count` terms whose sizes add up to `magnitude`, moved by what another order typically changes."""
    if not is_inexact(total):
        return total
    return np.asarray(widest(total) + widest(magnitude) * count**0.5 * min(epsilon(total), 2**-23)).astype(total.dtype)


def identical(a: Array, b: Array) -> Array:
    """Where the elements are the same: all NaNs are, and the two zeros are not."""
    if a.dtype.kind == "c":
        return identical(np.real(a), np.real(b)) & identical(np.imag(a), np.imag(b))
    if not is_inexact(a):
        return np.asarray(a == b)
    a, b = widest(a), widest(b)
    return ((a == b) & (np.signbit(a) == np.signbit(b))) | (np.isnan(a) & np.isnan(b))


def is_rounded_form(given: Array, computed: Array, with_nudges: Array) -> bool:
    """Whether each element of `given` is as close to `computed` as the nudges' effect on it, twice over."""
    with np.errstate(all="ignore"):
        close = identical(given, computed)
        if is_inexact(given):
            value = widest(computed)
            slack = 2 * np.abs(widest(with_nudges) - value) + epsilon(given) * np.abs(value)
            close = close | (np.isfinite(slack) & (np.abs(widest(given) - value) <= slack))
    return bool(close.all())
