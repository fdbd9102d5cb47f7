"""Running a pair with its uncertain results disturbed, to see which differences survive.

Each value has three lanes: the executor's own, one in which every uncertain result is pushed by a
random multiple of its error, and one in which it is pushed as far the other way. So whatever
threshold a rounding error could have crossed, one of the lanes crosses it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ....ir.dtypes import DType
from ....ir.executor.table import Array
from ....ir.floats import identical, widest
from ....ir.graph import Computation, Node, topological
from ....ir.ops.elementwise import ELEMENTWISE, LIBRARY_FUNCTIONS
from ....ir.ops.families import CALLS
from ....ir.shapes import Shape, leaves
from ...arrays import Inputs, format_of
from ...engine.nans import KEEPS_NAN_BITS
from ...settings import Budget
from ..pair import Pair, apply, constant_nodes, results_of
from .numbers import MARGIN, distance, is_subnormal, lowest_bit
from .rounding import (
    FOLDS,
    ROUNDED,
    fold_error,
    is_sum,
    last_place,
    may_round,
    rounding_error,
    rounds_inside,
    summation_error,
)

_COMPOSITE_ON_COMPLEX = frozenset({"multiply", "divide", "sqrt", "abs", "sign"})
_KEEPS_NAN_BITS = KEEPS_NAN_BITS | {"select"}
_NARROW_PRECISION = 12
"""Types with fewer significant bits have no room for pushes of many sizes."""


class UnstableError(Exception):
    """The noise changed which way the program went."""


class Lanes(NamedTuple):
    plain: Any
    up: Any
    down: Any

    @staticmethod
    def of(value: Any) -> Lanes:
        return Lanes(value, value, value)

    @property
    def is_calm(self) -> bool:
        return self.up is self.plain and self.down is self.plain

    def spread(self) -> Array:
        return np.maximum(distance(self.plain, self.up), distance(self.plain, self.down))

    def steady(self) -> Array:
        return identical(self.plain, self.up) & identical(self.plain, self.down)


class Noise:
    """Disturbs what the float model leaves open."""

    def __init__(self, pair: Pair, budget: Budget) -> None:
        self.pair, self.budget = pair, budget
        self.real = budget.floats == "real"
        self.constant = constant_nodes(topological(pair.every_node))
        self.constants_may_be_rounded = self.real and not all(map(_is_round_number, pair.every_node))
        self.sees_nan_bits = any(map(_sees_nan_bits, pair.every_node))
        self.wary = False
        self._rng: np.random.Generator | None = None

    def restart(self, wary: bool) -> None:
        """The same inputs then get the same noise. `wary` noise also disturbs what backends do their own way."""
        self.wary, self._rng = wary, None

    @property
    def rng(self) -> np.random.Generator:
        """Made on use, since importing NumPy's generators takes longer than most refutations."""
        self._rng = self._rng or np.random.default_rng(0)
        return self._rng

    def run(self, inputs: Inputs, outputs: Sequence[Node]) -> list[Lanes]:
        parameters = self.pair.parameters
        lanes = [self._flushed(Lanes.of(array), node.array) for node, array in zip(parameters, inputs, strict=True)]
        return results_of(outputs, dict(zip(parameters, lanes, strict=True)), self._step, self.budget)

    def _call(self, body: Computation, arguments: Sequence[Lanes]) -> Lanes:
        return results_of([body.root], dict(zip(body.parameters, arguments, strict=True)), self._step, self.budget)[0]

    def _step(self, node: Node, operands: list[Lanes]) -> Lanes:
        if node.op in CALLS:
            return self._call(node.attrs["body"], operands)
        if node.op == "conditional":
            choice, branches = _decided(operands[0]), node.attrs["branches"]
            taken = int(not choice) if node.operands[0].array.dtype.is_pred else choice
            taken = taken if 0 <= taken < len(branches) else len(branches) - 1
            return self._call(branches[taken], [operands[1 + taken]])
        if node.op == "while":
            [state] = operands
            for _ in range(self.pair.iterations):
                if not _decided(self._call(node.attrs["condition"], [state])):
                    return state
                state = self._call(node.attrs["body"], [state])
            raise UnstableError
        result = self.disturbed(node, operands, _evaluated(node, operands))
        return _with_other_nans(result) if self.sees_nan_bits and _computes_floats(node) else result

    def disturbed(self, node: Node, operands: list[Lanes], result: Lanes) -> Lanes:
        if not isinstance(node.shape, Shape):
            return self._disturbed_tuple(node, operands, result)
        dtype = node.shape.dtype
        if not dtype.is_inexact:
            return _with_close_calls_reversed(node, operands, result, self.real)
        error = self.uncertainty(node, [lanes.plain for lanes in operands], result.plain)
        if error is None:
            return result
        if self.real and node.op in ("add", "subtract", "convert"):
            error = np.maximum(error, np.where(_swallows_noise(operands, result), last_place(result.plain, node), 0))
        result = self._pushed(result, error, dtype)
        if self.real or (self.wary and (is_sum(node) or node.op in ("minimum", "maximum"))):
            result = self._with_either_sign(result, result.plain == 0)
        return self._flushed(result, node.shape)

    def _disturbed_tuple(self, node: Node, operands: list[Lanes], result: Lanes) -> Lanes:
        if not may_round(node):
            return result
        parts = [Lanes(*part) for part in zip(*result, strict=True)]
        for k, shape in enumerate(leaves(node.shape)):
            if shape.dtype.is_inexact:
                error = fold_error(node, [x.plain for x in operands], parts[k].plain, shape.dtype)
                parts[k] = self._pushed(parts[k], error, shape.dtype)
        return Lanes(*zip(*parts, strict=True))

    def uncertainty(self, node: Node, operands: Sequence[Array], result: Array) -> Array | None:
        """How uncertain each element is; None for an op that only moves or picks elements."""
        dtype = node.array.dtype
        if is_sum(node):
            error = summation_error(node, operands, result, rounds_products=self.real)
            if self.wary and node.op == "convolution" and not np.isfinite(widest(operands[1])).all():
                return error + np.inf  # backends multiply the padding too
            return error
        if node.op in FOLDS or (node.op == "map" and self.real):
            if not rounds_inside(node):
                return None
            error = fold_error(node, operands, result, dtype)
            # From a start that is not finite, it takes no overflow, and so no order, to end that way.
            starts_finite = node.op not in ("reduce", "reduce-window") or np.isfinite(widest(operands[-1]))
            return error if self.real or starts_finite else np.where(np.isfinite(error), error, 0.0)
        approximated = node.op in LIBRARY_FUNCTIONS or (
            node.op in _COMPOSITE_ON_COMPLEX and operands[0].dtype.kind == "c"
        )
        if self.real and (approximated or node.op in ROUNDED):
            return rounding_error(node, operands, result) + self._folded_constant_error(node, operands)
        # A compiler folds constants with its own library.
        if approximated and (self.wary or node in self.constant):
            return np.where(np.isfinite(widest(result)) & (result != 0), last_place(result, node), 0.0)
        return np.zeros(()) if approximated or node.op in ROUNDED or node.op in ("minimum", "maximum") else None

    def _folded_constant_error(self, node: Node, operands: Sequence[Array]) -> Array | float:
        """A constant may be a rounded sum, and an exact cancellation would lay its error bare."""
        if not self.constants_may_be_rounded or node.op not in ("add", "subtract"):
            return 0.0
        errors = [last_place(x, node) for x, at in zip(operands, node.operands, strict=True) if at in self.constant]
        return sum(np.where(np.isfinite(error), error, 0.0) for error in errors)

    def _pushed(self, lanes: Lanes, error: Array, dtype: DType) -> Lanes:
        if not error.any():
            return lanes
        shape = lanes.plain.shape
        # Pushes of many sizes seldom cancel.
        least, most = (1, 2) if format_of(dtype).precision < _NARROW_PRECISION else (4, 32)
        push = (
            self.rng.uniform(least, most, shape)
            * error
            * self.rng.choice([-1, 1, -1j, 1j] if dtype.is_complex else [-1, 1], shape)
        )

        def moved(lane: Array, by: Array, meaningless: Array | float) -> Array:
            shifted = np.where(np.isinf(error), meaningless, widest(lane) + by)
            return np.where(error == 0, lane, shifted.astype(lane.dtype))

        stand_in = np.nan if self.real else np.where(np.isnan(widest(lanes.plain)), 1.0, np.nan)
        return Lanes(lanes.plain, moved(lanes.up, push, np.nan), moved(lanes.down, -push, stand_in))

    def _with_either_sign(self, lanes: Lanes, where: Array) -> Lanes:
        if not where.any():
            return lanes
        first = self.rng.random(where.shape) < 0.5
        up, down = np.where(where & first, -lanes.up, lanes.up), np.where(where & ~first, -lanes.down, lanes.down)
        return Lanes(lanes.plain, up, down)

    def _flushed(self, lanes: Lanes, shape: Shape) -> Lanes:
        """XLA's CPU backend reads and writes subnormals as zero."""
        if not self.wary or not shape.dtype.is_inexact or not is_subnormal(lanes.plain, shape.dtype).any():
            return lanes
        flushed = (widest(lanes.up) * ~is_subnormal(lanes.up, shape.dtype)).astype(lanes.up.dtype)
        return Lanes(lanes.plain, flushed, lanes.down)


