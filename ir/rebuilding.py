"""Graphs made from other graphs: with nodes replaced, changed or inlined."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Any

from .errors import ShapeError
from .graph import Attrs, Computation, Node, topological
from .ops.families import CALLS, PASS_THROUGH
from .ops.registry import SHAPE_RULES, make
from .shapes import Shape, without_layout
from .tuples import tuple_element

Rebuild = Callable[[Node, tuple[Node, ...]], Node]
"""Gives the image of a node, from the node and the images of its operands."""


def images_of(
    roots: Iterable[Node], rebuild: Rebuild = Node.on, given: Mapping[Node, Node] | None = None
) -> dict[Node, Node]:
    """The image of each node that `roots` reach, operands first. A node whose image is `given` is not looked into."""
    images = dict(given or {})
    for node in topological(roots, images):
        images[node] = rebuild(node, tuple([images[operand] for operand in node.operands]))
    return images


def substituted(roots: Sequence[Node], replacements: Mapping[Node, Node]) -> list[Node]:
    """`roots`, with some nodes replaced by others of the same sizes and type."""
    images = images_of(roots, given=replacements)
    return [images[root] for root in roots]


def with_callees(attrs: Attrs, change: Callable[[Computation], Computation]) -> Attrs:
    """The attributes, with `change` applied to each computation in them."""

    def changed(value: Any) -> Any:
        if isinstance(value, Computation):
            return change(value)
        return tuple(map(changed, value)) if type(value) is tuple else value

    return Attrs({name: changed(value) for name, value in attrs.items()})


def rewritten(computation: Computation, change: Callable[[Node], Node], inside: Container[str]) -> Computation:
    """With `change`, which must keep shapes, applied to every node, also of what the ops `inside` call."""

    def within(callee: Computation) -> Computation:
        return rewritten(callee, change, inside)

    def rebuild(node: Node, operands: tuple[Node, ...]) -> Node:
        attrs = with_callees(node.attrs, within) if node.op in inside else node.attrs
        return change(Node(node.op, operands, attrs, node.shape))

    return computation.through(images_of(computation.roots, rebuild))


def remade(node: Node, operands: Sequence[Node], op: str | None = None, /, **changes: Any) -> Node:
    """The node with other operands or attributes, and its shape inferred again. Raises `ShapeError`."""
    if node.op not in SHAPE_RULES:
        raise ShapeError(f"the shape of {node.op} is not modelled")
    fresh = make(op or node.op, *operands, **{**node.attrs, **changes})
    if isinstance(node.shape, Shape) and isinstance(fresh.shape, Shape) and node.shape.rank == fresh.shape.rank:
        return Node(fresh.op, fresh.operands, fresh.attrs, fresh.shape.with_layout(node.shape.layout))
    return fresh


def in_layout_of(old: Node, new: Node) -> Node:
    return new if new.shape == old.shape else Node("copy", (new,), Attrs(), old.shape)


def without_bitcast(bitcast: Node, operand: Node) -> Node | None:
    """The bitcast, of `operand`, as moves by logical index: into memory order, across, and out. None if it is not."""
    old, new = bitcast.operands[0].array, bitcast.array
    if old.dtype.bits != new.dtype.bits or not (old.is_packed and new.is_packed):
        return None
    moved = make("transpose", operand, dimensions=old.major_to_minor) if old.layout else operand
    stored = tuple([new.dims[axis] for axis in new.major_to_minor])
    if moved.array.dims != stored:
        moved = make("reshape", moved, dims=stored)
    if new.layout:
        moved = make("transpose", moved, dimensions=tuple(map(new.major_to_minor.index, range(new.rank))))
    try:
        return moved if old.dtype is new.dtype else make("bitcast-convert", moved, dtype=new.dtype)
    except ShapeError:  # between real and complex types
        return None


def inline(roots: Sequence[Node], given: Mapping[Node, Node]) -> list[Node]:
    """`roots` over the `given` replacements, with no calls, fusions or copies.

    Layouts are kept only where a bitcast reads them, so that two programs share all that they can.
    """
    images = images_of(roots, _inlined, given)
    return [images[root] for root in roots]


def _inlined(node: Node, operands: tuple[Node, ...]) -> Node:
    if "extra" not in node.attrs:
        if node.op in CALLS:
            body: Computation = node.attrs["body"]
            return inline([body.root], dict(zip(body.parameters, operands, strict=True)))[0]
        if node.op in PASS_THROUGH:
            return operands[0]
        if node.op == "get-tuple-element":
            return tuple_element(operands[0], node.attrs["index"])
    if node.op == "bitcast":
        return node.on([in_layout_of(node.operands[0], operands[0])])
    return Node(node.op, operands, node.attrs, without_layout(node.shape))
