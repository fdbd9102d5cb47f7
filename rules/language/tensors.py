"""Tensors and elementwise functions, as a rule's author handles them."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, ParamSpec, TypeAlias

from ...ir.dtypes import DType
from ...ir.errors import InputError, ShapeError
from ...ir.graph import Node
from ...ir.ops import make
from ...ir.ops.elementwise import ELEMENTWISE
from ...ir.shapes import Shape
from ...ir.symbolic import values
from ...ir.symbolic.flat import Index
from ..spelling import did_you_mean
from .building import current_build
from .ints import Condition, IllFormedTensorError, Ints, as_value, one_number, refused
from .types import NeedsConcreteTypeError, concrete

TensorLike: TypeAlias = "Tensor | Ints | float"
"""A number or a size stands for a splat of it, in the type and shape of the tensor beside it."""
Arguments = ParamSpec("Arguments")


def _tensors_in(given: Any) -> Iterator[Tensor]:
    if isinstance(given, Tensor):
        yield given
    elif isinstance(given, list | tuple):
        for part in given:
            yield from _tensors_in(part)


def pattern_op(function: Callable[Arguments, Tensor]) -> Callable[Arguments, Tensor]:
    """Let an op that is ill-formed give a tensor that holds the error.

    That is how a left side that cannot occur is told from a right side that cannot be built.
    """

    @wraps(function)
    def guarded(*args: Arguments.args, **named: Arguments.kwargs) -> Tensor:
        broken = next((x for x in _tensors_in([args, *named.values()]) if isinstance(x.outcome, ShapeError)), None)
        try:
            return function(*args, **named) if broken is None else broken
        except ShapeError as error:
            return Tensor(error, next(_tensors_in([args, *named.values()]), None))
        except TypeError:
            _check_arguments(function, args, named)
            raise

    return guarded


def _check_arguments(function: Callable[..., Tensor], args: tuple[Any, ...], named: dict[str, Any]) -> None:
    """Python says which argument is amiss, but not which ones the op takes."""
    signature = inspect.signature(function)
    try:
        signature.bind(*args, **named)
    except TypeError as error:
        parameters = ", ".join(str(each.replace(annotation=each.empty)) for each in signature.parameters.values())
        raise InputError(f"{error}; the op is {function.__name__}({parameters})") from None


def _operator(op: str, swap: bool = False, **attrs: Any) -> Callable[[Tensor, TensorLike], Tensor]:
    return lambda self, other: elementwise(op, *((other, self) if swap else (self, other)), **attrs)


class Tensor:
    """A tensor expression. Its operators are HLO's: `/` and `%` truncate, and `>>` is logical."""

    def __init__(self, outcome: Node | ShapeError, operand: Tensor | None = None) -> None:
        self.outcome, self._operand = outcome, operand

    @property
    def node(self) -> Node:
        if isinstance(self.outcome, ShapeError):
            raise IllFormedTensorError(self.outcome.message)
        return self.outcome

    @property
    def _array(self) -> Shape:
        """An ill-formed tensor answers with an operand's shape, so that the rule can go on to return both sides."""
        if isinstance(self.outcome, ShapeError) and self._operand is not None:
            current_build().borrowed_shapes.append(self.outcome)
            return self._operand._array
        return self.node.array

    @property
    def dims(self) -> Index:
        return self._array.dims

    @property
    def shape(self) -> Ints:
        return Ints(self.dims)

    @property
    def dtype(self) -> DType:
        """Asking for it makes the prover treat each element type apart."""
        return concrete(self._array.dtype)

    __add__, __radd__ = _operator("add"), _operator("add", swap=True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", swap=True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", swap=True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", swap=True)
    __mod__, __rmod__ = _operator("remainder"), _operator("remainder", swap=True)
    __pow__, __rpow__ = _operator("power"), _operator("power", swap=True)
    __lshift__, __rlshift__ = _operator("shift-left"), _operator("shift-left", swap=True)
    __rshift__, __rrshift__ = _operator("shift-right-logical"), _operator("shift-right-logical", swap=True)
    __and__, __or__, __xor__ = _operator("and"), _operator("or"), _operator("xor")
    __rand__, __ror__, __rxor__ = (_operator(op, swap=True) for op in ("and", "or", "xor"))
    __lt__, __le__ = _operator("compare", direction="LT"), _operator("compare", direction="LE")
    __gt__, __ge__ = _operator("compare", direction="GT"), _operator("compare", direction="GE")
    __floordiv__ = __rfloordiv__ = refused("tensors have no `//`: `/` divides integers too, and rounds toward zero")
    __matmul__ = refused("tensors have no `@`: name the summed axes, as in dot(x, y, contract=k)")
    __getitem__ = refused("a tensor cannot be indexed or unpacked: use slice(x, start, limit) or take(x, rows)")
    __array_function__ = refused("NumPy cannot compute with a rule's tensors: take the op from rewright.rules")

    def __eq__(self, other: TensorLike) -> Tensor:  # pyright: ignore[reportIncompatibleMethodOverride]
        return elementwise("compare", self, other, direction="EQ")

    def __ne__(self, other: TensorLike) -> Tensor:  # pyright: ignore[reportIncompatibleMethodOverride]
        return elementwise("compare", self, other, direction="NE")

    def __neg__(self) -> Tensor:
        return elementwise("negate", self)

    def __abs__(self) -> Tensor:
        return elementwise("abs", self)

    def __invert__(self) -> Tensor:
        return elementwise("not", self)

    def __bool__(self) -> bool:
        raise InputError(
            "a tensor is symbolic: put a condition in `when`, and combine conditions with &, | and ~; "
            "for Python's `if`, `max` and `min`, use `select`, `maximum` and `minimum`"
        )


class Constant(Tensor):
    """A tensor whose value the compiler knows."""


class Scalar(Tensor):
    """A tensor of rank 0."""


class Mask(Tensor):
    """A tensor of pred."""


def holds_exactly(dtype: DType, number: float) -> bool:
    if dtype.is_pred or dtype.is_integer:
        return math.isfinite(number) and number == int(number) and dtype.least <= number <= dtype.greatest
    if dtype.is_only_positive and number <= 0:
        return False
    return math.isnan(number) or values.number_in(values.number(number, dtype.part)) == number


def scalar(value: TensorLike, dtype: DType) -> Node:
    """A tensor as it is; a number or a size as a scalar of `dtype`. A float is rounded."""
    if isinstance(value, Tensor):
        return value.node
    if isinstance(value, Ints):
        return make("scalar", value=as_value(one_number(value), dtype))
    if isinstance(value, Condition):
        raise InputError("a condition on sizes is no tensor; join the two as in `every(x > 0) | (n == 0)`")
    if not all(holds_exactly(member, value) for member in dtype.choices):
        if dtype.members:
            raise NeedsConcreteTypeError(dtype.name)
        if not dtype.is_inexact:
            raise ShapeError(f"{value} is not a value of {dtype}, a type that @rule(types=...) can leave out")
    # A variable that is not for floats alone keeps a number as an integer.
    if dtype.members and not dtype.is_float and (not float(value).is_integer() or str(value) == "-0.0"):
        raise NeedsConcreteTypeError(dtype.name)
    return make("scalar", value=values.number(value, dtype))


def alike(*operands: TensorLike, dims: Index = ()) -> list[Node]:
    """The operands, with scalars spread over the shape of the first one that has axes."""
    tensors = [operand.node.array for operand in operands if isinstance(operand, Tensor)]
    if not tensors:
        raise ShapeError("cannot tell the element type: make one operand a tensor, as in `literal(1, like=x)`")
    dims = next((shape.dims for shape in tensors if shape.dims), dims)
    nodes = [scalar(operand, tensors[0].dtype) for operand in operands]
    return [x if x.array.dims or not dims else make("broadcast", x, dims=dims, dimensions=()) for x in nodes]


def known_op(op: str) -> str:
    if op in ELEMENTWISE:
        return op
    raise InputError(f"`{op}` is not an elementwise HLO op{did_you_mean(op, ELEMENTWISE)}")


@pattern_op
def elementwise(op: str, *operands: TensorLike, **attrs: Any) -> Tensor:
    """Any elementwise HLO op, by its name."""
    return Tensor(make(known_op(op), *alike(*operands), **attrs))
