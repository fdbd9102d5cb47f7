"""Sliding windows. Padding and dilation are never laid out: each tap visits only real elements."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple


class Tap(NamedTuple):
    """One place in the window, and the elements that it meets as the window slides."""

    offset: tuple[int, ...]
    outputs: tuple[slice, ...]
    inputs: tuple[slice, ...]


def _along_axis(
    size: int, count: int, width: int, stride: int, low: int, base: int, spacing: int
) -> Iterator[tuple[int, slice, slice]]:
    """Output `i` meets input `j` where `i * stride + shift == j * base`. The solutions are evenly spaced."""
    common = math.gcd(stride, base)
    output_step, input_step = base // common, stride // common
    for offset in range(width):
        shift = offset * spacing - low
        if shift % common:
            continue
        residue = -shift // common * pow(input_step, -1, output_step)
        earliest = max(0, -(shift // stride))
        first = earliest + (residue - earliest) % output_step
        source = (first * stride + shift) // base
        if hits := min(len(range(first, count, output_step)), len(range(source, size, input_step))):
            outputs = slice(first, first + hits * output_step, output_step)
            yield offset, outputs, slice(source, source + hits * input_step, input_step)


def taps(window: Any, input_dims: Sequence[int], output_dims: Sequence[int]) -> Iterator[Tap]:
    """The taps that meet any element, in row-major order."""
    attributes = (window.size, window.stride, window.low, window.base_dilation, window.window_dilation)
    for axes in itertools.product(*map(_along_axis, input_dims, output_dims, *attributes)):
        yield Tap(*zip(*axes, strict=True)) if axes else Tap((), (), ())
