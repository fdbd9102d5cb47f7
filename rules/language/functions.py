"""Elementwise ops and reducers as values, and symbols that stand for any of them."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, TypeAlias

from ...ir.dtypes import DType, pred
from ...ir.errors import InputError, ShapeError, UnsupportedError
from ...ir.graph import Computation, Node
from ...ir.ops import binary_computation, make, parameter
from ...ir.ops.elementwise import DIRECTIONS, ELEMENTWISE
from ...ir.shapes import Shape
from ...ir.symbolic import values
from ...ir.symbolic.term import subterms
from ...ir.symbolic.values import Function
from .building import current_build, is_building
from .tensors import Tensor, TensorLike, alike, holds_exactly, known_op, pattern_op, scalar
from .types import concrete


class Elementwise:
    """An elementwise op, or a function that stands for any."""

    def __init__(self, op: str | Function, result: DType | None = None, **attrs: Any) -> None:
        self.op, self.attrs, self.result = op, attrs, result
        if op in DIRECTIONS:
            self.op, self.attrs = "compare", {**attrs, "direction": op}

    def spelled(self, dtype: DType) -> tuple[str, dict[str, Any]]:
        if isinstance(self.op, str):
            return known_op(self.op), self.attrs
        return "apply", {"function": self.op, "dtype": self.result or dtype}

    @pattern_op
    def __call__(self, *operands: TensorLike) -> Tensor:
        nodes = alike(*operands)
        self._keep_to_one_type(nodes[0].array.dtype)
        op, attrs = self.spelled(nodes[0].array.dtype)
        return Tensor(make(op, *nodes, **attrs))

    def _keep_to_one_type(self, dtype: DType) -> None:
        """A symbol has one result type, where a real op such as `negate` has one for each type of operand."""
        has_unknown_result = isinstance(self.op, Function) and self.result not in (None, pred)
        if has_unknown_result and current_build().operand_types.setdefault(self.op, dtype) is not dtype:
            raise UnsupportedError(f"`{self}` on operands of two element types; list its ops with `one_of`")

    def computation(self, dtype: DType) -> Computation:
        op, attrs = self.spelled(dtype)
        return binary_computation(op, dtype, **attrs)

    @pattern_op
    def identity(self, like: Tensor) -> Tensor:
        """The scalar, of `like`'s type, that leaves this op's other operand unchanged."""
        dtype = like.node.array.dtype
        if isinstance(self.op, Function) and self.op.has_identity:
            return Tensor(make("scalar", value=values.identity(self.op, dtype)))
        if not isinstance(self.op, str) or self.op not in IDENTITIES:
            raise ShapeError(f"{self} has no identity")
        if concrete(dtype).is_complex and self.op == "add":
            return Tensor(make("scalar", value=values.number(complex(-0.0, -0.0), dtype)))
        neutral = IDENTITIES[self.op](dtype)
        if dtype.is_complex or not holds_exactly(dtype, neutral):
            raise ShapeError(f"{self} has no identity in {dtype}")
        return Tensor(scalar(neutral, dtype))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Elementwise) and other is not self:
            self._refuse_if_asked_which()
            other._refuse_if_asked_which()
        return isinstance(other, Elementwise) and (self.op, self.attrs) == (other.op, other.attrs)

    def __hash__(self) -> int:
        self._refuse_if_asked_which()
        return hash(self.op)

    def _refuse_if_asked_which(self) -> None:
        """The answer would be "no" in the proof, and "yes" for some op that the proof is meant to cover."""
        if isinstance(self.op, Function) and is_building():
            raise InputError(
                f"`{self}` stands for any function, so a rule cannot ask which; list its ops with `one_of`"
            )

    def __repr__(self) -> str:
        return " ".join(map(str, (self.op, *self.attrs.values())))


def written_computation(parameters: tuple[Node, ...], root: Node) -> Computation:
    """A reducer or a comparator. A proof checks no shapes inside one, and a nested one would share its parameters."""
    computation = Computation(parameters, root)
    for node in computation.nodes():
        if node not in parameters and node.op not in {*ELEMENTWISE, "bitcast-convert", "scalar", "tuple"}:
            used = f"`{node.attrs['name']}`" if "name" in node.attrs else node.op
            raise InputError(f"a reducer or a comparator may use only elementwise ops on its own arguments, not {used}")
        if node.op == "scalar" and any(term.kind == "read" for term in subterms([node.attrs["value"]])):
            raise InputError("a reducer or a comparator may use only elementwise ops on its own arguments, not offsets")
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


def _ends_of(dtype: DType) -> tuple[float, float]:
    if dtype.is_complex:
        raise ShapeError(f"{dtype} has no lowest and no highest value")
    return (-math.inf, math.inf) if dtype.is_float else (dtype.least, dtype.greatest)


def lowest_of(dtype: DType) -> float:
    return _ends_of(dtype)[0]


def highest_of(dtype: DType) -> float:
    return _ends_of(dtype)[1]


IDENTITIES: dict[str, Callable[[DType], float]] = {
    "add": lambda dtype: -0.0 if dtype.is_float else 0,
    "multiply": lambda _: 1,
    "maximum": lowest_of,
    "minimum": highest_of,
    "and": lambda dtype: dtype.wrap(-1),
    "or": lambda _: 0,
    "xor": lambda _: 0,
}
"""Exact to the bit, so that of a float `add` is -0."""
