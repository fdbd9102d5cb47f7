"""What a lowering is given, and the table of lowerings."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..errors import ShapeError, UnsupportedError
from ..graph import Attrs, Node, callees_in
from ..ops import declare, make
from ..ops.registry import PROMISES
from ..shapes import AnyShape, Shape, TupleShape, leaves
from ..symbolic.flat import Index
from .attributes import Attributes
from .syntax import Operation

if TYPE_CHECKING:
    from .reader import Reader

Lowering = Callable[..., Node]
"""Takes a `Site` and the operands. Gives one node, which is a tuple where the op has several results."""
LOWERINGS: dict[str, Lowering] = {}


def lowers(*names: str) -> Callable[[Lowering], Lowering]:
    """Register a lowering. A name with no dialect is StableHLO's; a custom call goes by `@target`."""

    def register(lowering: Lowering) -> Lowering:
        LOWERINGS.update({name if "." in name or "@" in name else f"stablehlo.{name}": lowering for name in names})
        return lowering

    return register


@dataclass(slots=True)
class Site:
    """An operation that is being lowered, and what surrounds it."""

    reader: Reader
    operation: Operation
    attrs: Attributes
    declared: AnyShape
    """The shape that the text gives its results, with None for a size written `?`."""
    values: Mapping[str, Node]
    """The node for each name that is in scope."""
    effects: list[Node]

    @property
    def result(self) -> Shape:
        if not isinstance(self.declared, Shape):
            raise ShapeError(f"{self.operation.name} must give one tensor")
        return self.declared

    def unsupported(self, what: str) -> UnsupportedError:
        return UnsupportedError(f"{self.operation.name} {what}")

    def integers(self, operand: Node, what: str) -> Index:
        """The elements of an operand that stands where other ops have an attribute."""
        found = self.reader.sizes.value(operand)
        if found is None:
            raise self.unsupported(f"with {what} known only at run time")
        return found

    def promises(self, op: str) -> dict[str, Any]:
        """Those that are made, of the promises that this HLO op can make."""
        return {name: True for name in PROMISES[op] if self.attrs.flag(name)}

    def calling(self, op: str, *operands: Node, **attrs: Any) -> Node:
        """A node that runs computations, and so has any side effect that they have."""
        node = make(op, *operands, **attrs)
        return self.as_effect(node) if any(callee.effects for callee in callees_in(node.attrs)) else node

    def as_effect(self, node: Node) -> Node:
        node = declare(node.op, node.operands, Attrs(node.attrs, effect=len(self.effects)), node.shape)
        self.effects.append(node)
        return node

    def static_result(self) -> AnyShape:
        if any(None in leaf.dims for leaf in leaves(self.declared)):
            raise self.unsupported("with a result of dynamic size")
        return self.declared

    def static_array(self) -> Shape:
        self.static_result()
        return self.result


def unpacked(node: Node, count: int) -> list[Node]:
    if count == 1:
        return [node]
    if not isinstance(node.shape, TupleShape) or len(node.shape.elements) != count:
        raise ShapeError(f"{node.op} gives {node.shape}, not {count} results")
    return [make("get-tuple-element", node, index=index) for index in range(count)]


def reshaped(x: Node, dims: Index) -> Node:
    return x if x.array.dims == dims else make("reshape", x, dims=dims)
