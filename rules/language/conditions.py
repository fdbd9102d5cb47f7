"""Conditions on every element of a tensor."""

from __future__ import annotations

from collections.abc import Callable

from ...ir.dtypes import pred
from ...ir.errors import InputError, ShapeError
from ...ir.graph import Node
from ...ir.ops import Elements
from ...ir.symbolic import values
from ...ir.symbolic.logic import all_of, negation
from ...ir.symbolic.term import BOOL, Expr, bind, fresh, group_of, sort_of
from ...ir.symbolic.vectors import at
from .ints import Condition, terms_of
from .tensors import (
    Tensor,
    TensorLike,
    alike,
)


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
