"""Arrays to run programs on: of given numbers, of each type's special values, counting, or random."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np

from ..ir.dtypes import DType
from ..ir.executor import apply_elementwise
from ..ir.executor.table import Array
from ..ir.floats import float_limits
from ..ir.shapes import Shape

Inputs = Sequence[Array]
"""An array for each parameter, with tuples flattened."""

_EXACT_SPECIALS = (0.0, -0.0, math.inf, -math.inf, math.nan)
_AWKWARD_FLOATS = (0.5, -0.5, 1.5, 2.5, -2.5, 0.1, 1 / 3, 255.5, -129.0, 2.0**31, -(2.0**31), 2.0**63, 1e-3, 1e30)
"""Ties in rounding, numbers with no exact form, and the edges of the integer types."""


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


def as_elements(numbers: Array | Sequence[Any], dtype: DType) -> Array:
    """Floats round, integers wrap, and a pred is the lowest bit."""
    if dtype.is_inexact:
        with np.errstate(all="ignore"):
            return np.asarray(numbers, np.complex128 if dtype.is_complex else np.float64).astype(dtype.numpy)
    if not isinstance(numbers, np.ndarray):
        numbers = np.array([int(number) % 2**64 for number in numbers], np.uint64)
    wide = numbers.astype(np.int64)
    return np.asarray(wide & 1 if dtype.bits <= 1 else wide).astype(dtype.numpy)


def special_values(dtype: DType) -> list[float]:
    """Those at which programs tend to break. The likeliest to matter are listed twice."""
    if not dtype.is_inexact:
        ends = [dtype.least, dtype.least, dtype.least + 1, dtype.greatest, dtype.greatest, dtype.greatest - 1]
        return [0, 0, 1, -1, 2, dtype.bits - 1, dtype.bits, dtype.greatest // 2 + 1, *ends]
    form = format_of(dtype)
    magnitudes = [0.0, 0.0, 1.0, 0.5, 2.5, math.inf, form.largest, form.tiny, 2.0**form.precision, 1 + form.epsilon]
    return [math.nan, math.nan, *magnitudes, *[-x for x in magnitudes]]


def counting(shapes: Sequence[Shape]) -> list[Array]:
    """1, 2, 3, ... running on from one array to the next. Floats start again before they would round."""
    arrays: list[Array] = []
    start = 1
    for shape in shapes:
        size = math.prod(shape.dims)
        numbers = np.arange(start, start + size).reshape(shape.dims)
        if shape.dtype.is_inexact:
            form = format_of(shape.dtype)
            numbers = (numbers - 1) % int(min(2**form.precision, form.largest)) + 1
        arrays.append(as_elements(np.asarray(numbers), shape.dtype))
        start += size
    return arrays


def random_array(rng: Random, shape: Shape, special: float = 0.25, exact: bool = False) -> Array:
    """A small array of small whole numbers, with a share of `special` ones on which all backends agree.

    `exact` keeps to floats whose sums do not round.
    """
    dtype, count = shape.dtype, math.prod(shape.dims)
    if dtype.is_complex:
        parts = [random_array(rng, Shape(dtype.part, shape.dims), special, exact) for _ in range(2)]
        return apply_elementwise("complex", dtype, parts)
    if dtype.is_float:
        rare = _EXACT_SPECIALS if exact else _EXACT_SPECIALS + _AWKWARD_FLOATS
        floats = [rng.choice(rare) if rng.random() < special else float(rng.randint(-3, 3)) for _ in range(count)]
        return apply_elementwise("convert", dtype, [np.array(floats).reshape(shape.dims)])
    edges = (dtype.least, dtype.least + 1, dtype.greatest, -1, 0, dtype.bits - 1, dtype.bits, rng.getrandbits(64))
    integers = [rng.choice(edges) if rng.random() < special else rng.randint(-1, 4) for _ in range(count)]
    return as_elements(integers, dtype).reshape(shape.dims)
