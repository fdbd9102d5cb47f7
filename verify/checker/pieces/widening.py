"""Over the reals all float types are one. The engine pairs only sums of one type, so a piece is given one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....ir.dtypes import DType, f32, f64
from ....ir.graph import Computation, Node, topological
from ....ir.ops import constant, make, parameter
from ....ir.ops.families import SUMS_OF_PRODUCTS
from ....ir.shapes import Shape, leaves
from ..plain.graphs import rewrite

_SEES_FORMAT = frozenset({"bitcast-convert", "complex", "opaque", "loop", "defined"})
"""Ops whose meaning does, or may, depend on the float type."""


def widened(roots: Sequence[Node]) -> list[Node] | None:
    """The same graphs in one float type. None if there is no need, or if some op looks at the format."""
    nodes = topological(roots)
    types = {shape.dtype for node in nodes for shape in leaves(node.shape)}
    floats = {dtype for dtype in types if dtype.is_float}
    sums = any(node.op in SUMS_OF_PRODUCTS or "reducer" in node.attrs for node in nodes)
    if len(floats) < 2 or not sums or any(dtype.is_complex for dtype in types):
        return None
    widener = _Widener(f64 if f64 in floats else f32)
    try:
        inputs = {node: widener.input(node) for node in nodes if node.op in ("parameter", "view", "scalar")}
        images = rewrite(roots, widener.node, inputs)
    except _SeesFormatError:
        return None
    return [images[root] for root in roots]


class _SeesFormatError(Exception):
    pass


class _Widener:
    def __init__(self, wide: DType) -> None:
        self._wide = wide

    def _value(self, value: Any) -> Any:
        if isinstance(value, DType):
            return self._wide if value.is_float else value
        if isinstance(value, Computation):
            given = {old: parameter(k, Shape(self._value(old.array.dtype))) for k, old in enumerate(value.parameters)}
            return Computation(tuple(given.values()), rewrite([value.root], self.node, given)[value.root])
        return value

    def node(self, node: Node) -> Node:
        if node.op in _SEES_FORMAT:
            raise _SeesFormatError
        if node.op == "constant" and node.array.dtype.is_float:
            return constant(node.attrs["value"].array.astype(self._wide.numpy))
        return make(node.op, *node.operands, **{name: self._value(value) for name, value in node.attrs.items()})

    def input(self, node: Node) -> Node:
        return make("convert", node, dtype=self._value(node.array.dtype))
