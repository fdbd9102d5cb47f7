"""Tensors and elementwise functions, as a rule's author handles them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, NoReturn, TypeAlias, TypeVar, cast

from ...ir.dtypes import DType, pred
from ...ir.errors import InputError, ShapeError
from ...ir.graph import Computation, Node
from ...ir.ops import Elements, binary_computation, make, parameter
from ...ir.ops.elementwise import DIRECTIONS, ELEMENTWISE
from ...ir.shapes import Shape
from ...ir.symbolic import values
from ...ir.symbolic.flat import Index
from ...ir.symbolic.logic import all_of, negation
from ...ir.symbolic.term import BOOL, Expr, bind, fresh, group_of, sort_of
from ...ir.symbolic.values import Function
from ...ir.symbolic.vectors import at
from ..spelling import did_you_mean
from .ints import Condition, Ints, as_value, terms_of
from .types import NeedsConcreteTypeError, concrete

TensorLike: TypeAlias = "Tensor | Ints | float"
"""A number or a size stands for a splat of it, in the type and shape of the tensor beside it."""
F = TypeVar("F", bound=Callable[..., Any])


def _tensors_in(given: Any) -> Iterator[Tensor]:
    if isinstance(given, Tensor):
        yield given
    elif isinstance(given, list | tuple):
        for part in given:
            yield from _tensors_in(part)


def pattern_op(function: F) -> F:
    """Let an op that is ill-formed give a tensor that holds the error.

    That is how a left side that cannot occur is told from a right side that cannot be built.
    """

    @wraps(function)
    def guarded(*args: Any, **named: Any) -> Any:
        broken = next((x for x in _tensors_in([args, *named.values()]) if isinstance(x.outcome, ShapeError)), None)
        try:
            return function(*args, **named) if broken is None else broken
        except ShapeError as error:
            return Tensor(error)

    return cast(F, guarded)


def _operator(op: str, swap: bool = False, **attrs: Any) -> Callable[[Tensor, TensorLike], Tensor]:
    return lambda self, other: elementwise(op, *((other, self) if swap else (self, other)), **attrs)


def _refused(advice: str) -> Callable[..., NoReturn]:
    def refuse(*_: Any) -> NoReturn:
        raise InputError(advice)

    return refuse


class Tensor:
    """A tensor expression. Its operators are HLO's: `/` and `%` truncate, and `>>` is logical."""

    def __init__(self, outcome: Node | ShapeError) -> None:
        self.outcome = outcome

    @property
    def node(self) -> Node:
        if isinstance(self.outcome, ShapeError):
            raise self.outcome
        return self.outcome

    @property
    def dims(self) -> Index:
        return self.node.array.dims

    @property
    def shape(self) -> Ints:
        return Ints(self.dims)

    @property
    def dtype(self) -> DType:
        """Asking for it makes the prover treat each element type apart."""
        return concrete(self.node.array.dtype)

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
    __floordiv__ = __rfloordiv__ = _refused("tensors have no `//`: `/` divides integers too, and rounds toward zero")
    __matmul__ = _refused("tensors have no `@`: name the summed axes, as in dot(x, y, contract=k)")
    __getitem__ = _refused("a tensor cannot be indexed or unpacked: use slice(x, start, limit) or take(x, rows)")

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


def _holds_exactly(dtype: DType, number: float) -> bool:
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
        [term] = value.terms
        return make("scalar", value=as_value(term, dtype))
    if not all(_holds_exactly(member, value) for member in dtype.choices):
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


def _known(op: str) -> str:
    if op in ELEMENTWISE:
        return op
    raise InputError(f"`{op}` is not an elementwise HLO op{did_you_mean(op, ELEMENTWISE)}")


@pattern_op
def elementwise(op: str, *operands: TensorLike, **attrs: Any) -> Tensor:
    """Any elementwise HLO op, by its name."""
    return Tensor(make(_known(op), *alike(*operands), **attrs))


class Elementwise:
    """An elementwise op, or a function that stands for any."""

    def __init__(self, op: str | Function, result: DType | None = None, **attrs: Any) -> None:
        self.op, self.attrs, self.result = op, attrs, result
        if op in DIRECTIONS:
            self.op, self.attrs = "compare", {**attrs, "direction": op}

    def spelled(self, dtype: DType) -> tuple[str, dict[str, Any]]:
        if isinstance(self.op, str):
            return _known(self.op), self.attrs
        return "apply", {"function": self.op, "dtype": self.result or dtype}

    @pattern_op
    def __call__(self, *operands: TensorLike) -> Tensor:
        nodes = alike(*operands)
        op, attrs = self.spelled(nodes[0].array.dtype)
        return Tensor(make(op, *nodes, **attrs))

    def computation(self, dtype: DType) -> Computation:
        op, attrs = self.spelled(dtype)
        return binary_computation(op, dtype, **attrs)

    @pattern_op
    def identity(self, like: Tensor) -> Tensor:
        """The scalar, of `like`'s type, that leaves this op's other operand unchanged."""
        dtype = like.node.array.dtype
        if isinstance(self.op, Function) and self.op.has_identity:
            return Tensor(make("scalar", value=values.identity(self.op, dtype)))
        if self.op not in _IDENTITIES:
            raise ShapeError(f"{self} has no identity")
        if concrete(dtype).is_complex and self.op == "add":
            return Tensor(make("scalar", value=values.number(complex(-0.0, -0.0), dtype)))
        neutral = _IDENTITIES[cast(str, self.op)](dtype)
        if dtype.is_complex or not _holds_exactly(dtype, neutral):
            raise ShapeError(f"{self} has no identity in {dtype}")
        return Tensor(scalar(neutral, dtype))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Elementwise) and (self.op, self.attrs) == (other.op, other.attrs)

    def __hash__(self) -> int:
        return hash(self.op)

    def __repr__(self) -> str:
        return " ".join(map(str, (self.op, *self.attrs.values())))