def _evaluated(node: Node, operands: list[Lanes]) -> Lanes:
    plain = apply(node, [lanes.plain for lanes in operands])
    if all(lanes.is_calm for lanes in operands):
        return Lanes.of(plain)
    return Lanes(plain, apply(node, [x.up for x in operands]), apply(node, [x.down for x in operands]))


def _swallows_noise(operands: list[Lanes], result: Lanes) -> Array:
    """Where the result looks exact only because it is too coarse to show that an operand is not."""
    uncertain = [lanes.spread() > 0 for lanes in operands if not lanes.is_calm]
    if not uncertain:
        return np.asarray(False)
    return np.logical_or.reduce(uncertain) & result.steady() & np.isfinite(result.plain)


def _sees_nan_bits(node: Node) -> bool:
    reads_bits = node.op in ("bitcast-convert", "bitcast", "topk") or node.attrs.get("total_order", False)
    return reads_bits and node.operands[0].array.dtype.is_inexact


def _computes_floats(node: Node) -> bool:
    is_arithmetic = node.op in FOLDS or is_sum(node) or (node.op in ELEMENTWISE and node.op not in _KEEPS_NAN_BITS)
    return is_arithmetic and isinstance(node.shape, Shape) and node.shape.dtype.is_float


def _with_other_nans(lanes: Lanes) -> Lanes:
    """The sign and payload of a NaN that arithmetic gives are the backend's choice."""
    dtype = lanes.plain.dtype
    all_ones = np.frombuffer(b"\xff" * dtype.itemsize, dtype)[0]
    if not (np.isnan(lanes.plain).any() and np.isnan(all_ones)):
        return lanes
    up, down = np.where(np.isnan(lanes.up), all_ones, lanes.up), np.where(np.isnan(lanes.down), -all_ones, lanes.down)
    return Lanes(lanes.plain, up, down)


