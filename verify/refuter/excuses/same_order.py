"""Seeing that both programs took all their sums in the same order, so that the order explains no difference.

Noise on every sum drowns a difference in the last bit, such as that between `x / c` and `x * (1 / c)` in a
network. Under `ieee` that is a true difference, and this is how it is told from a sum that was reordered.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....ir.executor.table import Array
from ....ir.floats import holds_floats, identical, widest
from ....ir.graph import Node
from ...arrays import Inputs, format_of
from ...settings import Budget
from ..pair import Pair, apply
from .noise import Noise
from .rounding import is_sum


class _Sum(NamedTuple):
    node: Node
    operands: Sequence[Array]
    result: Array


class NoiseBesideSums(Noise):
    """Leaves alone each sum that depends on the inputs. Those of constants may have been folded in any order."""

    def __init__(self, pair: Pair, budget: Budget) -> None:
        super().__init__(pair, budget)
        self._met: list[_Sum] = []

    def uncertainty(self, node: Node, operands: Sequence[Array], result: Array) -> Array | None:
        if not is_sum(node) or node in self.constant:
            return super().uncertainty(node, operands, result)
        self._met.append(_Sum(node, operands, result))
        return None

    def sums_pair_off(self, inputs: Inputs, output: int) -> bool:
        """Whether each sum of either side has a partner that adds the same terms, up to rounding, in the same order."""
        ours, theirs = (self._sums_in(side[output], inputs) for side in (self.pair.before, self.pair.after))
        for own in ours:
            place = next((place for place, other in enumerate(theirs) if _are_partners(own, other)), None)
            if place is None:
                return False
            del theirs[place]
        return not theirs

    def _sums_in(self, result: Node, inputs: Inputs) -> list[_Sum]:
        self._met = []
        self.run(inputs, [result])
        return list(self._met)


def _are_partners(own: _Sum, other: _Sum) -> bool:
    """Their operands are close, element by element, and the first gives the second's result on the second's."""
    if own.node.op != other.node.op or own.node.array.dtype is not other.node.array.dtype:
        return False
    pairs = list(zip((own.result, *own.operands), (other.result, *other.operands), strict=True))
    tolerance = format_of(own.node.array.dtype).epsilon ** 0.5
    if not all(a.size == b.size and a.dtype == b.dtype and _are_close(a, b, tolerance) for a, b in pairs):
        return False
    again = apply(own.node, [b.reshape(a.shape) for a, b in pairs[1:]])
    return bool(identical(again.ravel(), other.result.ravel()).all())


def _are_close(a: Array, b: Array, tolerance: float) -> bool:
    if not holds_floats(a):
        return np.array_equal(a.ravel(), b.ravel())
    a, b = widest(a).ravel(), widest(b).ravel()
    typical = np.median(np.abs(a)) if a.size else 0
    return bool((np.abs(a - b) <= tolerance * (np.abs(a) + typical)).all())
