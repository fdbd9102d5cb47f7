"""Seeing that the second program is undefined over the reals where the first is not.

Under `real` an infinite or NaN result is mostly excused, since it may come of overflow or of rounding. One that
comes of a division by zero, or of the logarithm of a negative number, is a fault.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ....ir.executor.table import Array
from ....ir.floats import widest
from ....ir.graph import Node
from ....ir.ops.elementwise import LIBRARY_FUNCTIONS
from ...arrays import Inputs
from ...settings import Budget
from ..pair import Pair
from .noise import Lanes, Noise
from .numbers import MARGIN

_MAY_BE_PARTIAL = LIBRARY_FUNCTIONS | {"divide", "remainder", "sqrt"}


def undefined_only_after(pair: Pair, inputs: Inputs, output: int, budget: Budget, rounds: int) -> Array:
    """Where, however things round, an undefined value reaches the second program's result and not the first's."""
    sides = (pair.before[output], pair.after[output])
    marking, mending = _NoiseWithFiller(pair, budget, math.nan), _NoiseWithFiller(pair, budget, 1.0)
    where = np.asarray(True)
    for _ in range(rounds):
        before, after = marking.run(inputs, sides)
        # If the result is still not finite once the undefined values are mended, something else is to blame.
        [mended] = mending.run(inputs, sides[1:])
        where = where & np.logical_and.reduce([*map(np.isfinite, (*before, *mended)), *map(np.isnan, after)])
        if not where.any():
            break
    return where


class _NoiseWithFiller(Noise):
    """Puts `filler` in place of each value that is certain to be undefined."""

    def __init__(self, pair: Pair, budget: Budget, filler: float) -> None:
        super().__init__(pair, budget)
        self._filler = filler

    def disturbed(self, node: Node, operands: list[Lanes], result: Lanes) -> Lanes:
        noisy = super().disturbed(node, operands, result)
        if node.op not in _MAY_BE_PARTIAL or not node.array.dtype.is_float:
            return noisy
        undefined = [_is_undefined(arguments, value) for *arguments, value in zip(*operands, result, strict=True)]
        clear_of_zero = [MARGIN * lanes.spread() <= np.abs(widest(lanes.plain)) for lanes in operands]
        is_certain = np.logical_and.reduce([*undefined, *clear_of_zero])
        filler = np.asarray(self._filler).astype(result.plain.dtype)
        return Lanes(*[np.where(is_certain, filler, lane) for lane in noisy])


def _is_undefined(operands: Sequence[Array], result: Array) -> Array:
    """From finite operands, a NaN is outside the op's domain. An infinity is a pole if one is 0, else an overflow."""
    is_pole = np.isinf(result) & np.logical_or.reduce([operand == 0 for operand in operands])
    return np.logical_and.reduce([np.isfinite(operand) for operand in operands]) & (np.isnan(result) | is_pole)
