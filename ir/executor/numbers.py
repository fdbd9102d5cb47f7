"""Element types as NumPy sees them: bit patterns, conversions and rounding."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np

from ..dtypes import DType, of_numpy
from ..floats import float_limits
from .table import Array

_DOUBLE_DIGITS = 53


@cache
def type_of(dtype: np.dtype[Any]) -> DType:
    known = of_numpy(dtype)
    assert known is not None, dtype
    return known


@cache
def working_type(dtype: DType) -> np.dtype[Any]:
    """A type that NumPy computes in natively, and that holds every value of `dtype`.

    f32 has over twice the precision of any narrower float, so one +, -, * or / in f32,
    rounded again to that float, is still correctly rounded.
    """
    if dtype.is_float and dtype.bits < 32:
        return np.dtype(np.float32)
    if dtype.is_integer and dtype.bits < 8:
        return np.dtype(np.int8 if dtype.is_signed else np.uint8)
    return dtype.numpy


def widened(x: Array) -> Array:
    return x.astype(working_type(type_of(x.dtype)), copy=False)


def bits_of(x: Array) -> Array:
    """The bit patterns of real elements, as unsigned integers."""
    patterns = x.view(f"u{x.itemsize}")
    width = type_of(x.dtype).bits
    return np.asarray(patterns & ((1 << width) - 1)) if width < 8 else patterns


def from_bits(patterns: Array, dtype: DType) -> Array:
    patterns = np.asarray(patterns).astype(f"u{dtype.numpy.itemsize}", copy=False)
    if dtype.bits < 8:
        patterns = np.asarray(patterns & ((1 << dtype.bits) - 1))
    return patterns.view(dtype.numpy)


def total_order_key(x: Array) -> Array:
    """Integers that are ordered as -NaN < -inf < -0 < +0 < inf < NaN."""
    dtype, patterns = type_of(x.dtype), bits_of(x)
    if dtype.is_only_positive:
        return patterns
    sign = 1 << dtype.bits - 1
    magnitude = (patterns & (sign - 1)).astype(f"i{x.itemsize}")
    if dtype.name.endswith("fnuz"):  # its one NaN has the pattern of -0, and is the least
        magnitude = np.where(patterns == sign, sign - 1, magnitude) - (patterns > sign)
    return np.where(patterns >= sign, ~magnitude, magnitude)


def complex_of(real: Array, imaginary: Array) -> Array:
    """Unlike `real + 1j * imaginary`, this keeps infinities and signed zeros."""
    result = np.empty(np.broadcast(real, imaginary).shape, np.result_type(real, np.complex64))
    result.real, result.imag = real, imaginary
    return result


def convert(x: Array, dtype: DType) -> Array:
    """Floats are rounded once, to even. They saturate as integers, with NaN as 0. Integers wrap."""
    if x.dtype == dtype.numpy:
        return x
    x = widened(x)
    if x.dtype.kind == "c" and not dtype.is_complex:
        x = np.real(x)
    if dtype.is_pred:
        return np.asarray(x != 0)
    if dtype.is_integer:
        return np.asarray(_saturated(x, dtype) if x.dtype.kind == "f" else x).astype(dtype.numpy)
    if dtype.is_float and dtype.bits < 32:
        x = _f32_rounded_to_odd(x)
    return x.astype(dtype.numpy)


def _saturated(x: Array, dtype: DType) -> Array:
    integer = working_type(dtype).type
    # Both bounds are powers of two, which every working float holds exactly.
    over, under = x >= float(dtype.greatest + 1), x <= float(dtype.least)
    inside = np.where(over | under | np.isnan(x), 0, x).astype(integer)
    return np.where(over, integer(dtype.greatest), np.where(under, integer(dtype.least), inside))


def _f32_rounded_to_odd(x: Array) -> Array:
    """Marks an inexact result in its last bit, so that rounding it further is as rounding once."""
    if x.itemsize < 4 or x.dtype == np.float32:
        return x.astype(np.float32, copy=False)
    if x.dtype.kind in "iu" and x.itemsize == 8:
        # A double holds 53 of the 64 bits. The last of those is set if any that is lost was.
        lost = 64 - _DOUBLE_DIGITS
        sticky = ((x & (1 << lost) - 1) != 0).astype(x.dtype)
        x = np.where(np.abs(x.astype(np.float64)) < 2.0**_DOUBLE_DIGITS, x, (x >> lost | sticky) << lost)
    exact = x.astype(np.float64, copy=False)
    nearest = exact.astype(np.float32)
    away, short = np.abs(nearest) > np.abs(exact), np.abs(nearest) < np.abs(exact)
    return np.asarray((nearest.view(np.uint32) - away) | (away | short)).view(np.float32)


def reduce_precision(x: Array, exponent_bits: int, mantissa_bits: int) -> Array:
    """Round the mantissa to even, then overflow to infinity or flush to zero. NaN stays NaN."""
    info = float_limits(x.dtype)
    value = x.astype(np.float64)
    if mantissa_bits < info.nmant:
        dropped, patterns = info.nmant - mantissa_bits, bits_of(x)
        patterns = (patterns + (patterns >> dropped & 1) + ((1 << dropped - 1) - 1)) >> dropped << dropped
        value = from_bits(patterns, type_of(x.dtype)).astype(np.float64)
    if exponent_bits < info.nexp:
        bias = (1 << exponent_bits - 1) - 1
        size = np.abs(value)
        size = np.where(size >= 2.0 ** (bias + 1), np.inf, np.where(size < 2.0 ** (1 - bias), 0.0, size))
        value = np.copysign(size, value)
    return np.where(np.isnan(x), x, value.astype(x.dtype))


def bitcast_convert(x: Array, dtype: DType) -> Array:
    """Wider elements are split along a new last axis, or joined along the last, lowest bits first."""
    source = type_of(x.dtype)
    if source is dtype:
        return x
    if source.is_complex or dtype.is_complex:
        flat = np.ascontiguousarray(x).reshape(-1).view(dtype.numpy)
        if source.bits > dtype.bits:
            return flat.reshape(*x.shape, source.bits // dtype.bits)
        return flat.reshape(x.shape if source.bits == dtype.bits else x.shape[:-1])
    patterns = bits_of(x)
    if source.bits > dtype.bits:
        patterns = patterns[..., None] >> np.arange(0, source.bits, dtype.bits, dtype=patterns.dtype)
    elif source.bits < dtype.bits:
        shifts = np.arange(0, dtype.bits, source.bits, dtype=f"u{dtype.numpy.itemsize}")
        patterns = np.bitwise_or.reduce(patterns.astype(shifts.dtype) << shifts, axis=-1)
    return from_bits(patterns, dtype)
