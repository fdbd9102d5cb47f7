"""Making inputs as plain as they can be while they still show a difference."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ...ir.dtypes import DType
from ...ir.executor.table import Array
from ...ir.floats import identical
from ...ir.graph import Module
from ..arrays import Inputs, as_elements, counting
from ..settings import Budget, Floats, OutOfTimeError
from .comparison import Judge, Witness
from .pair import Pair
from .reads import with_reads
from .work import SECOND

_MOST_ATTEMPTS = 200
_MOST_WORK = SECOND // 2
_LARGEST_PAIR = SECOND // 10
_MOST_ELEMENTS = 24
"""No more nonzero elements than this are simplified one by one."""


def shrink_inputs(
    before: Module, after: Module, inputs: Inputs, floats: Floats, keep: Callable[[Inputs], bool] = lambda _: True
) -> list[Array]:
    """Plainer inputs on which the modules still differ, and of which `keep` still holds."""
    judge = Judge(Pair(before, after), Budget(floats), keep)
    inputs = [np.asarray(array) for array in inputs]
    witness = judge.witness(inputs)
    return list(plainest(judge, witness).inputs if witness else inputs)


def plainest(judge: Judge, witness: Witness) -> Witness:
    """With the plainest inputs that were seen to differ, and with the elements that each side read."""
    if witness.difference and judge.pair.work < _LARGEST_PAIR:
        shrinker = _Shrinker(judge, witness)
        with contextlib.suppress(OutOfTimeError):
            shrinker.shrink()
        witness = shrinker.best
    return witness._replace(
        difference=witness.difference and with_reads(witness.difference, judge.pair, witness.inputs)
    )


class _Shrinker:
    """Goes over the elements once. Starting again after each success, as `descent` does, would be quadratic."""

    def __init__(self, judge: Judge, witness: Witness) -> None:
        self.judge, self.best = judge, witness
        self._attempts = _MOST_ATTEMPTS
        self._last_work = judge.pair.work_done + _MOST_WORK

    def shrink(self) -> None:
        """A tensor that counts 1, 2, 3... is left so, since that shows which element was read."""
        shapes = [node.array for node in self.judge.pair.parameters]
        untidy = [number for number, plain in enumerate(counting(shapes)) if not self._can_count(number, plain)]
        for number in untidy:
            self._clear_by_halves(number)
        for number in untidy:
            for position in self._nonzero(number)[:_MOST_ELEMENTS]:
                for value in _plainer_than(self.best.inputs[number].flat[position], shapes[number].dtype):
                    if self._accepts_elements(number, position, value):
                        break

    def _can_count(self, number: int, plain: Array) -> bool:
        array = self.best.inputs[number]
        return array.size > 1 and (bool(identical(array, plain).all()) or self._accepts(number, plain))

    def _clear_by_halves(self, number: int) -> None:
        pending = [self._nonzero(number)]
        for _ in range(_MOST_ATTEMPTS // 3):
            if not pending or not (positions := pending.pop()).size:
                return
            if not self._accepts_elements(number, positions, 0) and positions.size > 1:
                pending += np.array_split(positions, 2)

    def _nonzero(self, number: int) -> Array:
        array = self.best.inputs[number]
        return np.flatnonzero(~identical(array, np.zeros_like(array)))

    def _accepts_elements(self, number: int, positions: Array, value: Any) -> bool:
        array = self.best.inputs[number].copy()
        array.flat[positions] = value
        return self._accepts(number, array)

    def _accepts(self, number: int, array: Array) -> bool:
        """Take this array for an input, if the programs then still differ."""
        pair, inputs = self.judge.pair, self.best.inputs
        self._attempts -= 1
        if self._attempts < 0 or pair.work_done + pair.work > self._last_work:
            raise OutOfTimeError
        witness = self.judge.witness([*inputs[:number], array, *inputs[number + 1 :]], self.best.portable)
        if witness is None or witness.difference is None:
            return False
        self.best = witness
        return True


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
    for candidate in as_elements(numbers, dtype):
        if candidate == element:
            return
        yield candidate
