"""Ops and attributes that are not modelled, as unknown functions."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from ....ir.dtypes import pred
from ....ir.graph import Attrs, Node, all_nodes, callees_in
from ....ir.hlo.attributes import ROUNDING_ONLY
from ....ir.ops import make
from ....ir.ops.families import CONTROL_FLOW, PASS_THROUGH
from ....ir.ops.registry import DOMAIN_RULES, PROMISES, SHAPE_RULES
from ....ir.shapes import Shape, TupleShape, leaves, without_layout
from ....ir.symbolic.values import Function
from .graphs import results_of

# With their spaces, these names of attributes clash with none from text.
ORIGINAL_OP = "original op"
ORIGINAL_TYPE = "original type"
"""The shapes of the operands and of the result, with the layouts that the op may see."""

STRUCTURAL = CONTROL_FLOW | PASS_THROUGH | {"tuple", "get-tuple-element"}
"""The ops that compute nothing themselves."""
_BLIND_TO_LAYOUT = frozenset(
    {"all-gather", "all-reduce", "all-to-all", "collective-permute", "reduce-scatter"}
    | {"batch-norm-grad", "batch-norm-inference", "batch-norm-training", "cholesky", "fft", "triangular-solve"}
    | {"elided-constant", "get-dimension-size", "ragged-dot", "rng", "rng-bit-generator", "scan", "stochastic-convert"}
)
"""Ops that are not modelled, but that XLA defines by logical indices."""


def is_opaque(node: Node) -> bool:
    """Whether the op is unknown, has side effects of its own, or has an attribute that may do more than round."""
    if node.op not in SHAPE_RULES or ("effect" in node.attrs and node.op not in STRUCTURAL):
        return True
    can_round = isinstance(node.shape, Shape) and node.op not in STRUCTURAL and node.op != "bitcast"
    return not all(can_round and _only_rounds(name, text) for name, text in node.attrs.get("extra", ()))


def _only_rounds(name: str, text: str) -> bool:
    return name in ROUNDING_ONLY and "nibble" not in text.lower()  # `packed_nibble` reads a byte as two numbers


def only_marks_sharding(node: Node) -> bool:
    if node.attrs.get("custom_call_target") != '"Sharding"' or "effect" in node.attrs:
        return False
    return [without_layout(operand.shape) for operand in node.operands] == [without_layout(node.shape)]


def may_see_buffer(op: str) -> bool:
    """Whether this op of HLO may depend on its operands' layouts and bits, and not only on their elements."""
    return op == "bitcast" or (op not in SHAPE_RULES and op not in _BLIND_TO_LAYOUT)


def may_not_finish(node: Node) -> bool:
    """Whether it is a loop, or calls a loop, an op that is undefined on some values, or one that may promise."""
    called = all_nodes([root for callee in callees_in(node.attrs) for root in callee.roots])
    return node.op == "while" or any(map(may_require, called))


def may_require(node: Node) -> bool:
    """Whether it may add to the requirements of its program."""
    return node.op == "while" or node.op in DOMAIN_RULES or node.op in PROMISES or "reducer" in node.attrs


def finishing(node: Node, arrays: Sequence[Node]) -> Node:
    """The requirement that such a node, which is not looked into, gives a result on these."""
    return Node("finishes", tuple(arrays), Attrs(of=(node.op, node.attrs)), Shape(pred))


def opaque_results(written: Node, attrs: Attrs, arrays: Sequence[Node], world: Node | None) -> list[Node]:
    """The arrays that the node gives on these; and then, if it takes a world, the next."""
    given, result = TupleShape(tuple([operand.shape for operand in written.operands])), written.shape
    if not may_see_buffer(written.op):
        given, result = without_layout(given), without_layout(result)
    elif "operand_layout_constraints" in attrs:  # the operands are copied into those layouts
        given = without_layout(given)
    worlds = [world] if world else []
    shape = TupleShape((*leaves(without_layout(result)), *[node.shape for node in worlds]))
    attrs = Attrs({**attrs, ORIGINAL_OP: written.op, ORIGINAL_TYPE: (given, result)})
    return results_of(Node("opaque", (*arrays, *worlds), attrs, shape))


def at_stated_precision(node: Node, extra: dict[str, str]) -> Node:
    """The usual op, with an unknown function on each operand and on the result."""
    precisions = extra.pop("operand_precision", "").strip("{}").split(",")

    def marked(array: Node, precision: str) -> Node:
        dtype, rounding = array.array.dtype, Function(f"rounding {precision} {extra}")
        return make("apply", array, function=rounding, dtype=dtype) if dtype.is_inexact else array

    return marked(node.on(map(marked, node.operands, itertools.cycle(precisions))), "")
