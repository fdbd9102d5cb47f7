"""Shapes and layouts."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .dtypes import DType
from .errors import InputError

MAX_RANK = 64
MAX_ELEMENTS = (1 << 63) - 1
_AT_MOST_A_MEMORY_SPACE = re.compile(r"(?:S\(\d+\))?")


class Layout(NamedTuple):
    """How an array lies in memory. A row-major array has the layout `None`."""

    major_to_minor: tuple[Any, ...]
    """The reverse of the order in HLO text."""
    details: str = ""
    """Whatever follows the colon in HLO text: tiles, memory space, element size."""
    sparse_capacity: int | None = None
    padded_dims: tuple[int, ...] = ()


class Shape(NamedTuple):
    """An array type. A size is an int, a term, or a vector term for a whole group of axes."""

    dtype: DType
    dims: tuple[Any, ...] = ()
    layout: Layout | None = None

    @property
    def rank(self) -> int:
        return len(self.dims)

    @property
    def major_to_minor(self) -> tuple[Any, ...]:
        return self.layout.major_to_minor if self.layout else tuple(range(self.rank))

    @property
    def is_packed(self) -> bool:
        """Whether its buffer holds just its elements, in some order of the axes: no tiles, padding or sparsity."""
        if self.layout is None:
            return True
        is_dense = self.layout.sparse_capacity is None and not self.layout.padded_dims
        return is_dense and _AT_MOST_A_MEMORY_SPACE.fullmatch(self.layout.details) is not None

    def with_layout(self, layout: Layout | None) -> Shape:
        row_major = layout is None or layout == Layout(tuple(range(self.rank)))
        return Shape(self.dtype, self.dims, None if row_major else layout)

    def __str__(self) -> str:
        return f"{self.dtype}[{','.join(map(str, self.dims))}]"


class TupleShape(NamedTuple):
    elements: tuple[Shape | TupleShape, ...]

    def __str__(self) -> str:
        return f"({', '.join(map(str, self.elements))})"


AnyShape = Shape | TupleShape


def require_representable(dims: Sequence[int | None], text: str) -> None:
    """Refuses the sizes of a type in `text` that XLA and NumPy could not hold, even with an axis of size 0."""
    if len(dims) > MAX_RANK or math.prod(filter(None, dims)) > MAX_ELEMENTS:
        raise InputError(f"{text} is too large: the limits are {MAX_RANK} axes and 2^63 - 1 elements")


def leaves(shape: AnyShape) -> Iterator[Shape]:
    """The arrays of a shape, with tuples flattened."""
    if isinstance(shape, Shape):
        yield shape
    else:
        for element in shape.elements:
            yield from leaves(element)


def without_layout(shape: AnyShape) -> AnyShape:
    if isinstance(shape, Shape):
        return shape if shape.layout is None else Shape(shape.dtype, shape.dims)
    return TupleShape(tuple(map(without_layout, shape.elements)))
