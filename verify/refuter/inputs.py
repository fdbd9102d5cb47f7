"""Inputs worth trying: plain ones first, then those at which programs tend to break."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ...ir.dtypes import DType
from ...ir.graph import Node
from ...ir.ops.elementwise import ELEMENTWISE
from ...ir.shapes import Shape, leaves
from .numbers import format_of, is_subnormal
from .pair import SECOND, Array, Pair, terms_per_element

_PERIOD = 100_003
"""A large array repeats this many random values. It is prime, so that no two rows are alike."""
_MOVES = frozenset({"reshape", "transpose", "broadcast", "slice", "reverse", "convert", "bitcast", "copy"})
_FROM_EACH_CONSTANT = 8


def cast(numbers: Any, dtype: DType) -> Array:
    """Numbers as elements: integers wrap, and a pred is the lowest bit."""
    if dtype.is_inexact:
        with np.errstate(all="ignore"):
            return np.asarray(numbers, np.complex128 if dtype.is_complex else np.float64).astype(dtype.numpy)
    if not isinstance(numbers, np.ndarray):
        numbers = np.array([int(number) % 2**64 for number in numbers], np.uint64)
    wide = numbers.astype(np.int64)
    return np.asarray(wide & 1 if dtype.bits <= 1 else wide).astype(dtype.numpy)


def counting(shapes: Sequence[Shape]) -> list[Array]:
    """1, 2, 3, ... running on from one array to the next."""
    arrays: list[Array] = []
    start = 1
    for shape in shapes:
        size = math.prod(shape.dims)
        numbers = np.arange(start, start + size).reshape(shape.dims)
        if shape.dtype.is_inexact:
            form = format_of(shape.dtype)
            numbers = (numbers - 1) % int(min(2**form.precision, form.largest)) + 1
        arrays.append(cast(np.asarray(numbers), shape.dtype))
        start += size
    return arrays


class Trials:
    """An endless, repeatable supply of inputs for one pair."""

    def __init__(self, pair: Pair, finite: bool) -> None:
        self.pair, self.finite = pair, finite
        self.rng = np.random.default_rng(0)
        self._edges: dict[DType, Array] = {}

    def __iter__(self) -> Iterator[list[Array]]:
        parameters = self.pair.parameters
        if self.pair.work < SECOND // 10:
            plain = counting([node.array for node in parameters])
            yield [np.zeros_like(x) if node in self.extents else x for node, x in zip(parameters, plain, strict=True)]
        if not any(math.prod(node.array.dims) for node in parameters):
            return
        yield self.typical()
        for style in (self._small, self._positive, self._edge, self._sparse):
            yield [self._fill(node, style) for node in parameters]
        if not self.finite and self.pair.work < SECOND // 10 and any(x.array.dtype.is_float for x in parameters):
            # A sum is -0 only if all its terms are, which neither chance nor a solver over the reals arranges.
            yield [self._fill(node, lambda x, count: cast(np.full(count, -0.0), x.array.dtype)) for node in parameters]
        styles = (self._typical, self._small, self._positive, self._sparse, self._any_bits, self._sprinkled)
        styles += (self._edge, self._uniform) * 2
        for turn in itertools.count():
            # Some faults need every operand to be of one kind, and some need a mixture.
            picks = self.rng.integers(len(styles), size=len(parameters) if turn % 2 else 1)
            yield [self._fill(node, styles[pick]) for node, pick in zip(parameters, itertools.cycle(picks))]

    def typical(self) -> list[Array]:
        """Indices in range, and floats scaled as those of a trained network."""
        return [self._fill(node, self._typical) for node in self.pair.parameters]

    def subnormal(self) -> list[Array]:
        """Inputs with subnormals, which are the last resort: many backends flush them."""

        def style(node: Node, count: int) -> Array:
            dtype = node.array.dtype
            if not dtype.is_inexact:
                return self._small(node, count)
            form = format_of(dtype)
            least = form.tiny * form.epsilon
            return cast(self.rng.choice([least, -least, 3 * least, form.tiny / 2, 1.0], count), dtype)

        return [self._fill(node, style) for node in self.pair.parameters]

    def _fill(self, node: Node, style: Callable[[Node, int], Array]) -> Array:
        dims = node.array.dims
        return np.resize(style(node, min(math.prod(dims), _PERIOD)), dims)

    @cached_property
    def extents(self) -> dict[Node, int]:
        """For each node that an index is computed from, the size of the largest axis that it may point into."""
        extents: dict[Node, int] = {}
        for node in reversed(self.pair.nodes):
            if indices := _index_operands(node):
                dims = node.operands[0].array.dims
                size = max((dims[axis] for axis in node.attrs.get("index_map", range(len(dims)))), default=1)
                extents.update({index: max(size, extents.get(index, 1)) for index in indices})
            if node in extents and (node.op in _MOVES or node.op in ELEMENTWISE or node.op == "concatenate"):
                extents.update({x: extents[node] for x in node.operands if x.array.dtype.is_integer})
        return extents

    @cached_property
    def _fan_in(self) -> dict[Node, int]:
        """For a weight, how many products are summed. Dividing by its root keeps a deep network in range."""
        fan_in: dict[Node, int] = {}
        for node in self.pair.nodes:
            if node.op in ("dot", "convolution"):
                for source in reversed(node.operands):
                    while source.op in _MOVES:
                        source = source.operands[0]
                    if source.op == "parameter":
                        fan_in[source] = max(terms_per_element(node), 1)
                        break
        return fan_in

    def _typical(self, node: Node, count: int) -> Array:
        dtype = node.array.dtype
        if not dtype.is_inexact:
            low, high = (0, self.extents[node]) if node in self.extents else (-100, 100)
            return cast(self.rng.integers(low, high, count), dtype)
        return self._with_parts(lambda: self.rng.normal(size=count) / math.sqrt(self._fan_in.get(node, 1)), dtype)

    def _positive(self, node: Node, count: int) -> Array:
        if not node.array.dtype.is_inexact:
            return cast(self.rng.integers(1, self.extents.get(node, 16) + 2, count), node.array.dtype)
        return self._with_parts(lambda: self.rng.uniform(0.1, 2, count) / self._fan_in.get(node, 1), node.array.dtype)

    def _small(self, node: Node, count: int) -> Array:
        return self._with_parts(lambda: self.rng.integers(-2, 4, count), node.array.dtype)

    def _sparse(self, node: Node, count: int) -> Array:
        """Mostly zeros, which leave a long sum exact even in a narrow type."""
        kept = self.rng.random(count) < max(2 / self._fan_in.get(node, 6), 0.002)
        return self._with_parts(lambda: self.rng.choice([1, 1, 2, -1, 3], count) * kept, node.array.dtype)

    def _any_bits(self, node: Node, count: int) -> Array:
        dtype = node.array.dtype
        if not dtype.is_inexact:
            return cast(self.rng.integers(-(2**63), 2**63, count) >> self.rng.integers(dtype.bits or 1), dtype)
        reach = math.log2(format_of(dtype).largest) * self.rng.choice([0.05, 0.2, 0.9])
        return self._with_parts(
            lambda: self.rng.normal(size=count) * 2 ** self.rng.uniform(-reach, reach, count), dtype
        )

    def _edge(self, node: Node, count: int) -> Array:
        dtype = node.array.dtype
        if node in self.extents and self.rng.random() < 0.6:
            return cast(self.rng.integers(-2, self.extents[node] + 3, count), dtype)
        if dtype.is_complex:
            parts = self.rng.choice(self._edges_of(dtype.part), 2 * count)
            return parts.view(dtype.numpy)
        return self.rng.choice(self._edges_of(dtype), count)

    def _uniform(self, node: Node, count: int) -> Array:
        return self._edge(node, 1)

    def _sprinkled(self, node: Node, count: int) -> Array:
        return np.where(self.rng.random(count) * count < 1.5, self._edge(node, count), self._typical(node, count))

    @staticmethod
    def _with_parts(draw: Callable[[], Array], dtype: DType) -> Array:
        return cast(draw() + 1j * draw() if dtype.is_complex else draw(), dtype)

    @cached_property
    def _landmarks(self) -> list[float]:
        """The programs' own constants and sizes."""
        found: dict[Any, None] = {}
        for node in self.pair.every_node:
            if node.op == "constant":
                values = node.attrs["value"].array.ravel()[:_FROM_EACH_CONSTANT]
                found.update(dict.fromkeys(number.real for number in values.tolist()))
            for shape in leaves(node.shape):
                found.update(dict.fromkeys(shape.dims))
        return [number for number in found if math.isfinite(number)]

    def _edges_of(self, dtype: DType) -> Array:
        """The type's special values, and about as many from around the landmarks."""
        if dtype not in self._edges:
            special = _special_values(dtype)
            near = [
                sign * x + step for x in self._landmarks for sign, step in ((1, 0), (1, 0), (1, 1), (1, -1), (-1, 0))
            ]
            values = cast(special * (1 + len(near) // len(special)) + near, dtype)
            if dtype.is_float:
                values = values[~is_subnormal(values, dtype) & (np.isfinite(values) | (not self.finite))]
            self._edges[dtype] = values
        return self._edges[dtype]


def _special_values(dtype: DType) -> list[float]:
    if not dtype.is_float:
        ends = [dtype.least, dtype.least, dtype.least + 1, dtype.greatest, dtype.greatest, dtype.greatest - 1]
        return [0, 0, 1, -1, 2, dtype.bits - 1, dtype.bits, dtype.greatest // 2 + 1, *ends]
    form = format_of(dtype)
    magnitudes = [0.0, 0.0, 1.0, 0.5, 2.5, math.inf, form.largest, form.tiny, 2.0**form.precision, 1 + form.epsilon]
    return [math.nan, math.nan, *magnitudes, *[-x for x in magnitudes]]


def _index_operands(node: Node) -> Sequence[Node]:
    if node.op == "scatter":
        return [node.operands[len(node.operands) // 2]]
    first = {"gather": 1, "dynamic-slice": 1, "tile": 1, "dynamic-update-slice": 2}.get(node.op)
    return node.operands[first:] if first else ()
