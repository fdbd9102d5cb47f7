"""Finding a pattern's ops in a graph, and copying them out as a small graph of their own.

The copy, called an outline, has stand-ins for the pattern's tensors, its commutative operands in
the pattern's order, and its constants spelled as the pattern spells them. Nodes are shared, so
places that look alike have the very same outline, and all that follows is done once for them.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import product

from ...ir.graph import Attrs, Node, topological
from ...ir.ops import parameter
from ...ir.ops.derived import LOWERINGS
from ...ir.ops.elementwise import ELEMENTWISE
from ...ir.ops.registry import PROMISES
from ...ir.shapes import AnyShape, Shape, without_layout
from ...ir.symbolic.term import subterms
from ...ir.symbolic.values import COMMUTATIVE, commutes
from ..language.tensors import Constant
from ..pattern import Pattern
from .literals import is_literal, number_in, scalar_in, splat
from .lowering import lowered_skeletons

TAKES_OFFSETS = {"dynamic-slice": 1, "dynamic-update-slice": 2, "tile": 1}
"""For each op whose last operands are run-time indices, how many tensors come first."""
_FUNCTIONS = ELEMENTWISE - {"select", "clamp"}
"""The ops that a symbol for any function may be. The others take a scalar beside operands that have axes."""
_ROOT_OPS = {"apply": _FUNCTIONS, "splat": ("broadcast", "constant"), "scalar": ()}


def is_splat(part: Node) -> bool:
    return part.op == "broadcast" and not part.operands[0].array.dims


def may_be(part: Node, op: str) -> bool:
    """Whether a node with this op could be what one node of a pattern asks for."""
    if part.op == "apply":
        return op in _FUNCTIONS
    return part.op in (op, "parameter", "scalar") or is_splat(part)


def _tensor_operands(node: Node) -> tuple[Node, ...]:
    return node.operands[: TAKES_OFFSETS.get(node.op)]


def root_key(root: Node) -> str:
    """What a pattern asks of the op of the instruction that it is to match."""
    return "splat" if is_splat(root) else root.op


def could_be_root(key: str, op: str) -> bool:
    return key == "parameter" or op in _ROOT_OPS.get(key, (key,))


def could_start(root: Node, op: str, operand_ops: tuple[str, ...]) -> bool:
    """Whether a pattern could fit at a node that has this op, and operands with these."""
    if not could_be_root(root_key(root), op):
        return False
    if root.op == "parameter" or is_splat(root):
        return True
    parts, ops = _tensor_operands(root), operand_ops[: TAKES_OFFSETS.get(op)]
    if len(parts) != len(ops):
        return False
    return all(map(may_be, parts, ops)) or (op in COMMUTATIVE and all(map(may_be, parts, ops[::-1])))


def name_of(tensor: Node) -> str:
    return tensor.attrs.get("name", "")


def offsets_of(node: Node) -> tuple[Node, ...]:
    return node.operands[len(_tensor_operands(node)) :]


def operand_orders(node: Node) -> list[tuple[Node, ...]]:
    operands = _tensor_operands(node)
    can_swap = node.op in COMMUTATIVE and commutes(node.op, node.array.dtype) and operands[0] is not operands[1]
    return [operands, operands[::-1]] if can_swap else [operands]


def paired(part: Node, node: Node) -> Iterator[tuple[Node, Node]]:
    """Each node of a pattern with its place in an outline, operands first. Run-time indices are left out."""
    if part.op != "parameter":
        for inner, operand in zip(_tensor_operands(part), _tensor_operands(node), strict=False):
            yield from paired(inner, operand)
    yield part, node


class Side:
    """The side of a pattern that is looked for."""

    def __init__(self, pattern: Pattern, backward: bool) -> None:
        assert isinstance(pattern.lhs, Node) and isinstance(pattern.rhs, Node)
        self.pattern, self.backward = pattern, backward
        self.root, self.other = (pattern.rhs, pattern.lhs) if backward else (pattern.lhs, pattern.rhs)

    @cached_property
    def is_lowered(self) -> bool:
        """Whether it has ops that modules lack, and is looked for as the HLO that they stand for."""
        return any(node.op in LOWERINGS for node in topological([self.root]))

    @cached_property
    def templates(self) -> list[Node]:
        """Graphs with the ops to look for."""
        return lowered_skeletons(self.root, self.pattern) if self.is_lowered else [self.root]

    @cached_property
    def constants(self) -> set[str]:
        return {name for name, value in self.pattern.arguments.items() if isinstance(value, Constant)}

    @cached_property
    def inspected(self) -> set[str]:
        """The tensors whose values the rule asks about."""
        reads = (term for term in subterms(self.pattern.when) if term.kind == "read")
        return self.constants | {name_of(term.data) for term in reads}

    @cached_property
    def minds_layouts(self) -> bool:
        """Only a bitcast's values depend on layouts. Any other rule holds under all of them."""
        nodes = topological([self.root, self.other])
        return any(node.op == "bitcast" or (isinstance(node.shape, Shape) and node.shape.layout) for node in nodes)

    def compared(self, shape: AnyShape) -> AnyShape:
        """As much of a shape as a match has to agree with."""
        return shape if self.minds_layouts else without_layout(shape)

    def fits(self, part: Node, node: Node) -> bool:
        """Whether the ops are the pattern's. It builds nothing, since most candidates end here."""
        if part.op == "parameter":
            return isinstance(node.shape, Shape) and (name_of(part) not in self.constants or is_literal(node))
        if part.op == "scalar":
            return node.op == "constant" and not node.array.dims
        if is_splat(part):
            scalar = scalar_in(node)
            return scalar is not None and self.fits(part.operands[0], scalar)
        return may_be(part, node.op) and "effect" not in node.attrs and any(True for _ in self.orders(part, node))

    def orders(self, part: Node, node: Node) -> Iterator[tuple[Node, ...]]:
        """The orders of the node's operands in which they fit the pattern's."""
        parts = _tensor_operands(part)
        for operands in operand_orders(node):
            if len(operands) == len(parts) and all(map(self.fits, parts, operands)):
                yield operands