def written_computation(parameters: tuple[Node, ...], root: Node) -> Computation:
    """A reducer or a comparator. A proof checks no shapes inside one, and a nested one would share its parameters."""
    computation = Computation(parameters, root)
    for node in computation.nodes():
        if node not in parameters and node.op not in {*ELEMENTWISE, "bitcast-convert", "scalar", "tuple"}:
            used = f"`{node.attrs['name']}`" if "name" in node.attrs else node.op
            raise InputError(f"a reducer or a comparator may use only elementwise ops on its own arguments, not {used}")
    return computation


class Written(Elementwise):
    """A reducer that is written out as a Python function of two scalars."""

    def __init__(self, body: Callable[[Tensor, Tensor], Tensor]) -> None:
        super().__init__(body.__name__)
        self._body = body

    def __call__(self, *operands: Any) -> Tensor:
        return self._body(*operands)

    def computation(self, dtype: DType) -> Computation:
        old, new = parameter(0, Shape(dtype)), parameter(1, Shape(dtype))
        return written_computation((old, new), self._body(Tensor(old), Tensor(new)).node)

    def __eq__(self, other: object) -> bool:
        return self is other

    __hash__ = Elementwise.__hash__


ReducerLike: TypeAlias = Elementwise | str | Callable[[Tensor, Tensor], Tensor]


def reducer(given: ReducerLike) -> Elementwise:
    """A reducer for an op's name, or for a function such as `maximum` or `lambda old, new: new`."""
    if isinstance(given, Elementwise):
        return given
    if isinstance(given, str):
        return Elementwise(given)
    if not callable(given):
        raise InputError("expected a reducer, such as `add`, `maximum` or a lambda; its initial value comes after it")
    return Written(given)


class Unary(Elementwise):
    """Any elementwise function of one operand. Its result may have another type."""


class Binary(Elementwise):
    """Any elementwise function of two operands. Its result may have another type."""


class Comparator(Elementwise):
    """Any function from two elements to a pred."""


class Reducer(Elementwise):
    """Any function of two elements that keeps their type."""


class Unital(Reducer):
    """Any reducer that has an identity."""


class Monoid(Unital):
    """Any reducer that is associative and commutative, and has an identity; and float sums and products."""


def lowest_of(dtype: DType) -> float:
    return -math.inf if dtype.is_float else dtype.least


def highest_of(dtype: DType) -> float:
    return math.inf if dtype.is_float else dtype.greatest


_IDENTITIES: dict[str, Callable[[DType], float]] = {
    "add": lambda dtype: -0.0 if dtype.is_float else 0,
    "multiply": lambda _: 1,
    "maximum": lowest_of,
    "minimum": highest_of,
    "and": lambda dtype: dtype.wrap(-1),
    "or": lambda _: 0,
    "xor": lambda _: 0,
}


def everywhere(nodes: list[Node], condition: Callable[..., Expr]) -> Condition:
    """That a condition holds of the nodes' elements at every index."""
    dims, elements = nodes[0].array.dims, Elements()
    if len({(node.array.dtype, *map(group_of, node.array.dims)) for node in nodes}) > 1:
        raise ShapeError("the two sides of a condition must have one element type and one rank")
    index = tuple([fresh(sort_of(size)) for size in dims])
    body = condition(*[elements(node, index) for node in nodes])
    return Condition([bind("forall", BOOL, index, [*dims, body]) if index else body])


def every(condition: Condition | Tensor | bool) -> Condition:
    """That a condition holds on every axis, or that a pred tensor is true everywhere."""
    if not isinstance(condition, Tensor):
        terms = terms_of(condition)
        if not all(sort_of(at(term, 0)) == BOOL for term in terms):
            raise InputError(f"`{condition}` is a number, not a condition; `not` negates a Python truth value")
        return Condition([all_of(terms)])
    if condition.node.array.dtype is not pred:
        raise InputError(f"a condition must be a tensor of pred, not of {condition.node.array.dtype}")
    return everywhere([condition.node], values.truth)


def same(a: TensorLike, b: TensorLike) -> Condition:
    """That two tensors have the same bits, all NaNs counting as one."""
    return everywhere(alike(a, b), values.same)


def differs(a: TensorLike, b: TensorLike) -> Condition:
    """That two tensors have the same bits nowhere."""
    return everywhere(alike(a, b), lambda x, y: negation(values.same(x, y)))
