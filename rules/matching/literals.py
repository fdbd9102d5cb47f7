"""Constants, however they are spelled."""

from __future__ import annotations

from ...ir.executor import evaluate_nodes
from ...ir.graph import Attrs, Node
from ...ir.ops import constant, make
from ...ir.ops.elementwise import ELEMENTWISE
from ...ir.rebuilding import images_of
from ...ir.shapes import Shape

_SPREADING = ("broadcast", "reshape")
_DEEPEST_SPELLING = 4
"""JAX spreads a number in up to three steps. A limit keeps long chains of reshapes linear."""


def scalar_in(node: Node) -> Node | None:
    """The scalar that every element of the node is, where that is plain to see."""
    for _ in range(_DEEPEST_SPELLING + 1):
        if node.op == "constant" and node.attrs["value"].is_splat:
            return constant(node.attrs["value"].array.flat[0])
        if isinstance(node.shape, Shape) and not node.shape.dims and node.op != "broadcast":
            return node
        if node.op not in _SPREADING:
            break
        [node] = node.operands
    return None


def number_in(node: Node) -> Node | None:
    """The scalar constant that every element of the node is."""
    scalar = scalar_in(node)
    return scalar if scalar is not None and scalar.op == "constant" else None


def splat(scalar: Node, dims: tuple[int, ...]) -> Node:
    return make("broadcast", scalar, dims=dims, dimensions=())


def is_literal(node: Node) -> bool:
    """Whether the node is a constant, or one that has only been broadcast."""
    inner = node.operands[0] if node.op == "broadcast" else node
    return inner.op == "constant" or number_in(node) is not None


def with_operand(node: Node, number: int, operand: Node) -> Node:
    """The same op, on another operand of the same sizes and type."""
    return Node(node.op, (*node.operands[:number], operand, *node.operands[number + 1 :]), node.attrs, node.shape)


def folded(root: Node, kept: set[Node]) -> Node:
    """The graph with its arithmetic on constants done, and no scalar broadcast to a scalar. `kept` is left alone."""
    images = images_of([root], lambda node, operands: _evaluated(node.on(operands)), {node: node for node in kept})
    return images[root]


def _evaluated(node: Node) -> Node:
    if node.op == "broadcast" and not node.array.dims:
        return node.operands[0]
    if node.op not in ELEMENTWISE:
        return node
    numbers = [number for number in map(number_in, node.operands) if number is not None]
    if len(numbers) == len(node.operands):
        one = _computed(Node(node.op, tuple(numbers), Attrs(node.attrs), Shape(node.array.dtype)))
        return splat(one, node.array.dims) if node.array.dims else one
    # With an operand of the full size, the result takes no more room than there is already.
    if all(map(is_literal, node.operands)) and any(x.op == "constant" and x.array.dims for x in node.operands):
        return _computed(node)
    return node


def _computed(node: Node) -> Node:
    return constant(evaluate_nodes([node], {})[node])
