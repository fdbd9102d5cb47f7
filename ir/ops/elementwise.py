"""Ops that work on each element alone."""

from __future__ import annotations

from typing import Any

from ..dtypes import DType, c64, c128, f32, f64, pred
from ..graph import Node
from ..shapes import Shape
from ..symbolic import values
from ..symbolic.flat import Index
from ..symbolic.integers import all_equal
from ..symbolic.logic import ite
from ..symbolic.term import Expr
from ..symbolic.values import Function, Operation
from .registry import Read, Require, index_rule, shape_rule

_INTEGER = frozenset({"signed", "unsigned"})
_BITS = _INTEGER | {"pred"}
_FLOAT = frozenset({"float"})
_INEXACT = _FLOAT | {"complex"}
_NUMBER = _INTEGER | _INEXACT
_ANY = _NUMBER | _BITS


def _accepting(*rows: tuple[frozenset[str], str]) -> dict[str, frozenset[str]]:
    return {op: kinds for kinds, ops in rows for op in ops.split()}


UNARY = _accepting(
    (_NUMBER, "negate"),
    (_INEXACT | {"signed"}, "abs sign"),
    (_BITS, "not"),
    (_INTEGER, "popcnt count-leading-zeros"),
    (_FLOAT, "floor ceil round-nearest-afz round-nearest-even is-finite erf"),
    (_INEXACT, "exponential exponential-minus-one log log-plus-one logistic sqrt rsqrt cbrt real imag"),
    (_INEXACT, "sine cosine tan tanh asin acos sinh cosh asinh acosh atanh"),
)
"""The kinds of element that each op accepts."""
BINARY = _accepting(
    (_ANY, "add multiply minimum maximum"),
    (_NUMBER, "subtract divide power"),
    (_INTEGER | _FLOAT, "remainder"),
    (_BITS, "and or xor"),
    (_INTEGER, "shift-left shift-right-arithmetic shift-right-logical"),
    (_INEXACT, "atan2"),
    (_FLOAT, "complex"),
)
DIRECTIONS = ("EQ", "NE", "LT", "LE", "GT", "GE")
ELEMENTWISE = frozenset({*UNARY, *BINARY, "compare", "select", "clamp", "convert", "reduce-precision", "apply"})
LIBRARY_FUNCTIONS = frozenset(
    {"exponential", "exponential-minus-one", "log", "log-plus-one", "logistic", "rsqrt", "cbrt", "erf", "power"}
    | {"sine", "cosine", "tan", "tanh", "asin", "acos", "atan2", "sinh", "cosh", "asinh", "acosh", "atanh"}
)
"""Ops on floats whose last bits differ between maths libraries."""


def _require_alike(require: Require, first: Shape, *others: Shape) -> None:
    for other in others:
        require(other.dtype is first.dtype, "operands must have one element type")
        require(all_equal(first.dims, other.dims), "operands must have one shape")


def _result_type(op: str, dtype: DType) -> DType:
    if op == "complex":
        return {f32: c64, f64: c128}[dtype]
    if op in ("abs", "real", "imag"):
        return dtype.part
    return pred if op == "is-finite" else dtype


def _define_arithmetic(op: str, arity: int, kinds: frozenset[str]) -> None:
    @shape_rule(op)
    def arithmetic_shape(require: Require, *operands: Shape) -> Shape:
        require(len(operands) == arity, f"takes {arity} operand{'s' * (arity > 1)}")
        dtype = operands[0].dtype
        accepted = dtype in (f32, f64) if op == "complex" else dtype.kinds <= kinds
        # The result type of these depends on which member a type variable stands for.
        accepted &= not (dtype.members and "complex" in dtype.kinds and op in ("abs", "real", "imag"))
        require(accepted, f"{dtype} is not an element type that it accepts")
        _require_alike(require, *operands)
        return Shape(_result_type(op, dtype), operands[0].dims)


for _arity, _table in ((1, UNARY), (2, BINARY)):
    for _op, _kinds in _table.items():
        _define_arithmetic(_op, _arity, _kinds)


@shape_rule("compare")
def compare_shape(require: Require, x: Shape, y: Shape, *, direction: str, total_order: bool = False) -> Shape:
    require(direction in DIRECTIONS, f"the direction must be one of {', '.join(DIRECTIONS)}")
    require(not total_order or x.dtype.is_float, "only floats have a separate total order")
    _require_alike(require, x, y)
    return Shape(pred, x.dims)


