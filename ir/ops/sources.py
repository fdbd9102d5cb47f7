"""Ops with no operands."""

from __future__ import annotations

import itertools
from typing import Any

import numpy as np

from ..dtypes import DType, of_numpy
from ..errors import ShapeError
from ..graph import Attrs, Computation, Literal, Node
from ..shapes import AnyShape, Shape, leaves, without_layout
from ..symbolic import values
from ..symbolic.dimensions import Dim, distinct, pick
from ..symbolic.flat import Index
from ..symbolic.logic import all_of
from ..symbolic.term import Expr, group_of
from .registry import Read, Require, index_rule, make, shape_rule

ELIDED = "elided-constant"
_ELISIONS = itertools.count()


def require_sizes(require: Require, dims: Index) -> None:
    require(all_of(size >= 0 for size in dims), "sizes must not be negative")


@shape_rule("parameter")
def parameter_shape(require: Require, *, number: int, shape: AnyShape, **_name: str) -> AnyShape:
    if isinstance(shape, Shape):
        require_sizes(require, shape.dims)
    return shape


@shape_rule("constant")
def constant_shape(require: Require, *, value: Literal) -> Shape:
    dtype = of_numpy(value.array.dtype)
    if dtype is None:
        raise ShapeError(f"XLA has no element type for {value.array.dtype}")
    return Shape(dtype, value.array.shape)


@index_rule("parameter", "constant")
def given_element(read: Read, node: Node, index: Index) -> Expr:
    return values.read(node, index)


@shape_rule("scalar")
def scalar_shape(require: Require, *, value: Expr) -> Shape:
    """A scalar given by a term, such as a symbolic size. A vector is one scalar for each axis."""
    return Shape(values.dtype_of(value))


@index_rule("scalar")
def scalar_element(read: Read, node: Node, index: Index) -> Expr:
    return node.attrs["value"]


@shape_rule("iota")
def iota_shape(require: Require, *, dtype: DType, dims: Index, dimension: int | Dim) -> Shape:
    require_sizes(require, dims)
    require_one_axis(require, dims, dimension)
    return Shape(dtype, dims)


@index_rule("iota")
def iota_element(read: Read, node: Node, index: Index) -> Expr:
    return values.from_int(pick(index, [node.attrs["dimension"]])[0], node.array.dtype)


def require_one_axis(require: Require, dims: Index, dimension: int | Dim) -> None:
    require(distinct(dims, [dimension]), "the dimension is out of range")
    require(group_of(pick(dims, [dimension])[0]) is None, "the dimension must be a single axis")


def parameter(number: int, shape: AnyShape) -> Node:
    return make("parameter", number=number, shape=shape)


def parameter_shapes(computation: Computation) -> list[Shape]:
    return [shape for node in computation.parameters for shape in leaves(without_layout(node.shape))]


def flat_parameters(computation: Computation) -> tuple[Node, ...]:
    """One row-major parameter for each array that the computation takes."""
    return tuple([parameter(number, shape) for number, shape in enumerate(parameter_shapes(computation))])


def constant(value: Any, dtype: DType | None = None) -> Node:
    return make("constant", value=Literal(np.asarray(value, dtype and dtype.numpy)))


def elided_constant(shape: AnyShape) -> Node:
    """A constant whose value the text leaves out. It equals no other."""
    return Node(ELIDED, (), Attrs(identity=next(_ELISIONS)), shape)
