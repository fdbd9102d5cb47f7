"""Random shapes, values, operands and scalar computations, from which nodes are built."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from ...ir import dtypes
from ...ir.dtypes import DType
from ...ir.graph import Computation, Node
from ...ir.ops import binary_computation, constant, make, parameter
from ...ir.ops.monoids import identities
from ...ir.ops.reductions import Window
from ...ir.shapes import Shape
from ..arrays import random_array

COMMON_TYPES = (dtypes.f32, dtypes.f32, dtypes.s32, dtypes.s32, dtypes.pred, dtypes.u8, dtypes.s8, dtypes.u32)
INDEX_TYPES = (dtypes.s32, dtypes.s32, dtypes.s32, dtypes.u32, dtypes.s64, dtypes.u64, dtypes.s16, dtypes.u16)
ORDERED = frozenset({"pred", "signed", "unsigned", "float"})
ANY = ORDERED | {"complex"}
NUMBERS = ANY - {"pred"}
MAX_RANK = 4


@dataclass
class Draw:
    """The choices that go into one node. Operands come from `pool` where something there fits."""

    rng: Random
    pool: Sequence[Node]
    new_parameter: Callable[[Shape], Node]
    types: Sequence[DType] = COMMON_TYPES

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def size(self) -> int:
        return 0 if self.chance(0.03) else self.rng.choice((1, 2, 2, 3, 3, 4))

    def sizes(self, count: int) -> tuple[int, ...]:
        return tuple([self.size() for _ in range(count)])

    def part_of(self, size: int) -> int:
        """At most `size`, and seldom 0."""
        return self.rng.randint(0 if self.chance(0.1) else min(size, 1), size)

    def each(self, count: int, *choices: Any) -> tuple[Any, ...]:
        return tuple(self.rng.choices(choices, k=count))

    def axes(self, rank: int, count: int | None = None) -> tuple[int, ...]:
        """Different axes, in any order."""
        return tuple(self.rng.sample(range(rank), self.rng.randint(0, rank) if count is None else count))

    def dtype(self, kinds: Collection[str] = ANY, accept: Callable[[DType], bool] = lambda _: True) -> DType:
        for choices in (self.types, dtypes.DTYPES.values()):
            if fitting := [dtype for dtype in choices if dtype.kinds.issubset(kinds) and accept(dtype)]:
                return self.rng.choice(fitting)
        raise ValueError(f"no element type of the kinds {sorted(kinds)} is accepted")

    def _from_pool(self, fits: Callable[[Shape], bool]) -> Node | None:
        """Later nodes are likelier, so that chains form."""
        found = [node for node in self.pool if isinstance(node.shape, Shape) and fits(node.shape)]
        return found[-1 - min(int(self.rng.expovariate(0.9)), len(found) - 1)] if found else None

    def tensor(
        self, kinds: Collection[str] = ANY, min_rank: int = 0, accept: Callable[[DType], bool] = lambda _: True
    ) -> Node:
        """An operand of any shape."""
        found = self._from_pool(
            lambda shape: (
                shape.dtype.kinds.issubset(kinds) and min_rank <= shape.rank <= MAX_RANK and accept(shape.dtype)
            )
        )
        rank = max(min_rank, self.rng.choice((0, 1, 1, 2, 2, 2, 3, 3)))
        return found or self.new_parameter(Shape(self.dtype(kinds, accept), self.sizes(rank)))

    def operand(self, dtype: DType, dims: Sequence[int] = ()) -> Node:
        """An operand of this very shape."""
        shape = Shape(dtype, tuple(dims))
        if self.chance(0.2):
            return self.constant(shape)
        found = self._from_pool(lambda other: other[:2] == shape[:2]) if self.chance(0.7) else None
        return found or self.new_parameter(shape)

    def like(self, node: Node) -> Node:
        return self.operand(node.array.dtype, node.array.dims)

    def constant(self, shape: Shape) -> Node:
        drawn = Shape(shape.dtype) if self.chance(0.4) else shape
        return constant(np.broadcast_to(random_array(self.rng, drawn, 0.15, exact=True), shape.dims))

    def window(self, rank: int, dilates: bool = True) -> Window:
        dilations = (1, 1, 1, 2, 3) if dilates else (1,)
        low, high = (self.each(rank, 0, 0, 0, 1, 1, 2, -1) for _ in range(2))
        sizes, strides = self.each(rank, 1, 1, 2, 2, 3), self.each(rank, 1, 1, 1, 2, 3)
        return Window(sizes, strides, low, high, self.each(rank, *dilations), self.each(rank, *dilations))

    def reducer(self, types: Sequence[DType]) -> tuple[Computation, list[Node]]:
        """An associative and commutative reducer, and its identities. With these, XLA leaves only rounding open."""
        ops = [self.rng.choice(_reducing_ops(dtype)) for dtype in types]
        inits = [constant(identities(dtype)[op], dtype) for op, dtype in zip(ops, types, strict=True)]
        if len(types) == 1:
            return binary_computation(ops[0], types[0]), inits
        scalars = scalar_parameters([*types, *types])
        results = [make(op, old, new) for op, old, new in zip(ops, scalars, scalars[len(types) :], strict=False)]
        return Computation(scalars, make("tuple", *results)), inits

    def comparator(self, types: Sequence[DType]) -> Computation:
        """A strict weak order on the first operand, with ties perhaps broken by the second."""
        scalars = scalar_parameters([dtype for dtype in types for _ in range(2)])

        def compare(first: int, direction: str) -> Node:
            a, b = scalars[first : first + 2]
            return make("compare", a, b, direction=direction, total_order=a.array.dtype.is_float)

        root = compare(0, self.rng.choice(("LT", "GT")))
        if len(types) > 1 and self.chance(0.5):
            root = make("select", compare(0, "EQ"), compare(2, self.rng.choice(("LT", "GT"))), root)
        return Computation(scalars, root)


def scalar_parameters(types: Sequence[DType]) -> tuple[Node, ...]:
    return tuple([parameter(number, Shape(dtype)) for number, dtype in enumerate(types)])


def _reducing_ops(dtype: DType) -> list[str]:
    """Complex products are left out, since backends differ on their infinities."""
    return ["add"] if dtype.is_complex else list(identities(dtype))
