"""Arrays of floats, of every width."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .dtypes import of_numpy


@cache
def float_limits(dtype: np.dtype[Any]) -> Any:
    if dtype.kind in "fc" and dtype.itemsize > 1:
        return np.finfo(dtype)
    import ml_dtypes  # loaded already, since this is one of its types

    return ml_dtypes.finfo(dtype)


def holds_floats(array: NDArray[Any]) -> bool:
    """Whether its elements are floats or complex numbers."""
    return _is_inexact(array.dtype)


@cache
def _is_inexact(dtype: np.dtype[Any]) -> bool:
    known = of_numpy(dtype)
    return known is not None and known.is_inexact


def widest(array: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(array, np.complex128 if array.dtype.kind == "c" else np.float64)


def identical(a: NDArray[Any], b: NDArray[Any]) -> NDArray[Any]:
    """Where elements cannot be told apart: all NaNs are the same, and the two zeros are not."""
    if a.dtype.kind == "c":
        return identical(np.real(a), np.real(b)) & identical(np.imag(a), np.imag(b))
    if not holds_floats(a):
        return np.asarray(a == b)
    return np.asarray(((a == b) & (np.signbit(a) == np.signbit(b))) | (np.isnan(a) & np.isnan(b)))
