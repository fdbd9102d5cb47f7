"""Random tuples, calls and control flow."""

from __future__ import annotations

from ....ir.dtypes import pred, s32
from ....ir.graph import Computation, Node
from ....ir.ops import constant, make, parameter
from ....ir.ops.elementwise import BINARY
from ....ir.shapes import Shape, TupleShape
from ..operands import Draw, scalar_parameters
from .table import maker


@maker
def _tuple(draw: Draw) -> Node:
    return make("tuple", *[draw.tensor() for _ in range(draw.rng.randint(1, 3))])


@maker
def _get_tuple_element(draw: Draw) -> Node:
    x = _tuple(draw)
    return make("get-tuple-element", x, index=draw.rng.randrange(len(x.operands)))


@maker
def _opt_barrier(draw: Draw) -> Node:
    return make("opt-barrier", draw.tensor())


def _combined(draw: Draw, x: Node, y: Node) -> Node:
    ops = [op for op in ("add", "multiply", "subtract", "xor") if x.array.dtype.kinds <= BINARY[op]]
    return make(draw.rng.choice(ops), x, y)


def _body(draw: Draw, shape: Shape) -> Computation:
    """A function from a tensor to another of its shape."""
    x = parameter(0, shape)
    flipped = make("reverse", x, dimensions=draw.axes(shape.rank))
    return Computation((x,), _combined(draw, flipped, draw.constant(Shape(shape.dtype, shape.dims))))


@maker
def _map(draw: Draw) -> Node:
    x = draw.tensor()
    scalars = scalar_parameters([x.array.dtype] * 2)
    return make("map", x, draw.like(x), body=Computation(scalars, _combined(draw, *scalars)))


@maker
def _call(draw: Draw) -> Node:
    x = draw.tensor()
    return make("call", x, body=_body(draw, x.array))


@maker
def _fusion(draw: Draw) -> Node:
    x = draw.tensor()
    return make("fusion", x, body=_body(draw, x.array))


@maker
def _conditional(draw: Draw) -> Node:
    x, count = draw.tensor(), draw.rng.randint(1, 3)
    choice = draw.operand(pred if count == 2 and draw.chance(0.7) else s32)
    operands = [x, *(draw.like(x) for _ in range(count - 1))]
    return make("conditional", choice, *operands, branches=tuple([_body(draw, y.array) for y in operands]))


@maker
def _while(draw: Draw) -> Node:
    """A counted loop, so that it ends."""
    x = draw.tensor()
    state = parameter(0, TupleShape((Shape(s32), x.array)))
    counter, carried = (make("get-tuple-element", state, index=index) for index in range(2))
    condition = make("compare", counter, constant(draw.rng.randint(0, 3), s32), direction="LT")
    step = make("tuple", make("add", counter, constant(1, s32)), make("call", carried, body=_body(draw, x.array)))
    start = make("tuple", constant(0, s32), x)
    return make("while", start, condition=Computation((state,), condition), body=Computation((state,), step))
