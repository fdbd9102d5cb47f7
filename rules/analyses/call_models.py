"""What library routines write, as index functions over flat buffers. They know no shapes, layouts or labels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...ir.ops import binary_computation
from ...ir.symbolic import values
from ...ir.symbolic.flat import Index, in_range
from ...ir.symbolic.integers import below, equal, floor_div, floor_mod
from ...ir.symbolic.logic import both
from ...ir.symbolic.term import Expr, Term, fresh

Load = Callable[[int, Expr], Expr]
"""The element at an offset in the buffer of the operand with this number."""


class Store(NamedTuple):
    """What one turn of a routine's loops writes to the result's buffer."""

    offset: Expr
    value: Expr


def _sum_of_products(over: Sequence[Term], extents: Index, guard: Expr, a: Expr, b: Expr) -> Expr:
    dtype = values.dtype_of(a)
    product, zero = values.apply(values.Operation("multiply"), dtype, a, b), values.number(0, dtype)
    return values.Fold(binary_computation("add", dtype), tuple(over), extents, guard, (zero,), (product,)).close()


class Matrix(NamedTuple):
    """A column-major argument of GEMM."""

    operand: int
    transposed: bool
    leading: Expr
    """The distance from one stored column to the next."""

    def element(self, load: Load, row: Expr, column: Expr) -> Expr:
        return load(self.operand, column + row * self.leading if self.transposed else row + column * self.leading)

    def has_room(self, rows: Expr, columns: Expr) -> Expr:
        return self.leading >= (columns if self.transposed else rows)


class Gemm(NamedTuple):
    """BLAS's `C = op(A) op(B)`, where `op(A)` is m by k and `op(B)` is k by n."""

    m: Expr
    n: Expr
    k: Expr
    a: Matrix
    b: Matrix
    leading: Expr
    """Of C."""

    @property
    def loops(self) -> Index:
        """The extents of the loops over the result, outermost first."""
        return self.n, self.m

    @property
    def accepted(self) -> Expr:
        """What the routine demands of its arguments."""
        leading = (self.a.leading, self.b.leading, self.leading)
        room = both(self.a.has_room(self.m, self.k), self.b.has_room(self.k, self.n), self.leading >= self.m)
        return both(room, *[distance >= 1 for distance in leading])

    def store(self, load: Load, turn: Index) -> Store:
        (column, row), step = turn, fresh()
        factors = self.a.element(load, row, step), self.b.element(load, step, column)
        return Store(row + column * self.leading, _sum_of_products([step], (self.k,), True, *factors))


def _offset(index: Index, sizes: Index) -> Expr:
    return ((index[0] * sizes[1] + index[1]) * sizes[2] + index[2]) * sizes[3] + index[3]


class Conv2D(NamedTuple):
    """A convolution of dense row-major buffers. Each pair is for the rows, then the columns."""

    image: Index
    """Batch, rows, columns, channels."""
    kernel: Index
    """Rows, columns, channels, filters."""
    result: Index
    """Batch, rows, columns, filters."""
    stride: Index
    pad_before: Index
    image_dilation: Index
    kernel_dilation: Index

    @property
    def loops(self) -> Index:
        return self.result

    @property
    def accepted(self) -> Expr:
        agree = equal(self.image[0], self.result[0]), equal(self.image[3], self.kernel[2])
        return both(*agree, equal(self.kernel[3], self.result[3]), in_range([0] * 8, (*self.image, *self.kernel)))

    def store(self, load: Load, turn: Index) -> Store:
        """A tap that falls on padding or on a hole adds nothing."""
        batch, *position, filter = turn
        channel, *tap = over = fresh(), fresh(), fresh()
        source, hits = list[Expr](), list[Expr]()
        for axis in range(2):
            at = position[axis] * self.stride[axis] + tap[axis] * self.kernel_dilation[axis] - self.pad_before[axis]
            source.append(floor_div(at, self.image_dilation[axis]))
            hits += [below(source[axis], self.image[1 + axis]), equal(floor_mod(at, self.image_dilation[axis]), 0)]
        pixel = load(0, _offset((batch, *source, channel), self.image))
        weight = load(1, _offset((*tap, channel, filter), self.kernel))
        total = _sum_of_products(over, (self.kernel[2], *self.kernel[:2]), both(*hits), pixel, weight)
        return Store(_offset(turn, self.result), total)
