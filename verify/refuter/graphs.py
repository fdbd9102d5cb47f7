"""Rebuilding graphs: inlined, or with some nodes replaced."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

from ...ir.errors import ShapeError
from ...ir.graph import Attrs, Computation, Module, Node, topological
from ...ir.ops import make
from ...ir.ops.registry import SHAPE_RULES
from ...ir.shapes import AnyShape, Shape, without_layout

_PASS_THROUGH = frozenset({"copy", "opt-barrier"})


def arguments_for(computation: Computation, arrays: Sequence[Node]) -> list[Node]:
    """`arrays`, grouped into the tuples that the computation takes."""
    supply = iter(arrays)

    def group(shape: AnyShape) -> Node:
        return next(supply) if isinstance(shape, Shape) else make("tuple", *map(group, shape.elements))

    return [group(node.shape) for node in computation.parameters]


def element(node: Node, index: int) -> Node:
    return node.operands[index] if node.op == "tuple" else make("get-tuple-element", node, index=index)


def arrays_of(node: Node) -> Iterator[Node]:
    """A node for each array in `node`, with tuples flattened."""
    if isinstance(node.shape, Shape):
        yield node
    else:
        for index in range(len(node.shape.elements)):
            yield from arrays_of(element(node, index))


def inline(roots: Sequence[Node], given: Mapping[Node, Node]) -> list[Node]:
    """`roots` over the `given` replacements, with no calls, fusions or copies.

    Layouts are kept only where a bitcast reads them, so that two programs share all that they can.
    """
    done = dict(given)
    for node in topological(roots, done):
        done[node] = _inlined(node, tuple([done[operand] for operand in node.operands]))
    return [done[root] for root in roots]


def _inlined(node: Node, operands: tuple[Node, ...]) -> Node:
    if "extra" not in node.attrs:
        if node.op in ("call", "fusion"):
            body: Computation = node.attrs["body"]
            return inline([body.root], dict(zip(body.parameters, operands, strict=True)))[0]
        if node.op in _PASS_THROUGH:
            return operands[0]
        if node.op == "get-tuple-element":
            return element(operands[0], node.attrs["index"])
    if node.op == "bitcast":
        stored = node.operands[0].shape
        source = operands[0] if operands[0].shape == stored else Node("copy", operands, Attrs(), stored)
        return Node(node.op, (source,), node.attrs, node.shape)
    return Node(node.op, operands, node.attrs, without_layout(node.shape))


def rewritten(computation: Computation, change: Callable[[Node], Node], inside: Container[str]) -> Computation:
    """With `change`, which must keep shapes, applied to every node, also of what the ops `inside` call."""
    done: dict[Node, Node] = {}

    def within(value: Any) -> Any:
        if isinstance(value, Computation):
            return rewritten(value, change, inside)
        return tuple(map(within, value)) if type(value) is tuple else value

    for node in computation.nodes():
        attrs = Attrs({name: within(value) for name, value in node.attrs.items()}) if node.op in inside else node.attrs
        done[node] = change(Node(node.op, tuple([done[operand] for operand in node.operands]), attrs, node.shape))
    return Computation(computation.parameters, done[computation.root], tuple([done[x] for x in computation.effects]))


def remade(node: Node, operands: Sequence[Node], op: str | None = None, /, **changes: Any) -> Node:
    """The node with other operands or attributes, and its shape inferred again. Raises `ShapeError`."""
    if node.op not in SHAPE_RULES:
        raise ShapeError(f"the shape of {node.op} is not modelled")
    fresh = make(op or node.op, *operands, **{**node.attrs, **changes})
    if isinstance(node.shape, Shape) and isinstance(fresh.shape, Shape) and node.shape.rank == fresh.shape.rank:
        return Node(fresh.op, fresh.operands, fresh.attrs, fresh.shape.with_layout(node.shape.layout))
    return fresh


def constant_nodes(ordered: Iterable[Node]) -> set[Node]:
    """Those that depend on no parameter. Operands must come before their users."""
    found: set[Node] = set()
    for node in ordered:
        if node.op != "parameter" and found.issuperset(node.operands):
            found.add(node)
    return found


def module_of(parameters: Sequence[Node], outputs: Sequence[Node], name: str = "module") -> Module:
    root = outputs[0] if len(outputs) == 1 else make("tuple", *outputs)
    return Module(Computation(tuple(parameters), root), name)