class Outliner:
    """Copies out one place where a side fits."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self.stand_ins: dict[Node, Node] = {}
        """For each tensor or index of the graph, the parameter that takes its place."""
        self.covered: dict[Node, None] = {}
        """The graph's nodes that the pattern's ops stand for."""

    def outlines(self, part: Node, node: Node) -> list[Node]:
        """One for each order of commutative operands."""
        if part.op == "parameter":
            return [node if name_of(part) in self._side.inspected and is_literal(node) else self._stand_in(node)]
        if part.op == "scalar":
            return [node]
        shape = self._side.compared(node.shape)
        self.covered[node] = None
        if is_splat(part):
            scalars = self.outlines(part.operands[0], scalar_in(node) or node)
            spread = [splat(scalar, node.array.dims) for scalar in scalars]
            return [Node(each.op, each.operands, each.attrs, shape) for each in spread]
        choices = [
            chosen
            for operands in self._side.orders(part, node)
            for chosen in product(*map(self.outlines, part.operands, operands))
        ]
        offsets = [number_in(index) or self._stand_in(index) for index in offsets_of(node)]
        # A promise is about the instruction as it was, so it is not carried into a rewrite.
        attrs = Attrs({name: value for name, value in node.attrs.items() if name not in PROMISES.get(node.op, ())})
        return [Node(node.op, (*chosen, *offsets), attrs, shape) for chosen in choices]

    def _stand_in(self, node: Node) -> Node:
        if node not in self.stand_ins:
            self.stand_ins[node] = parameter(len(self.stand_ins), self._side.compared(node.shape))
        return self.stand_ins[node]