@shape_rule("convert")
def convert_shape(require: Require, x: Shape, *, dtype: DType) -> Shape:
    require(x.dtype.kinds | dtype.kinds <= _ANY, "only numbers convert")
    return Shape(dtype, x.dims)


@shape_rule("reduce-precision")
def reduce_precision_shape(require: Require, x: Shape, *, exponent_bits: int, mantissa_bits: int) -> Shape:
    require(x.dtype.is_float, "the operand must be a float")
    require(exponent_bits >= 1 and mantissa_bits >= 0, "needs an exponent bit, and no negative widths")
    return Shape(x.dtype, x.dims)


@shape_rule("apply")
def apply_shape(require: Require, x: Shape, *others: Shape, function: Function, dtype: DType) -> Shape:
    """In a rule, any elementwise function."""
    _require_alike(require, x, *others)
    return Shape(dtype, x.dims)


@index_rule(*ELEMENTWISE - {"select", "clamp"})
def arithmetic_element(read: Read, node: Node, index: Index) -> Expr:
    attrs = {name: value for name, value in node.attrs.items() if name != "dtype"}
    operation = Operation(attrs.pop("function", node.op), tuple(sorted(attrs.items())))
    return values.apply(operation, node.array.dtype, *[read(operand, index) for operand in node.operands])


def _require_alike_or_scalar(require: Require, x: Shape, other: Shape) -> None:
    require(not other.dims or all_equal(x.dims, other.dims), "operands must have one shape, or be scalars")


def _elements(read: Read, node: Node, index: Index) -> list[Any]:
    return [read(operand, index if operand.array.dims else ()) for operand in node.operands]


@shape_rule("select")
def select_shape(require: Require, choice: Shape, x: Shape, y: Shape) -> Shape:
    require(choice.dtype is pred, "the first operand must be pred")
    _require_alike(require, x, y)
    _require_alike_or_scalar(require, x, choice)
    return Shape(x.dtype, x.dims)


@index_rule("select")
def select_element(read: Read, node: Node, index: Index) -> Expr:
    choice, x, y = _elements(read, node, index)
    return ite(values.truth(choice), x, y)


@shape_rule("clamp")
def clamp_shape(require: Require, low: Shape, x: Shape, high: Shape) -> Shape:
    for bound in (low, high):
        require(bound.dtype is x.dtype, "operands must have one element type")
        _require_alike_or_scalar(require, x, bound)
    return Shape(x.dtype, x.dims)


@index_rule("clamp")
def clamp_element(read: Read, node: Node, index: Index) -> Expr:
    low, x, high = _elements(read, node, index)
    dtype = node.array.dtype
    return values.apply(Operation("minimum"), dtype, values.apply(Operation("maximum"), dtype, x, low), high)


@shape_rule("bitcast-convert")
def bitcast_convert_shape(require: Require, x: Shape, *, dtype: DType) -> Shape:
    """A wider element is split along a new last axis, or joined along the last one."""
    old, new = x.dtype.bits, dtype.bits
    require(dtype is x.dtype or bool(old and new), "needs element types of known width")
    require(dtype is x.dtype or pred not in (dtype, x.dtype), "pred has no defined bit pattern")
    require(dtype.is_complex == x.dtype.is_complex, "cannot go between real and complex types")
    if old == new:
        return Shape(dtype, x.dims)
    require(max(old, new) % min(old, new) == 0, "one width must divide the other")
    if old > new:
        return Shape(dtype, (*x.dims, old // new))
    require(all_equal(x.dims[-1:], (new // old,)), f"the last axis must have size {new // old}")
    return Shape(dtype, x.dims[:-1])


@index_rule("bitcast-convert")
def bitcast_convert_element(read: Read, node: Node, index: Index) -> Expr:
    """The term's operands are joined, and its `piece` taken, lowest bits first."""
    [x], dtype = node.operands, node.array.dtype
    old, new = x.array.dtype.bits, dtype.bits
    if old == new:
        element = read(x, index)
        return element if x.array.dtype is dtype else values.apply(Operation("bitcast-convert"), dtype, element)
    if old < new:
        return values.apply(Operation("bitcast-convert"), dtype, *[read(x, (*index, k)) for k in range(new // old)])
    whole = read(x, index[:-1])
    pieces = [values.apply(Operation("bitcast-convert", (("piece", k),)), dtype, whole) for k in range(old // new)]
    result = pieces[0]
    for k, piece in enumerate(pieces[1:], 1):
        result = ite(index[-1] >= k, piece, result)
    return result
