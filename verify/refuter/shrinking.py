"""Making inputs as plain as they can be while they still show a difference."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from ...ir.dtypes import DType
from ...ir.floats import identical
from ...ir.graph import Module
from ...ir.shapes import Shape
from ..settings import Budget, Floats
from .comparison import Judge
from .inputs import cast, counting
from .pair import SECOND, AfterUndefinedError, Array, Inputs, Pair

_MOST_ATTEMPTS = 200
_MOST_ELEMENTS = 24
"""No more nonzero elements than this are simplified one by one."""


def shrink_inputs(
    before: Module, after: Module, inputs: Inputs, floats: Floats, keep: Callable[[Inputs], bool] = lambda _: True
) -> list[Array]:
    """Plainer inputs on which the modules still differ, and of which `keep` still holds."""
    judge = Judge(Pair(before, after), Budget(floats, math.inf))
    inputs = [np.asarray(array) for array in inputs]
    try:
        wary = judge.difference(inputs, wary=True) is not None
    except AfterUndefinedError:
        return inputs
    return shrink(judge, inputs, wary, keep)


def shrink(judge: Judge, inputs: Inputs, wary: bool, keep: Callable[[Inputs], bool] = lambda _: True) -> list[Array]:
    allowance = judge.work_done + SECOND // 2
    attempts = iter(range(_MOST_ATTEMPTS))
    best = list(inputs)

    def accept(number: int, array: Array) -> bool:
        if judge.work_done + judge.pair.work > allowance or next(attempts, None) is None:
            raise _SpentError
        candidate = [*best[:number], array, *best[number + 1 :]]
        try:
            accepted = keep(candidate) and judge.difference(candidate, wary) is not None
        except AfterUndefinedError:
            return False
        if accepted:
            best[number] = array
        return accepted

    if judge.pair.work < SECOND // 10:
        try:
            _simplify([node.array for node in judge.pair.parameters], best, accept)
        except _SpentError:
            return best
    return best


class _SpentError(Exception):
    """Shrinking has had its share of the work."""


def _simplify(shapes: Sequence[Shape], best: list[Array], accept: Callable[[int, Array], bool]) -> None:
    """A tensor that counts 1, 2, 3... is left so, since that shows which element was read."""
    untidy: list[int] = []
    for number, plain in enumerate(counting(shapes)):
        array = best[number]
        counts = array.size > 1 and (identical(array, plain).all() or accept(number, plain))
        if not counts:
            untidy.append(number)
    for number in untidy:
        _clear_runs(number, best, shapes[number].dtype, accept)
    for number in untidy:
        dtype = shapes[number].dtype
        for position in _nonzero(best[number], dtype)[:_MOST_ELEMENTS]:
            for value in _plainer_than(best[number].flat[position], dtype):
                candidate = best[number].copy()
                candidate.flat[position] = value
                if accept(number, candidate):
                    break


def _nonzero(array: Array, dtype: DType) -> Array:
    return np.flatnonzero(~identical(array, np.zeros_like(array)))


def _clear_runs(number: int, best: list[Array], dtype: DType, accept: Callable[[int, Array], bool]) -> None:
    """Set to zero all that can be, by halves."""
    pending = [_nonzero(best[number], dtype)]
    for _ in range(_MOST_ATTEMPTS // 3):
        if not pending or not (positions := pending.pop()).size:
            return
        candidate = best[number].copy()
        candidate.flat[positions] = 0
        if not accept(number, candidate) and positions.size > 1:
            pending += np.array_split(positions, 2)


def _plainer_than(element: Any, dtype: DType) -> Iterator[Array]:
    """Values to try in its place, plainest first."""
    value = element.item()
    numbers: list[complex] = [1, -1, 2, -2, 3] if not dtype.is_unsigned else [1, 2, 3]
    if dtype.is_complex:
        numbers += [1j, value.real, np.round(value)]
    elif not dtype.is_inexact:
        numbers += [sign * 2**power for power in range(2, 9) for sign in (1, -1) if 2**power < sign * value]
    elif math.isfinite(value):
        numbers += [0.5, -0.5, *[float(f"{value:.{digits}e}") for digits in range(3)]]
    for candidate in cast(numbers, dtype):
        if candidate == element:
            return
        yield candidate
