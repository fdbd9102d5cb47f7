"""Whether two programs really differ on given inputs, under a float model."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from ...ir.dtypes import DType
from ...ir.executor import UndefinedError
from ...ir.graph import Module, Node
from ...ir.shapes import leaves
from ..results import Difference
from ..settings import Budget, Floats
from .noise import MARGIN, Lanes, Noise, UnstableError, depends_on_order
from .numbers import distance, format_of, identical, is_inexact, widened
from .pair import SECOND, AfterUndefinedError, Array, Inputs, Pair
from .reads import reads_at
from .rounding import APPROXIMATED, ROUNDED, may_round

_ROUNDS = 6
_RUNS_PER_ROUND = 12
"""What a round of noise costs, in plain runs."""
_NOISE_WORK = 12 * SECOND
_GROSS = 32
"""A gap of this many units in the last place of a tensor's largest element is more than rounding."""


def compare_on(before: Module, after: Module, inputs: Inputs, floats: Floats = "ieee") -> Difference | None:
    """The first difference on these inputs that the float model does not excuse.

    None where either side is undefined. Both must take, and give, arrays of the same shapes.
    """
    judge = Judge(Pair(before, after), Budget(floats, math.inf))
    inputs = [np.asarray(array) for array in inputs]
    try:
        difference = judge.difference(inputs)
    except AfterUndefinedError:
        return None
    return difference and judge.explained(difference, inputs)


