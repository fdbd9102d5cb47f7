"""Whether two programs really differ on given inputs, under a float model."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ...ir.executor.table import Array
from ...ir.floats import holds_floats, identical
from ...ir.graph import Module
from ..arrays import Inputs
from ..results import Difference
from ..settings import Budget, Floats
from .excuses.choices import ChoiceTest
from .excuses.numbers import Values
from .excuses.tolerance import RoundingTest
from .pair import AfterUndefinedError, Pair, Sides
from .reads import with_reads


class Witness(NamedTuple):
    """Inputs on which the second program is wrong."""

    inputs: Inputs
    difference: Difference | None
    """None if its results have another shape, or if it is undefined."""
    portable: bool = True
    """False if the difference was seen to rest on something that backends do their own way."""


def compare_on(before: Module, after: Module, inputs: Inputs, floats: Floats = "ieee") -> Difference | None:
    """The first difference on these inputs that is not excused.

    None where either side is undefined. Both must take, and give, arrays of the same shapes.
    """
    pair = Pair(before, after)
    witness = Judge(pair, Budget(floats)).witness([np.asarray(array) for array in inputs])
    return with_reads(witness.difference, pair, witness.inputs) if witness and witness.difference else None


class Judge:
    """Compares one pair on many inputs. Only those that it `admits` can be witnesses."""

    def __init__(self, pair: Pair, budget: Budget, admits: Callable[[Inputs], bool] = lambda _: True) -> None:
        self.pair, self.budget, self._admits = pair, budget, admits
        self._rounding, self._choices = RoundingTest(pair, budget), ChoiceTest(pair, budget)
        self.suspects: Sequence[Sides] = ()
        """If there are any, inputs on which each two of them agree are dropped without running the rest."""
        self.runs = 0
        """On how many inputs both programs were run."""
        self.saw_open_choice = False
        """Whether a difference was excused as a choice that XLA leaves open."""

    def witness(self, inputs: Inputs, portable_only: bool = False) -> Witness | None:
        """With the first difference that any backend would show; failing that, the first that is not excused."""
        return self._admitted(self._first(inputs, partial(self._witness_at, portable_only=portable_only)))

    def witness_of_rounding(self, inputs: Inputs) -> Witness | None:
        """For a difference too fine for `witness`. The inputs must be random, so that reordered terms show."""
        return self._admitted(self._first(inputs, self._witness_of_rounding_at))

    def _admitted(self, witness: Witness | None) -> Witness | None:
        """This is asked last, since it may take the solver."""
        return witness if witness and self._admits(witness.inputs) else None

    def _first(self, inputs: Inputs, witness_at: Callable[[Inputs, int, Values], Witness | None]) -> Witness | None:
        with np.errstate(all="ignore"):
            try:
                results = self._results(inputs)
            except AfterUndefinedError:
                self.runs += 1
                return Witness(inputs, None)
            if results is None:
                return None
            self.runs += 1
            found = (witness_at(inputs, output, values) for output, values in enumerate(zip(*results, strict=True)))
            return next(filter(None, found), None)

    def _results(self, inputs: Inputs) -> tuple[list[Array], list[Array]] | None:
        if self.budget.floats == "real" and not all(np.isfinite(x).all() for x in inputs if holds_floats(x)):
            return None
        watched = [node for sides in self.suspects for node in sides]
        return self.pair.run(inputs, self.budget, watched, self._suspects_differ)

    def _suspects_differ(self, values: list[Array]) -> bool:
        return any(
            (where := self._differing(a, b)).any() and self._rounding.likely_survivors(a, b, where).any()
            for a, b in zip(values[::2], values[1::2], strict=True)
        )

    def _differing(self, a: Array, b: Array) -> Array:
        if a is b:
            return np.asarray(False)
        if self.budget.floats == "real" and holds_floats(a):
            return np.asarray((a != b) & np.isfinite(a) & np.isfinite(b))
        return np.asarray(~identical(a, b))

    def _witness_at(self, inputs: Inputs, output: int, values: Values, portable_only: bool) -> Witness | None:
        def survivors(where: Array, wary: bool) -> Array:
            where = self._rounding.survivors(inputs, output, values, where, wary)
            left = self._choices.survivors(inputs, output, values, where, wary)
            self.saw_open_choice |= not wary and bool(where.any()) and not left.any()
            return left

        witness, where = partial(_witness, inputs, output, values), self._differing(*values)
        if not self._rounding.can_afford_noise:
            return witness(survivors(where, wary=False), portable=True)
        if not portable_only:
            where = survivors(where, wary=False)
        certain = witness(survivors(where, wary=True), portable=True)
        if certain is None and (undefined := self._rounding.newly_undefined(inputs, output, values)).any():
            certain = witness(self._choices.survivors(inputs, output, values, undefined, wary=False), portable=True)
        return certain if certain or portable_only else witness(where, portable=False)

    def _witness_of_rounding_at(self, inputs: Inputs, output: int, values: Values) -> Witness | None:
        where = self._rounding.survivors_in_one_order(inputs, output, self._differing(*values))
        where = self._choices.survivors(inputs, output, values, where, wary=False)
        return _witness(inputs, output, values, where, portable=False)


def _witness(inputs: Inputs, output: int, values: Values, where: Array, portable: bool) -> Witness | None:
    if not where.any():
        return None
    index = tuple(map(int, np.unravel_index(where.argmax(), where.shape)))
    return Witness(inputs, Difference(output, index, *values), portable)
