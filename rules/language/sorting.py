"""Sorts, and reductions with several results."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...ir.errors import InputError
from ...ir.graph import Node
from ...ir.ops import make, parameter
from ...ir.shapes import Shape, leaves
from .functions import written_computation
from .ints import AxesLike, IntsLike, locate, one_number
from .movement import one_axis
from .tensors import Tensor, TensorLike, pattern_op, scalar


def _scalars_like(operands: Sequence[Tensor]) -> tuple[Node, ...]:
    return tuple([parameter(number, Shape(x.node.array.dtype)) for number, x in enumerate(operands)])


def _result(node: Node, number: int) -> Tensor:
    count = len(list(leaves(node.shape)))
    if not 0 <= number < count:
        raise InputError(f"this {node.op} has no result {number}: it has {count}, numbered from 0")
    return Tensor(node if isinstance(node.shape, Shape) else make("get-tuple-element", node, index=number))


@pattern_op
def sort(operands: Tensor | Sequence[Tensor], axis: AxesLike, less: Callable[..., Tensor], result: int = 0) -> Tensor:
    """One result of a stable sort. `less` takes the two items of the first operand, then of the next."""
    if not callable(less):
        raise InputError(f"a comparator is a function, such as `lambda a, b: a < b`, and not {less!r}")
    tensors = [operands] if isinstance(operands, Tensor) else operands
    parameters = _scalars_like([x for x in tensors for _ in range(2)])
    comparator = written_computation(parameters, less(*map(Tensor, parameters)).node)
    dimension = one_axis(tensors[0].dims, axis)
    node = make("sort", *[x.node for x in tensors], dimension=dimension, comparator=comparator, stable=True)
    return _result(node, result)


@pattern_op
def top_k(x: Tensor, k: IntsLike, result: int = 0) -> Tensor:
    """The `k` greatest elements along the last axis; as result 1, their places."""
    return _result(make("topk", x.node, k=one_number(k)), result)


@pattern_op
def reduce_together(
    operands: Sequence[Tensor],
    f: Callable[..., Sequence[Tensor]],
    inits: Sequence[TensorLike],
    axes: AxesLike,
    result: int = 0,
) -> Tensor:
    """One result of a variadic reduce. `f` takes each accumulator, then each element."""
    parameters = _scalars_like([*operands, *operands])
    reducer = written_computation(parameters, make("tuple", *[part.node for part in f(*map(Tensor, parameters))]))
    starts = [scalar(init, x.node.array.dtype) for x, init in zip(operands, inits, strict=True)]
    dimensions = locate(operands[0].dims, axes)
    return _result(make("reduce", *[x.node for x in operands], *starts, dimensions=dimensions, reducer=reducer), result)
