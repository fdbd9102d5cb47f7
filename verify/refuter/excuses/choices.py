"""Whether a difference could come of a choice that XLA leaves open."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ....ir.executor import UndefinedError
from ....ir.floats import holds_floats, identical
from ....ir.graph import Node
from ...arrays import Array, Inputs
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
        self._readings: dict[tuple[int, int, bool], list[Node]] = {}

    @cached_property
    def _applies(self) -> bool:
        return any(map(open_results.leaves_a_choice, self.pair.every_node))

    def survivors(self, inputs: Inputs, output: int, values: Values, where: Array, wary: bool) -> Array:
        """The part of `where` at which the two values are much further apart than other choices move either."""
        for side, value in enumerate(values):
            if not (self._applies and where.any() and (readings := self._readings_of(side, output, wary))):
                continue
            try:
                others = self.pair.values_of(readings, inputs, self.budget)
            except UndefinedError:
                return np.zeros_like(where)
            for other in others:
                is_as_wrong = side == 1 and _is_as_wrong(other, values)
                where = where & (dwarfs(values, (value, other)) | is_as_wrong)
        return where

    def _readings_of(self, side: int, output: int, wary: bool) -> list[Node]:
        if (key := (side, output, wary)) not in self._readings:
            changes: list[Change] = [open_results.without_axes_or_initial_value]
            if wary or side == 0:
                changes += [*open_results.other_choices(), open_results.with_initial_value_as_compiled]
            if wary:
                changes += [open_results.from_identity, open_results.scanned_backwards]
            self._readings[key] = other_readings((self.pair.before, self.pair.after)[side][output], changes)
        return self._readings[key]


def _is_as_wrong(other: Array, values: Values) -> Array:
    """Where another result of the second program is at least about as far from the first's."""
    differs = ~identical(values[0], other)
    return differs & (MARGIN * gaps(values[0], other) >= gaps(*values)) if holds_floats(other) else differs
