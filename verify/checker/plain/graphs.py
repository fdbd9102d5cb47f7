"""Plain graphs: arrays only, with no calls, copies, layouts or conditionals.

Beside the ops of `ir`, a plain graph has these:

- `opaque`: an unknown function of its operands and attributes. One with side effects also takes
  the state of the world and gives the next, so that order and count become data flow.
- `loop(condition, *initials, *nexts)`, which binds its `state` variables in the condition and the
  nexts. Whatever does not change in the loop is an ordinary node outside it.
- `defined(*operands)`: whether some op that has a domain is within it on these operands.
- `finishes(*operands)`: whether some op that hides a loop or a promise gives a result on these operands.
- `promised(*operands)`: whether something that an instruction promises of these operands is true.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ....ir.dtypes import pred, u64
from ....ir.graph import Attrs, Node, topological
from ....ir.ops import constant
from ....ir.ops.registry import INDEX_RULES
from ....ir.rebuilding import images_of
from ....ir.shapes import Shape, TupleShape

TRUE = constant(True)
FIRST_WORLD = Node("world", (), Attrs(), Shape(u64))


@dataclass(frozen=True)
class Program:
    results: tuple[Node, ...]
    world: Node = FIRST_WORLD
    requirements: tuple[Node, ...] = ()
    """Scalar preds that are all true exactly when the program is defined, keeps its promises and ends."""

    @property
    def outputs(self) -> tuple[Node, ...]:
        return (*self.results, self.world)

    @property
    def roots(self) -> tuple[Node, ...]:
        return (*self.outputs, *self.requirements)

    @cached_property
    def nodes(self) -> list[Node]:
        """Operands first."""
        return topological(self.roots)

    @property
    def has_unstable_sort(self) -> bool:
        return any(node.op == "sort" and not node.attrs["stable"] for node in self.nodes)

    def through(self, images: Mapping[Node, Node]) -> Program:
        roots, count = [images.get(root, root) for root in self.roots], len(self.results)
        return Program(tuple(roots[:count]), roots[count], tuple(roots[count + 1 :]))


class Programs(NamedTuple):
    before: Program
    after: Program


def result_of(node: Node, index: int) -> Node:
    assert isinstance(node.shape, TupleShape)
    return Node("get-tuple-element", (node,), Attrs(index=index), node.shape.elements[index])


def results_of(node: Node) -> list[Node]:
    return [node] if isinstance(node.shape, Shape) else [result_of(node, k) for k in range(len(node.shape.elements))]


def producer(node: Node) -> Node:
    """The op that computes this array, which may give others too."""
    return node.operands[0] if node.op == "get-tuple-element" else node


def has_elements(node: Node) -> bool:
    """Whether `ir` gives this node's elements in terms of its operands'."""
    source = producer(node)
    if source.op == "sort" and not source.attrs["stable"]:
        return False  # the order of its ties is not specified
    return source.op in INDEX_RULES and source.op != "parameter" and isinstance(node.shape, Shape)


def domain_of(node: Node) -> Node:
    """It does not take the node itself, which may be replaced by an equal one with another domain."""
    return Node("defined", node.operands, Attrs(of=(node.op, node.attrs, node.shape)), Shape(pred))


def with_domain(defined: Node) -> Node:
    op, attrs, shape = defined.attrs["of"]
    return Node(op, defined.operands, attrs, shape)


def rewrite(
    roots: Iterable[Node], change: Callable[[Node], Node], given: Mapping[Node, Node] | None = None
) -> dict[Node, Node]:
    """The image of each node, with `change` applied from the leaves up. It may turn a node into a `tuple`."""

    def rebuild(node: Node, operands: tuple[Node, ...]) -> Node:
        if node.op == "get-tuple-element" and operands[0].op == "tuple":
            return operands[0].operands[node.attrs["index"]]
        return change(node.on(operands))

    return images_of(roots, rebuild, given)
