"""Whether two programs really differ on given inputs, under a float model."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from ...ir.dtypes import DType
from ...ir.executor import UndefinedError
from ...ir.floats import identical, widest
from ...ir.graph import Module, Node, topological
from ...ir.ops.elementwise import LIBRARY_FUNCTIONS
from ...ir.shapes import leaves
from ..results import Difference
from ..settings import Budget, Floats
from .noise import MARGIN, Lanes, Noise, UnstableError, depends_on_order
from .numbers import distance, format_of
from .pair import SECOND, AfterUndefinedError, Array, Inputs, Pair, work_of
from .reads import reads_at
from .rounding import ROUNDED, may_round

_ROUNDS = 6
_RUNS_PER_ROUND = 30
"""What a round of noise costs, in plain runs."""
_NOISE_WORK = 15 * SECOND
_CHEAP = SECOND // 200
_MANY = 50
_SAMPLE = 10_000
_BEYOND_DOUBT = 2**13
_GROSS = 32
"""A gap of this many units in the last place is likely to be more than rounding."""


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
        self._watched_work = work_of(topological(self.watched))
        self.real = budget.floats == "real"
        self.rounds = min(_ROUNDS, _NOISE_WORK // (_RUNS_PER_ROUND * pair.work))
        self.work_done = 0

    @cached_property
    def float_types(self) -> set[DType]:
        return {shape.dtype for node in self.pair.every_node for shape in leaves(node.shape) if shape.dtype.is_inexact}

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
            self.work_done += self._watched_work if results is None and self.watched else self.pair.work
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
        if self.real and not all(np.isfinite(x).all() for node, x in arrays if node.array.dtype.is_inexact):
            return False
        return self.pair.admits(inputs)

    def _suspects_differ(self, values: list[Array]) -> bool:
        pairs = zip(values[::2], values[1::2], self.watched[::2], strict=True)
        return any(self._look_different(a, b, node.array.dtype) for a, b, node in pairs)

    def _look_different(self, a: Array, b: Array, dtype: DType) -> bool:
        where = _differing(a, b, dtype, self.budget.floats)
        return bool(where.any() and (self._nothing_is_open or (where & _gross(a, b, dtype, self._epsilon)).any()))

    def _beyond_noise(
        self, inputs: Inputs, output: int, values: tuple[Array, Array], where: Array, wary: bool
    ) -> Array:
        """The part of `where` that survives round after round of noise."""
        dtype = self.pair.before[output].array.dtype
        if self._nothing_is_open and self.rounds < 2:
            return where
        if self.rounds < 2 and (beyond_doubt := self._beyond_doubt(*values)) is not None:
            return where & beyond_doubt
        if self.rounds < 2 or (self.real and self.pair.work > _CHEAP):
            where = where & _gross(*values, dtype, self._epsilon)
            if not where.any():
                return where
        if self.rounds < 2:
            return where & self._beyond_nudging(inputs, output, *values)
        sides = (self.pair.before[output], self.pair.after[output])
        noise = self._noises[wary]
        noise.rng = np.random.default_rng(0)
        for round_number in range(self.rounds):
            self.work_done += _RUNS_PER_ROUND * self.pair.work
            try:
                a, b = noise.run(inputs, sides)
            except (UnstableError, UndefinedError):
                return np.zeros_like(where)
            if a.is_calm and b.is_calm:
                return where
            count, where = where.sum(), where & _apart(a, b, dtype)
            settled = round_number > 0 and where.sum() > max(_MANY, 0.9 * count)
            if settled or not where.any():
                return where
        # Among very many elements some escape the noise by luck, but most of those are caught in each round.
        return where & (2 * where.sum() > count)  # pyright: ignore[reportPossiblyUnboundVariable]

    def _beyond_doubt(self, a: Array, b: Array) -> Array | None:
        """Some differing places, if most of a large, well-scaled result is off by far more than rounding gives.

        What cancellation leaves over is small, a close call changes few elements, and chaos needs a loop.
        """
        if a.dtype.kind != "f" or a.size < _SAMPLE or any(node.op == "while" for node in self.pair.every_node):
            return None
        sample = slice(None, None, a.size // _SAMPLE | 1)
        ours, theirs = widest(a.flat[sample]), widest(b.flat[sample])
        typical = np.median(np.abs(ours))
        far = np.abs(ours - theirs) > _BEYOND_DOUBT * self._epsilon * (np.abs(ours) + typical)
        if not (1 / 16 < typical < 1024 and far.mean() > 1 / 2):
            return None
        places = np.zeros(a.shape, bool)
        places.flat[sample] = far
        return places

    def _beyond_nudging(self, inputs: Inputs, output: int, a: Array, b: Array) -> Array:
        """For a pair too large for lanes: where the gap dwarfs what nudging the inputs does anywhere in `before`."""
        if any(depends_on_order(node) and not _has_several_results(node) for node in self.pair.every_node):
            return np.asarray(False)
        self.work_done += self.pair.work
        [nudged] = self.pair.values_of(
            [self.pair.before[output]], _nudged(self.pair, inputs, self._epsilon), self.budget
        )
        return _gaps(a, b) > 2 * MARGIN * _gaps(a, nudged).max()

    @cached_property
    def _epsilon(self) -> float:
        return max((format_of(dtype).epsilon for dtype in self.float_types), default=0.0)

    @cached_property
    def _nothing_is_open(self) -> bool:
        """Whether the float model leaves no result open, so that any difference counts."""
        nodes = [x for x in self.pair.every_node if any(shape.dtype.is_inexact for shape in leaves(x.shape))]
        rounding = LIBRARY_FUNCTIONS | {"dot", "convolution"} | (ROUNDED if self.real else set[str]())
        is_open = any(node.op in rounding or may_round(node) for node in nodes)
        return not is_open and not any(map(depends_on_order, self.pair.every_node))


def _has_several_results(node: Node) -> bool:
    """Such a reduce is an argmax or its like, which does not depend on the order."""
    return len(node.operands) > 2


def _differing(a: Array, b: Array, dtype: DType, floats: Floats) -> Array:
    if floats == "real" and dtype.is_inexact:
        return np.asarray((a != b) & np.isfinite(a) & np.isfinite(b))
    return np.asarray(~identical(a, b))


def _gross(a: Array, b: Array, dtype: DType, epsilon: float) -> Array:
    """Where the gap is large beside both the element and a typical one, since a small element may be a residue."""
    if not dtype.is_inexact:
        return np.asarray(True)
    size = np.nan_to_num(np.abs(a if a.itemsize >= 4 else widest(a)), nan=0, posinf=0)
    typical = np.median(size.flat[:: a.size // 1000 | 1])
    return _gaps(a, b) > min(_GROSS * epsilon, 1 / 16) * (size + typical)


def _gaps(a: Array, b: Array) -> Array:
    """`distance`, without its copies where nothing needs them."""
    if a.dtype in (np.float32, np.float64) and np.isfinite(gaps := np.abs(a - b)).all():
        return gaps
    return distance(a, b)


def _apart(a: Lanes, b: Lanes, dtype: DType) -> Array:
    steady = a.steady(dtype) & b.steady(dtype)
    if not dtype.is_inexact:
        return steady
    return steady | (distance(a.plain, b.plain) > MARGIN * (a.spread() + b.spread()))


def _nudged(pair: Pair, inputs: Inputs, epsilon: float) -> list[Array]:
    """Each float moved by a unit or two in the last place of the coarsest type, which changes every rounding."""
    pattern = 1 + epsilon * np.random.default_rng(0).choice([-2, -1, 1, 2], 10_007)
    return [
        (widest(x) * np.resize(pattern, x.shape)).astype(x.dtype) if node.array.dtype.is_inexact else x
        for node, x in zip(pair.parameters, inputs, strict=True)
    ]
