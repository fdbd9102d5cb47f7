"""Random constants and elementwise ops."""

from __future__ import annotations

from functools import partial

from ....ir.dtypes import f32, f64, pred
from ....ir.graph import Node
from ....ir.ops import make
from ....ir.ops.elementwise import BINARY, DIRECTIONS, UNARY
from ....ir.shapes import Shape
from ..operands import ANY, NUMBERS, ORDERED, Draw
from .table import MAKERS, maker


def _arithmetic(op: str, draw: Draw) -> Node:
    if op in UNARY:
        return make(op, draw.tensor(UNARY[op]))
    x = draw.tensor(BINARY[op], accept=lambda dtype: op != "complex" or dtype in (f32, f64))
    return make(op, *draw.rng.sample([x, draw.like(x)], 2))


MAKERS.update({op: partial(_arithmetic, op) for op in (*UNARY, *BINARY)})


@maker
def _constant(draw: Draw) -> Node:
    return draw.constant(Shape(draw.dtype(), draw.sizes(draw.rng.randint(0, 3))))


@maker
def _iota(draw: Draw) -> Node:
    dims = draw.sizes(draw.rng.randint(1, 3))
    return make("iota", dtype=draw.dtype(NUMBERS), dims=dims, dimension=draw.rng.randrange(len(dims)))


@maker
def _compare(draw: Draw) -> Node:
    x = draw.tensor()
    direction = draw.rng.choice(DIRECTIONS[:2] if x.array.dtype.is_complex else DIRECTIONS)
    total_order = x.array.dtype.is_float and draw.chance(0.25)
    return make("compare", x, draw.like(x), direction=direction, total_order=total_order)


@maker
def _select(draw: Draw) -> Node:
    x = draw.tensor()
    return make("select", draw.operand(pred, x.array.dims), *draw.rng.sample([x, draw.like(x)], 2))


@maker
def _clamp(draw: Draw) -> Node:
    x = draw.tensor(ORDERED)
    return make("clamp", draw.like(x), x, draw.like(x))


@maker
def _convert(draw: Draw) -> Node:
    x = draw.tensor()
    return make("convert", x, dtype=draw.dtype(NUMBERS if x.array.dtype.is_complex else ANY))


@maker
def _reduce_precision(draw: Draw) -> Node:
    exponent, mantissa = draw.rng.choice((2, 4, 5, 8, 11)), draw.rng.choice((0, 1, 3, 7, 10, 23, 52))
    return make("reduce-precision", draw.tensor({"float"}), exponent_bits=exponent, mantissa_bits=mantissa)


@maker
def _bitcast_convert(draw: Draw) -> Node:
    kinds = ORDERED - {"pred"}
    x = draw.tensor(kinds)
    old = x.array.dtype.bits
    dtype = draw.dtype(kinds, lambda new: old % new.bits == 0 or x.array.dims[-1:] == (new.bits / old,))
    return make("bitcast-convert", x, dtype=dtype)
