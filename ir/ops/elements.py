"""Index functions of whole graphs, composed from those of their ops."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..errors import UnsupportedError
from ..graph import Computation, Node
from ..shapes import TupleShape
from ..symbolic.flat import Index
from ..symbolic.term import Expr
from .registry import DOMAIN_RULES, INDEX_RULES, Read, index_rule, make


class Elements:
    """Gives the element of a node at an index that is in range, as a term.

    Where `given` returns a term, that term is used and the node is not looked into.
    It recurses along the graph, so a caller with a deep one must cut it with `given`.
    """

    def __init__(self, given: Callable[[Node, Index], Expr | None] = lambda node, index: None) -> None:
        self._given = given
        self._known: dict[tuple[Node, Index], Expr] = {}

    def __call__(self, node: Node, index: Index) -> Expr:
        key = (node, index)
        if key not in self._known:
            element = self._given(node, index)
            self._known[key] = self.expand(node, index) if element is None else element
        return self._known[key]

    def expand(self, node: Node, index: Index) -> Expr:
        """The element by the node's own index rule."""
        if node.op not in INDEX_RULES:
            raise UnsupportedError(f"the op {node.op}")
        if "extra" in node.attrs:
            raise UnsupportedError(f"{node.op} with {', '.join(name for name, _ in node.attrs['extra'])}")
        return INDEX_RULES[node.op](self, node, index)

    def defined(self, node: Node) -> Expr:
        """When this one node is defined, given its operands' values."""
        return DOMAIN_RULES[node.op](self, node) if node.op in DOMAIN_RULES else True


def call_on_scalars(computation: Computation, arguments: Sequence[Expr]) -> tuple[Expr, ...]:
    """The results of a reducer or a comparator on these values."""
    bound = dict(zip(computation.parameters, arguments, strict=True))

    def given(node: Node, index: Index) -> Expr | None:
        return bound[node] if node.op == "parameter" else None

    elements, root = Elements(given), computation.root
    if isinstance(root.shape, TupleShape):
        return tuple([elements(make("get-tuple-element", root, index=k), ()) for k in range(len(root.shape.elements))])
    return (elements(root, ()),)


@index_rule("map")
def map_element(read: Read, node: Node, index: Index) -> Expr:
    return call_on_scalars(node.attrs["body"], [read(operand, index) for operand in node.operands])[0]
