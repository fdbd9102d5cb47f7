"""Elementwise ops by name, and scalars to use with them."""

from __future__ import annotations

from typing import Any

from ...ir.dtypes import DType
from ...ir.errors import InputError
from ...ir.ops import make
from ...ir.symbolic import integers, values
from ...ir.symbolic.logic import all_of, both
from ...ir.symbolic.term import Expr
from .functions import Elementwise, highest_of, lowest_of
from .ints import Condition, Ints, IntsLike, arithmetic, run_time_type, truths_of, zipped
from .sizes import exact
from .tensors import Tensor, TensorLike, alike, elementwise, pattern_op, scalar
from .types import concrete, element_type

Typed = Tensor | DType | str
"""An element type, its name, or a tensor that has it."""

add, multiply = Elementwise("add"), Elementwise("multiply")
exp, log, tanh = Elementwise("exponential"), Elementwise("log"), Elementwise("tanh")
sqrt, rsqrt = Elementwise("sqrt"), Elementwise("rsqrt")
real, imag, to_complex = Elementwise("real"), Elementwise("imag"), Elementwise("complex")


def _has_tensor(*operands: Any) -> bool:
    return any(isinstance(operand, Tensor) for operand in operands)


def minimum(a: Any, b: Any) -> Any:
    """Of tensors if either is one, and otherwise of sizes or offsets. So too `maximum` and `clamp`."""
    return elementwise("minimum", a, b) if _has_tensor(a, b) else arithmetic("minimum", integers.minimum, a, b)


def maximum(a: Any, b: Any) -> Any:
    return elementwise("maximum", a, b) if _has_tensor(a, b) else arithmetic("maximum", integers.maximum, a, b)


def clamp(low: Any, x: Any, high: Any) -> Any:
    return elementwise("clamp", low, x, high) if _has_tensor(low, x, high) else minimum(maximum(x, low), high)


@pattern_op
def select(choice: Tensor, then: TensorLike, otherwise: TensorLike) -> Tensor:
    branches = alike(then, otherwise, dims=choice.dims)
    return Tensor(make("select", *alike(choice, dims=branches[0].array.dims), *branches))


def type_of(like: Ints | Typed) -> DType:
    if isinstance(like, Ints) and (dtype := next(filter(None, map(run_time_type, like.terms)), None)):
        return dtype
    if isinstance(like, Ints):
        raise InputError(f"`{like}` is a size or an attribute, and has no element type")
    return like.node.array.dtype if isinstance(like, Tensor) else element_type(like)


@pattern_op
def convert(x: Tensor, to: Typed) -> Tensor:
    """`x` in another element type, or in that of another tensor."""
    return Tensor(make("convert", x.node, dtype=type_of(to)))


@pattern_op
def bitcast_convert(x: Tensor, to: Typed) -> Tensor:
    return Tensor(make("bitcast-convert", x.node, dtype=type_of(to)))


@pattern_op
def literal(value: float | Ints, like: Typed) -> Tensor:
    """A number or a size as a scalar of this element type, or of this tensor's."""
    return Tensor(scalar(value, type_of(like)))


def holds(condition: Condition) -> Tensor:
    """A condition on every axis, as a scalar of pred that is computed at run time."""
    return Tensor(make("scalar", value=values.from_truth(all_of(truths_of(condition)))))


@pattern_op
def lowest(like: Typed) -> Tensor:
    """Minus infinity, or the least integer."""
    return literal(lowest_of(concrete(type_of(like))), like)


@pattern_op
def highest(like: Typed) -> Tensor:
    """Infinity, or the greatest integer."""
    return literal(highest_of(concrete(type_of(like))), like)


def fits(numbers: IntsLike, like: Ints | Typed) -> Condition:
    """That the integer type of `like` holds these numbers."""
    dtype = type_of(like)

    def is_held(number: Expr) -> Expr:
        if dtype.members and dtype.is_integer:
            return integers.equal(values.to_int(values.from_int(number, dtype)), number)
        if concrete(dtype).is_inexact:
            raise InputError(f"`fits` is about integer types, not {dtype}; declare @rule(types=INTEGERS)")
        return both(number >= dtype.least, number <= dtype.greatest)

    return Condition(zipped(is_held, exact(numbers)))