def _decided(lanes: Lanes) -> int:
    if not lanes.plain == lanes.up == lanes.down:
        raise UnstableError
    return int(lanes.plain)


def _is_round_number(node: Node) -> bool:
    """False for a float constant so long, large or small that it may come from, or lead to, a rounded result."""
    if node.op != "constant" or not node.array.dtype.is_inexact:
        return True
    values = widest(node.attrs["value"].array)
    values = np.concatenate([np.real(values).ravel(), np.imag(values).ravel()])
    limit = 2.0 ** (format_of(node.array.dtype).precision // 3)
    return bool((~np.isfinite(values) | ((np.abs(values) <= limit) & (lowest_bit(values) >= 1 / limit))).all())


def _with_close_calls_reversed(node: Node, operands: list[Lanes], result: Lanes, real: bool) -> Lanes:
    """Noise never lands on equality, so a test that is too close to call is made to fail in one lane."""
    if node.op not in ("compare", "convert", "is-finite") or not node.operands[0].array.dtype.is_inexact:
        return result
    spread = sum(lanes.spread() for lanes in operands)
    close = np.isinf(spread)
    if real:
        close = close | np.logical_or.reduce([np.isnan(widest(lanes.plain)) for lanes in operands])
    if node.op != "is-finite" and node.array.dtype.is_pred:
        other = operands[1].plain if node.op == "compare" else np.zeros(())
        close = close | ((spread > 0) & (distance(operands[0].plain, other) <= MARGIN * spread))
    if not close.any():
        return result
    return Lanes(result.plain, np.where(close, np.asarray(~result.plain), result.up), result.down)
