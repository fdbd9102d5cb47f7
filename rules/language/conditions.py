"""Conditions on every element of a tensor."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...ir.dtypes import pred
from ...ir.errors import InputError
from ...ir.graph import Node, topological
from ...ir.ops import Elements
from ...ir.symbolic import values
from ...ir.symbolic.logic import all_of, both, negation
from ...ir.symbolic.term import BOOL, Expr, bind, fresh, sort_of
from ..pattern import requirements
from .ints import Condition, truths_of
from .tensors import Tensor, TensorLike, elementwise


def every(condition: Condition | Tensor | bool) -> Condition:
    """That a condition holds on every axis, or that a pred tensor is true everywhere."""
    if not isinstance(condition, Tensor):
        return Condition([all_of(truths_of(condition))])
    if condition.node.array.dtype is not pred:
        raise InputError(f"a condition must be a tensor of pred, not of {condition.node.array.dtype}")
    return _everywhere(condition.node, [condition.node], values.truth)


def same(a: TensorLike, b: TensorLike) -> Condition:
    """That two tensors have the same bits, all NaNs counting as one."""
    compared = elementwise("compare", a, b, direction="EQ").node
    return _everywhere(compared, compared.operands, values.same)


def differs(a: TensorLike, b: TensorLike) -> Condition:
    """That two tensors have the same bits nowhere."""
    compared = elementwise("compare", a, b, direction="NE").node
    return _everywhere(compared, compared.operands, lambda x, y: negation(values.same(x, y)))


def _everywhere(whole: Node, parts: Sequence[Node], condition: Callable[..., Expr]) -> Condition:
    """That `whole` is well formed, and that at each of its indices the condition holds of the elements of `parts`."""
    dims, elements = parts[0].array.dims, Elements()
    index = tuple([fresh(sort_of(size)) for size in dims])
    body = condition(*[elements(part, index) for part in parts])
    nodes = topological([whole])
    given = {needed for needed, _ in requirements([node for node in nodes if node.op == "parameter"])}
    well_formed = [needed for needed, _ in requirements(nodes) if needed not in given]
    return Condition([both(*well_formed, bind("forall", BOOL, index, [*dims, body]) if index else body)])
