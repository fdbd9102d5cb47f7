"""Whether a difference could come of rounding that the float model leaves open.

A small pair is run again with noise. A large one gets cheaper, coarser tests.
"""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ....ir.dtypes import DType
from ....ir.executor import UndefinedError
from ....ir.executor.table import Array
from ....ir.floats import holds_floats, widest
from ....ir.graph import Node, has_floats
from ....ir.ops.elementwise import LIBRARY_FUNCTIONS
from ....ir.ops.families import SUMS_OF_PRODUCTS
from ....ir.shapes import leaves
from ...arrays import Inputs, format_of
from ...settings import Budget
from ..pair import Pair, results_of
from ..work import SECOND
from .domains import undefined_only_after
from .noise import Lanes, Noise, UnstableError
from .numbers import MARGIN, Values, distance, dwarfs, gaps
from .rounding import ROUNDED, may_round
from .same_order import NoiseBesideSums

_MOST_ROUNDS = 6
_LEAST_ROUNDS = 2
_RUNS_PER_ROUND = 30
"""What a round of noise costs, in plain runs."""
_NOISE_WORK = 15 * SECOND
_CHEAP = SECOND // 200
_MANY = 50
"""When more elements than this survive two rounds, nearly undiminished, further rounds would not remove them."""
_GROSS = 32
"""A gap of this many units in the last place is likely to be more than rounding."""
_BEYOND_DOUBT = 2**13
_SAMPLE = 10_000
_WIDEST_TOLERANCE = 1 / 16
"""Relative. In the narrowest types, some units in the last place would be more than the whole value."""


