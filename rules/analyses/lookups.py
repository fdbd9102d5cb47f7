"""Which instructions can be written as one gather from a constant, and what blocks the others."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...ir.graph import Computation, Node, topological
from ...ir.ops.elementwise import BINARY, ELEMENTWISE
from ...ir.ops.families import CALLS
from ...ir.ops.registry import INDEX_RULES
from ...ir.rebuilding import substituted
from ..matching.literals import with_operand
from .lookup_forms import BlockedError, merged, runs_of, table_of
from .lookup_gathers import form_of_gather, form_of_lookup_in
from .lookup_steps import through_binary, through_dot, through_pair, through_reshape, through_slice, through_unary

_OF_ONE_OPERAND = {"transpose": merged, "reshape": through_reshape, "slice": through_slice}
_OF_TWO_OPERANDS = {"dot": through_dot, "compare": through_binary} | dict.fromkeys(BINARY, through_binary)
_INLINED_ANYWAY, _INLINED_PER_NODE = 10_000, 20
"""How many nodes of callees are looked at. Calls that each call another twice would otherwise take exponential time."""


class Obstacle(NamedTuple):
    node: Node
    """The instruction at which a lookup stops being one."""
    reason: str


class Lookups:
    """The answer for each of these nodes, which come operands first. No graph is changed, and no table computed."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self.constants: set[Node] = set()
        """The nodes that depend on no input."""
        self.forms: dict[Node, Node] = {}
        """For each lookup that ops can be moved into, an equal node in the form of `lookup_forms`."""
        self.obstacles: dict[Node, Obstacle] = {}
        self._seen: set[Node] = set()
        self._written = set(nodes)
        self._inlining_left = _INLINED_ANYWAY + _INLINED_PER_NODE * len(nodes)
        self._visit(nodes)

    def is_plain(self, node: Node) -> bool:
        """Whether the node is a gather from a constant as it stands."""
        return node.op == "gather" and node.operands[0] in self.constants

    def is_lookup(self, node: Node) -> bool:
        return node in self.forms or self.is_plain(node)

    def _visit(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self._seen.add(node)
            if node.op in INDEX_RULES and node.op != "parameter" and self.constants.issuperset(node.operands):
                self.constants.add(node)
            try:
                if form := self._form_of(node):
                    runs_of(form)  # refuses what no rule could write as one gather
                    self.forms[node] = form
            except BlockedError as error:
                self.obstacles[node] = Obstacle(node, str(error))

    def _form_of(self, node: Node) -> Node | None:
        if self.is_plain(node):
            return form_of_gather(node)
        if node.op in CALLS:
            return self._through_call(node)
        data = node.operands[:1] if node.op == "gather" else node.operands
        lookups = [number for number, operand in enumerate(data) if operand in self.forms]
        if blocked := next((operand for operand in data if operand in self.obstacles), None):
            self.obstacles[node] = self.obstacles[blocked]
            return None
        if not lookups:
            return None
        return self._gather_of_lookup(node) if node.op == "gather" else self._through_op(node, lookups)

    def _through_op(self, node: Node, lookups: list[int]) -> Node:
        """`lookups` has the numbers of the operands that are lookups."""
        data = node.operands
        # A lookup at constant indices is a constant too, and as one it can go into the other operand's table.
        lookups = [number for number in lookups if data[number] not in self.constants] or lookups[:1]
        is_one_constant = len(lookups) == 1 and len(data) == 2 and data[1 - lookups[0]] in self.constants
        for number in lookups:
            node = with_operand(node, number, self.forms[data[number]])
        if len(data) == 1 and (node.op in _OF_ONE_OPERAND or node.op in ELEMENTWISE):
            return _OF_ONE_OPERAND.get(node.op, through_unary)(node)
        if node.op not in _OF_TWO_OPERANDS:
            raise BlockedError(f"no rule moves a {node.op} into a table")
        if is_one_constant:
            return _OF_TWO_OPERANDS[node.op](node, lookups[0])
        if len(lookups) == 2 and node.op != "dot":
            return through_pair(node)
        raise BlockedError("its other operand is not a constant")

    def _through_call(self, call: Node) -> Node | None:
        """A call is its body on its operands. JAX puts `take` and `relu` in one."""
        body: Computation = call.attrs["body"]
        is_fed = any(x in self.constants or x in self.forms or x in self.obstacles for x in call.operands)
        same_layouts = [x.shape for x in body.parameters] == [x.shape for x in call.operands]
        if body.effects or not same_layouts or not (is_fed or any(x.op == "gather" for x in body.nodes())):
            return None
        self._inlining_left -= len(body.nodes())
        if self._inlining_left < 0:
            raise BlockedError("too many calls have been looked into")
        root = substituted([body.root], dict(zip(body.parameters, call.operands, strict=True)))[0]
        self._visit(topological([root], self._seen))
        if root in self.obstacles:
            at, reason = self.obstacles[root]
            self.obstacles[call] = Obstacle(at if at in self._written else call, reason)
        return self.forms.get(root)

    def _gather_of_lookup(self, gather: Node) -> Node:
        if not set(gather.attrs["index_map"]) <= set(gather.attrs["collapsed_dims"]):
            raise BlockedError("it takes windows of a lookup along an indexed axis, not whole rows")
        outer = form_of_gather(gather)
        table = table_of(outer)
        self._visit(topological([table], self._seen))
        if table not in self.forms:
            raise BlockedError(self.obstacles[table].reason)
        return form_of_lookup_in(outer, self.forms[table])
