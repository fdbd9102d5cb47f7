"""Whether a difference could come of a choice that XLA leaves open."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ....ir.executor import UndefinedError
from ....ir.executor.table import Array
from ....ir.floats import holds_floats, identical
from ....ir.graph import Node
from ...arrays import Inputs
from ...settings import Budget
from ..pair import Pair
from . import open_results
from .numbers import MARGIN, Values, dwarfs, gaps
from .open_results import Change, other_readings


class ChoiceTest:
    """Runs each side again with other choices.

    The first program may give any of its possible results, so a difference must hold whichever it gives.
    The second may not add to them: a wrong result that is merely possible for it is a fault. Only a `wary`
    test asks that the second be wrong whatever it chooses, and that no initial value matter.
    """

    def __init__(self, pair: Pair, budget: Budget) -> None:
        self.pair, self.budget = pair, budget
        self._readings: dict[tuple[int, int, bool], dict[Node, bool]] = {}

    @cached_property
    def _applies(self) -> bool:
        return any(map(open_results.leaves_a_choice, self.pair.every_node))

    def survivors(self, inputs: Inputs, output: int, values: Values, where: Array, wary: bool) -> Array:
        """The part of `where` that other choices do not explain."""
        for side, value in enumerate(values):
            if not (self._applies and where.any() and (readings := self._readings_of(side, output, wary))):
                continue
            try:
                others = self.pair.values_of(list(readings), inputs, self.budget)
            except UndefinedError:
                return np.zeros_like(where)
            for other, only_reorders in zip(others, readings.values(), strict=True):
                if identical(value, other).all():
                    continue
                # Another order rounds otherwise, and shows how far that goes. Other choices can go any distance.
                is_beyond = only_reorders and dwarfs(values, (value, other)) & np.isfinite(gaps(*values))
                where = where & (is_beyond | (side == 1 and _is_as_wrong(other, values)))
        return where

    def _readings_of(self, side: int, output: int, wary: bool) -> dict[Node, bool]:
        """Other ways to compute a result, and whether each only takes elements in another order."""
        if (key := (side, output, wary)) not in self._readings:
            orders: list[Change] = []
            others: list[Change] = [open_results.without_axes_or_initial_value]
            if wary or side == 0:
                orders += open_results.other_orders()
                others += [open_results.without_initial_value_of_one_term, *open_results.broken_promises()]
            if wary:
                orders.append(open_results.scanned_backwards)
                others.append(open_results.from_identity)
            result = (self.pair.before, self.pair.after)[side][output]
            reordered, changed = other_readings(result, orders), other_readings(result, others)
            self._readings[key] = dict.fromkeys(reordered, True) | dict.fromkeys(changed, False)
        return self._readings[key]


def _is_as_wrong(other: Array, values: Values) -> Array:
    """Where another result of the second program is at least about as far from the first's."""
    differs = ~identical(values[0], other)
    return differs & (MARGIN * gaps(values[0], other) >= gaps(*values)) if holds_floats(other) else differs
