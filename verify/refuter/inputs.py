"""Inputs worth trying: plain ones first, then those at which programs tend to break."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ...ir.dtypes import DType
from ...ir.executor.limits import terms_per_element
from ...ir.executor.table import Array
from ...ir.graph import Node
from ...ir.ops.elementwise import ELEMENTWISE
from ...ir.ops.families import SUMS_OF_PRODUCTS
from ...ir.shapes import leaves
from ..arrays import as_elements, counting, format_of, special_values
from .excuses.numbers import is_subnormal
from .pair import Pair
from .work import SECOND

_PERIOD = 100_003
"""A large array repeats this many random values. It is prime, so that no two rows are alike."""
_MOVES = frozenset({"reshape", "transpose", "broadcast", "slice", "reverse", "convert", "bitcast", "copy"})
_FROM_EACH_CONSTANT = 8
_SMALL_PAIR = SECOND // 10
"""In a larger one, counting numbers overflow and a trial is too dear to spend on zeros."""


class Trials:
    """An endless, repeatable supply of inputs for one pair."""

    def __init__(self, pair: Pair, finite: bool, seed: int = 0, zeros_first: bool = False) -> None:
        """`zeros_first` is for a pair that is equal over the reals, where the sign of a zero is the likeliest fault."""
        self.pair, self.finite, self._seed, self._zeros_first = pair, finite, seed, zeros_first
        self._edges: dict[DType, Array] = {}

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self._seed)

    def __iter__(self) -> Iterator[list[Array]]:
        parameters, is_small = self.pair.parameters, self.pair.work < _SMALL_PAIR
        if is_small:
            yield self._counting()
        if not any(math.prod(node.array.dims) for node in parameters):
            return
        tries_zeros = is_small and not self.finite and any(x.array.dtype.is_float for x in parameters)
        # A sum is -0 only if all its terms are, which neither chance nor a solver over the reals arranges.
        zeros = [self._negative_zero] if tries_zeros else []
        plain = [self._typical, self._small, self._positive, self._edge, self._sparse]
        for style in [*zeros, *plain] if self._zeros_first else [*plain, *zeros]:
            yield [self._fill(node, style) for node in parameters]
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
            return as_elements(self.rng.choice([least, -least, 3 * least, form.tiny / 2, 1.0], count), dtype)

        return [self._fill(node, style) for node in self.pair.parameters]

    def _counting(self) -> list[Array]:
        """Indices count from 0, so that they are in range, sorted and, if they can be, all different."""
        arrays = counting([node.array for node in self.pair.parameters])
        for number, node in enumerate(self.pair.parameters):
            if node in self.extents:
                size = arrays[number].size
                places = np.arange(size) * min(self.extents[node], size) // max(size, 1)
                arrays[number] = as_elements(places, node.array.dtype).reshape(node.array.dims)
        return arrays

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
            if node.op in SUMS_OF_PRODUCTS:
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
            return as_elements(self.rng.integers(low, high, count), dtype)
        return self._with_parts(lambda: self.rng.normal(size=count) / math.sqrt(self._fan_in.get(node, 1)), dtype)

    def _negative_zero(self, node: Node, count: int) -> Array:
        return as_elements(np.full(count, -0.0), node.array.dtype)

    def _positive(self, node: Node, count: int) -> Array:
        if not node.array.dtype.is_inexact:
            return as_elements(self.rng.integers(1, self.extents.get(node, 16) + 2, count), node.array.dtype)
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
            return as_elements(self.rng.integers(-(2**63), 2**63, count) >> self.rng.integers(dtype.bits or 1), dtype)
        reach = math.log2(format_of(dtype).largest) * self.rng.choice([0.05, 0.2, 0.9])
        return self._with_parts(
            lambda: self.rng.normal(size=count) * 2 ** self.rng.uniform(-reach, reach, count), dtype
        )

    def _edge(self, node: Node, count: int) -> Array:
        dtype = node.array.dtype
        if node in self.extents and self.rng.random() < 0.6:
            return as_elements(self.rng.integers(-2, self.extents[node] + 3, count), dtype)
        if dtype.is_complex:
            parts = self.rng.choice(self._edges_of(dtype.part), 2 * count)
            return parts.view(dtype.numpy)
        return self.rng.choice(self._edges_of(dtype), count)

    def _uniform(self, node: Node, count: int) -> Array:
        """One special value, which `_fill` repeats."""
        return self._edge(node, 1)

    def _sprinkled(self, node: Node, count: int) -> Array:
        """Typical values, with one or two special ones among them."""
        return np.where(self.rng.random(count) * count < 1.5, self._edge(node, count), self._typical(node, count))

    @staticmethod
    def _with_parts(draw: Callable[[], Array], dtype: DType) -> Array:
        return as_elements(draw() + 1j * draw() if dtype.is_complex else draw(), dtype)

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
            special = special_values(dtype)
            near = [
                sign * x + step for x in self._landmarks for sign, step in ((1, 0), (1, 0), (1, 1), (1, -1), (-1, 0))
            ]
            values = as_elements(special * (1 + len(near) // len(special)) + near, dtype)
            if dtype.is_float:
                values = values[~is_subnormal(values, dtype) & (np.isfinite(values) | (not self.finite))]
            self._edges[dtype] = values
        return self._edges[dtype]


def _index_operands(node: Node) -> Sequence[Node]:
    if node.op == "scatter":
        return [node.operands[len(node.operands) // 2]]
    first = {"gather": 1, "dynamic-slice": 1, "tile": 1, "dynamic-update-slice": 2}.get(node.op)
    return node.operands[first:] if first else ()
