"""Packing nodes into tuples, and taking them out again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .graph import Attrs, Computation, Node
from .ops.registry import make
from .shapes import AnyShape, Shape, TupleShape

_NO_ATTRS = Attrs()


def tuple_of(elements: Sequence[Node]) -> Node:
    return Node("tuple", tuple(elements), _NO_ATTRS, TupleShape(tuple([element.shape for element in elements])))


def packed(nodes: Sequence[Node]) -> Node:
    """Several values as a tuple, and one as itself."""
    return nodes[0] if len(nodes) == 1 else tuple_of(nodes)


def tuple_element(node: Node, index: int) -> Node:
    return node.operands[index] if node.op == "tuple" else make("get-tuple-element", node, index=index)


def arrays_of(node: Node) -> Iterator[Node]:
    """A node for each array in `node`, with tuples flattened."""
    if isinstance(node.shape, Shape):
        yield node
    else:
        for index in range(len(node.shape.elements)):
            yield from arrays_of(tuple_element(node, index))


def grouped(shape: AnyShape, arrays: Iterator[Node]) -> Node:
    """The next arrays, in tuples that nest as this shape's do."""
    return next(arrays) if isinstance(shape, Shape) else tuple_of([grouped(part, arrays) for part in shape.elements])


def arguments_for(computation: Computation, arrays: Sequence[Node]) -> list[Node]:
    """`arrays`, grouped into the tuples that the computation takes."""
    supply = iter(arrays)
    return [grouped(node.shape, supply) for node in computation.parameters]
