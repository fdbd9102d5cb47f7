"""The elements of literals, between words and arrays."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..dtypes import DType, bf16, f16, float_format
from ..errors import InputError
from .scanner import excerpt, pattern

_TRUTH = {"true": 1, "false": 0}
_INTEGER = pattern(r"-?\d{1,20}")
_DECIMAL = pattern(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_SPECIAL = pattern(r"(-?)(?:inf|(nan)(?:\(0x([0-9a-fA-F]{1,16})\))?)")


def read_elements(words: list[str], dtype: DType) -> NDArray[Any]:
    """A flat array. A complex element takes two words."""
    if dtype.is_complex:
        return _read_floats(words, dtype.part).view(dtype.numpy)
    return _read_floats(words, dtype) if dtype.is_float else _read_integers(words, dtype)


def _not_a_value(word: str, dtype: DType) -> InputError:
    return InputError(f"{excerpt(word)} is not a value of type {dtype}")


def _read_integers(words: list[str], dtype: DType) -> NDArray[Any]:
    try:
        values = list(map(int, map(_TRUTH.get, words, words) if dtype.is_pred else words))
    except ValueError:
        values = None
    if values is None or min(values, default=0) < dtype.least or max(values, default=0) > dtype.greatest:
        raise _not_a_value(next(word for word in words if not _is_integer_of(word, dtype)), dtype)
    return np.array(values, np.int64 if dtype.is_signed else np.uint64).astype(dtype.numpy)


def _is_integer_of(word: str, dtype: DType) -> bool:
    if _INTEGER.fullmatch(word):
        return dtype.least <= int(word) <= dtype.greatest
    return dtype.is_pred and word in _TRUTH


def _double(word: str, dtype: DType) -> float:
    if special := _SPECIAL.fullmatch(word):
        return float(special[1] + (special[2] or "inf"))
    if not _DECIMAL.fullmatch(word):
        raise _not_a_value(word, dtype)
    return float(word)


def _read_floats(words: list[str], dtype: DType) -> NDArray[Any]:
    try:
        doubles = np.fromiter(map(float, words), np.float64, len(words))
    except ValueError:
        doubles = np.array([_double(word, dtype) for word in words], np.float64)
    with np.errstate(all="ignore"):
        # XLA reads a double, and rounds it to the 16-bit types by way of f32.
        values = (doubles.astype(np.float32) if dtype in (f16, bf16) else doubles).astype(dtype.numpy)
        rounded = values.astype(np.float64)
    for at in np.flatnonzero(~(np.isfinite(rounded) & np.isfinite(doubles))).tolist():
        special = _SPECIAL.fullmatch(words[at])
        if special is None:
            raise InputError(f"{excerpt(words[at])} is out of range for {dtype}")
        if special[2] and not np.isnan(rounded[at]):
            raise _not_a_value(words[at], dtype)
        if special[3]:
            _set_payload(values, at, int(special[3], 16), dtype)
    return values


def _bits(values: NDArray[Any]) -> NDArray[Any]:
    return values.view(f"u{values.itemsize}")


def _payload_width(dtype: DType) -> int:
    """The types whose names have `fn` have at most one NaN of each sign."""
    return 0 if "fn" in dtype.name else float_format(dtype)[1]


def _set_payload(values: NDArray[Any], at: int, payload: int, dtype: DType) -> None:
    width = _payload_width(dtype)
    if not 0 < payload < 1 << width:
        raise _not_a_value(f"nan({payload:#x})", dtype)
    _bits(values)[at] = int(_bits(values)[at]) >> width << width | payload


def print_elements(array: NDArray[Any], dtype: DType) -> list[str]:
    """A word for each element, in row-major order, that reads back to the same bits."""
    flat = np.ascontiguousarray(array).reshape(-1)
    if dtype.is_complex:
        parts = print_elements(flat.view(dtype.part.numpy), dtype.part)
        return [f"({real}, {imaginary})" for real, imaginary in zip(parts[::2], parts[1::2], strict=True)]
    if dtype.is_pred:
        return ["true" if value else "false" for value in flat.tolist()]
    if dtype.is_integer:
        return list(map(str, flat.astype(np.int64 if dtype.is_signed else np.uint64).tolist()))
    with np.errstate(all="ignore"):
        wide = flat.astype(np.float32 if dtype.bits in (16, 32) else np.float64)
        text = wide.astype(str)
        # The shortest digits of an f32 can round elsewhere when they are read by way of a double.
        inexact = text.astype(np.float64).astype(wide.dtype) != wide
    # XLA prints a negative zero as `-0`, which its own parser takes for the integer 0.
    words = [word if word == "-0.0" else word.removesuffix(".0") for word in text.tolist()]
    for at in np.flatnonzero(inexact).tolist():
        words[at] = _print_nan(int(_bits(flat)[at]), dtype) if np.isnan(wide[at]) else repr(float(wide[at]))
    return words


def _print_nan(bits: int, dtype: DType) -> str:
    word = "-nan" if bits >> dtype.bits - 1 else "nan"
    width = _payload_width(dtype)
    payload = bits % (1 << width)
    return f"{word}({payload:#x})" if width and payload != 1 << width - 1 else word