class Judge:
    """Compares one pair on many inputs."""

    def __init__(self, pair: Pair, budget: Budget, suspects: Sequence[tuple[Node, Node]] = ()) -> None:
        """Where a whole run is dear, inputs on which each pair of `suspects` agrees are dropped early."""
        self.pair, self.budget = pair, budget
        self.watched = [node for sides in suspects for node in sides] if pair.work > SECOND else []
        self.real = budget.floats == "real"
        self.rounds = min(_ROUNDS, _NOISE_WORK // (_RUNS_PER_ROUND * pair.work))
        self.work_done = 0

    @cached_property
    def float_types(self) -> set[DType]:
        return {shape.dtype for node in self.pair.every_node for shape in leaves(node.shape) if is_inexact(shape.dtype)}

    @cached_property
    def is_exact(self) -> bool:
        """Whether the executor's results are the only possible ones."""
        nodes = self.pair.every_node
        return not self.float_types and not any(depends_on_order(node) or node.op == "sort" for node in nodes)

    @property
    def can_be_wary(self) -> bool:
        return not self.is_exact and self.rounds >= 2

    @cached_property
    def _noises(self) -> dict[bool, Noise]:
        return {wary: Noise(self.pair, self.budget, wary) for wary in (False, True)}

    def difference(self, inputs: Inputs, wary: bool = False) -> Difference | None:
        """A `wary` comparison also excuses what may not show on a real backend."""
        with np.errstate(all="ignore"):
            if not self._allows(inputs):
                return None
            results = self.pair.run(inputs, self.budget, self.watched, self._suspects_differ)
            self.work_done += self.pair.work
            if results is None:
                return None
            for output, (a, b) in enumerate(zip(*results, strict=True)):
                if a is b:
                    continue
                where = _differing(a, b, self.pair.before[output].array.dtype, self.budget.floats)
                if where.any() and not self.is_exact:
                    where = self._beyond_noise(inputs, output, (a, b), where, wary)
                if where.any():
                    return Difference(output, tuple(map(int, np.unravel_index(where.argmax(), where.shape))), a, b)
        return None

    def explained(self, difference: Difference, inputs: Inputs) -> Difference:
        """With the input elements that each side read."""
        sides = (self.pair.before[difference.output], self.pair.after[difference.output])
        left, right = (reads_at(node, difference.index, inputs) for node in sides)
        return replace(difference, before_reads=left, after_reads=right)

    def _allows(self, inputs: Inputs) -> bool:
        arrays = zip(self.pair.parameters, inputs, strict=True)
        if self.real and not all(np.isfinite(x).all() for node, x in arrays if is_inexact(node.array.dtype)):
            return False
        return self.pair.admits(inputs)

    def _suspects_differ(self, values: list[Array]) -> bool:
        pairs = zip(values[::2], values[1::2], self.watched[::2], strict=True)
        return any(clearly_differ(a, b, node.array.dtype, self.budget.floats) for a, b, node in pairs)

    def _beyond_noise(
        self, inputs: Inputs, output: int, values: tuple[Array, Array], where: Array, wary: bool
    ) -> Array:
        """The part of `where` that survives round after round of noise."""
        if self.rounds < 2:
            return where & self._gross(inputs, output, *values)
        sides = (self.pair.before[output], self.pair.after[output])
        noise = self._noises[wary]
        noise.rng = np.random.default_rng(0)
        for _ in range(self.rounds):
            self.work_done += _RUNS_PER_ROUND * self.pair.work
            try:
                a, b = noise.run(inputs, sides)
            except (UnstableError, UndefinedError):
                return np.zeros_like(where)
            if a.is_calm and b.is_calm:
                return where
            count, where = where.sum(), where & _apart(a, b, sides[0].array.dtype)
            if not where.any():
                return where
        # Among very many elements some escape the noise by luck, but most of those are caught in each round.
        return where & (2 * where.sum() > count)  # pyright: ignore[reportPossiblyUnboundVariable]

    def _gross(self, inputs: Inputs, output: int, a: Array, b: Array) -> Array:
        """For a pair too large for lanes: where the gap dwarfs what nudging the inputs does anywhere in `before`."""
        node = self.pair.before[output]
        if not self.float_types or self._nothing_is_open:
            return np.asarray(not any(map(depends_on_order, self.pair.every_node)))
        epsilon = max(format_of(dtype).epsilon for dtype in self.float_types)
        floor = _GROSS * epsilon * _magnitude(a) if is_inexact(node.array.dtype) else 0.0
        if _widest_gap(a, b) <= floor:
            return np.asarray(False)
        self.work_done += self.pair.work
        [nudged] = self.pair.values_of([node], _nudged(self.pair, inputs, epsilon), self.budget)
        return _gaps(a, b) > max(floor, _GROSS / 4 * _widest_gap(a, nudged))

    @cached_property
    def _nothing_is_open(self) -> bool:
        """Whether no result is open under the float model, so that any difference counts."""
        nodes = [x for x in self.pair.every_node if any(is_inexact(shape.dtype) for shape in leaves(x.shape))]
        rounding = APPROXIMATED | ROUNDED | {"map"} if self.real else APPROXIMATED
        return not any(node.op in rounding or node.op in ("dot", "convolution") or may_round(node) for node in nodes)


def clearly_differ(a: Array, b: Array, dtype: DType, floats: Floats, rounding_counts: bool = False) -> bool:
    """A quick look at two intermediate values. It guides a search, and decides no verdict."""
    with np.errstate(all="ignore"):
        if not _differing(a, b, dtype, floats).any():
            return False
        if not is_inexact(dtype) or (rounding_counts and floats == "ieee"):
            return True
        return _widest_gap(a, b) > min(_GROSS * format_of(dtype).epsilon, 1 / 16) * _magnitude(a)


def _differing(a: Array, b: Array, dtype: DType, floats: Floats) -> Array:
    if floats == "real" and is_inexact(dtype):
        return np.asarray((a != b) & np.isfinite(a) & np.isfinite(b))
    return np.asarray(~identical(a, b, dtype))


def _magnitude(array: Array) -> float:
    return float(np.abs(array).max(initial=0, where=np.isfinite(array)))


def _gaps(a: Array, b: Array) -> Array:
    """`distance`, without its copies where nothing needs them."""
    if a.dtype in (np.float32, np.float64) and np.isfinite(gaps := np.abs(a - b)).all():
        return gaps
    return distance(a, b)


def _widest_gap(a: Array, b: Array) -> float:
    return float(_gaps(a, b).max(initial=0))


def _apart(a: Lanes, b: Lanes, dtype: DType) -> Array:
    steady = a.steady(dtype) & b.steady(dtype)
    if not is_inexact(dtype):
        return steady
    return steady | (distance(a.plain, b.plain) > MARGIN * (a.spread() + b.spread()))


def _nudged(pair: Pair, inputs: Inputs, epsilon: float) -> list[Array]:
    """Each float moved by a unit or two in the last place of the coarsest type, which changes every rounding."""
    pattern = 1 + epsilon * np.random.default_rng(0).choice([-2, -1, 1, 2], 10_007)
    return [
        (widened(x) * np.resize(pattern, x.shape)).astype(x.dtype) if is_inexact(node.array.dtype) else x
        for node, x in zip(pair.parameters, inputs, strict=True)
    ]
