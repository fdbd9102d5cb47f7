"""Arrays in `.npz` files. That format has no names for narrow types such as bf16, so they are kept as raw bytes."""

from __future__ import annotations

import io
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .dtypes import DType


def _has_name(dtype: np.dtype[Any]) -> bool:
    return dtype.type.__module__ == "numpy"


def storable(array: NDArray[Any]) -> NDArray[Any]:
    return array if _has_name(array.dtype) else array.view(f"V{array.itemsize}")


def as_npz(prefix: str, arrays: Iterable[NDArray[Any]]) -> bytes:
    """The content of a file that holds them as `PREFIX0`, `PREFIX1`..."""
    archive = io.BytesIO()
    named: dict[str, Any] = {f"{prefix}{number}": storable(array) for number, array in enumerate(arrays)}
    np.savez(archive, **named)
    return archive.getvalue()


def from_stored(array: NDArray[Any], dtype: DType) -> NDArray[Any]:
    """Raw bytes of the right width are read as `dtype`. Any other array keeps its type."""
    is_raw = array.dtype.kind == "V" and array.dtype.names is None
    if is_raw and not _has_name(dtype.numpy) and array.itemsize == dtype.numpy.itemsize:
        return array.view(dtype.numpy)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder())