class RoundingTest:
    def __init__(self, pair: Pair, budget: Budget) -> None:
        self.pair, self.budget = pair, budget
        self.real = budget.floats == "real"
        self._rounds = min(_MOST_ROUNDS, _NOISE_WORK // (_RUNS_PER_ROUND * pair.work))
        self.can_afford_noise = self._rounds >= _LEAST_ROUNDS

    @cached_property
    def float_types(self) -> set[DType]:
        return {shape.dtype for node in self.pair.every_node for shape in leaves(node.shape) if shape.dtype.is_inexact}

    @cached_property
    def _epsilon(self) -> float:
        return max((format_of(dtype).epsilon for dtype in self.float_types), default=0.0)

    @cached_property
    def _rounds_openly(self) -> bool:
        """Whether the float model leaves the last bits of any result open."""
        open_ops = LIBRARY_FUNCTIONS | SUMS_OF_PRODUCTS | (ROUNDED if self.real else frozenset[str]())
        return any((node.op in open_ops or may_round(node)) and has_floats([node]) for node in self.pair.every_node)

    @cached_property
    def _noise(self) -> Noise:
        return Noise(self.pair, self.budget)

    def likely_survivors(self, a: Array, b: Array, where: Array) -> Array:
        """A guess at `survivors` that runs nothing: gaps that are large beside both the element and a typical one."""
        if not (self._rounds_openly and holds_floats(a)):
            return where
        size = np.nan_to_num(np.abs(a if a.itemsize >= 4 else widest(a)), nan=0, posinf=0)
        typical = np.median(_sample_of(size))  # a small element may be what a cancellation left over
        return where & (gaps(a, b) > min(_GROSS * self._epsilon, _WIDEST_TOLERANCE) * (size + typical))

    def survivors(self, inputs: Inputs, output: int, values: Values, where: Array, wary: bool) -> Array:
        """The part of `where` at which rounding does not explain why the two values differ."""
        if not self.float_types or not where.any():
            return where
        if not self.can_afford_noise:
            return self._survivors_when_large(inputs, output, values, where) if self._rounds_openly else where
        if self.real and self.pair.work > _CHEAP:
            where = self.likely_survivors(*values, where)
        return self._survivors_of(self._noise, inputs, output, where, wary) if where.any() else where

    def survivors_in_one_order(self, inputs: Inputs, output: int, where: Array) -> Array:
        """Under `ieee`, the `survivors` of a finer test, which holds only if both sides took their sums alike."""
        if not self.real and self.can_afford_noise and self._rounds_openly and where.any():
            noise = NoiseBesideSums(self.pair, self.budget)
            with contextlib.suppress(UnstableError, UndefinedError):
                if noise.sums_pair_off(inputs, output):
                    return self._survivors_of(noise, inputs, output, where, wary=False)
        return np.zeros_like(where)

    def newly_undefined(self, inputs: Inputs, output: int, values: Values) -> Array:
        """Under `real`, where the first result is a number and the second is certain to be none."""
        a, b = values
        if self.real and self.can_afford_noise and self.pair.before[output].array.dtype.is_float:
            where = np.isfinite(a) & ~np.isfinite(b)
            if where.any():
                self.pair.work_done += 2 * _RUNS_PER_ROUND * self.pair.work
                with contextlib.suppress(UnstableError, UndefinedError):
                    return where & undefined_only_after(self.pair, inputs, output, self.budget, self._rounds)
        return np.asarray(False)

    def _survivors_of(self, noise: Noise, inputs: Inputs, output: int, where: Array, wary: bool) -> Array:
        sides = (self.pair.before[output], self.pair.after[output])
        noise.restart(wary)
        earlier = 0
        for number in range(self._rounds):
            self.pair.work_done += _RUNS_PER_ROUND * self.pair.work
            try:
                a, b = noise.run(inputs, sides)
            except (UnstableError, UndefinedError):
                return np.zeros_like(where)
            if a.is_calm and b.is_calm:
                return where
            earlier, where = where.sum(), where & _apart(a, b)
            if not where.any() or (number > 0 and where.sum() > max(_MANY, 0.9 * earlier)):
                return where
        # Among very many elements some escape the noise by luck, but most of those are caught in each round.
        return where & (2 * where.sum() > earlier)

    def _survivors_when_large(self, inputs: Inputs, output: int, values: Values, where: Array) -> Array:
        if not self.pair.has_loops and (far := self._beyond_doubt(*values)) is not None:
            return where & far
        where = self.likely_survivors(*values, where)
        if not where.any():
            return where
        # An exact result, such as an argmax, changes only by chance. A harder nudge makes that chance a near certainty.
        units = 2 if holds_floats(values[0]) else 2 * _GROSS
        try:
            nudged = self._nudged_result(inputs, output, min(units * self._epsilon, _WIDEST_TOLERANCE))
        except UndefinedError:
            return np.zeros_like(where)
        return where & dwarfs(values, (values[0], nudged))

    def _beyond_doubt(self, a: Array, b: Array) -> Array | None:
        """Some differing places, if most of a large, well-scaled result is off by far more than rounding gives.

        What cancellation leaves over is small, a close call changes few elements, and chaos needs a loop.
        """
        if a.dtype.kind != "f" or a.size < _SAMPLE:
            return None
        ours, theirs = widest(_sample_of(a)), widest(_sample_of(b))
        typical = np.median(np.abs(ours))
        far = np.abs(ours - theirs) > _BEYOND_DOUBT * self._epsilon * (np.abs(ours) + typical)
        if not (1 / 16 < typical < 1024 and far.mean() > 1 / 2):
            return None
        places = np.zeros(a.shape, bool)
        places.flat[_sampled_places(a)] = far
        return places

    def _nudged_result(self, inputs: Inputs, output: int, share: float) -> Array:
        """Of `before`, with each float that enters it moved by up to this share, which changes every rounding."""
        factors = 1 + share * np.random.default_rng(0).choice([-1, -0.5, 0.5, 1], 10_007)  # a prime, so rows differ

        def nudged(node: Node, value: Any) -> Any:
            if node.op not in ("parameter", "constant", "convert") or not node.array.dtype.is_inexact:
                return value
            return np.asarray(widest(value) * np.resize(factors, value.shape)).astype(value.dtype)

        def step(node: Node, operands: Sequence[Any]) -> Any:
            return nudged(node, inputs[node.attrs["number"]] if node.op == "parameter" else pair.step(node, operands))

        pair = self.pair
        pair.work_done += pair.work
        return results_of([pair.before[output]], {}, step, self.budget)[0]


def _sampled_places(array: Array) -> slice:
    """The step is odd, so that it does not keep to a few columns of a typical tensor."""
    return slice(None, None, array.size // _SAMPLE | 1)


def _sample_of(array: Array) -> Array:
    return array.flat[_sampled_places(array)]


def _apart(a: Lanes, b: Lanes) -> Array:
    steady = a.steady() & b.steady()
    if not holds_floats(a.plain):
        return steady
    return steady | (distance(a.plain, b.plain) > MARGIN * (a.spread() + b.spread()))
