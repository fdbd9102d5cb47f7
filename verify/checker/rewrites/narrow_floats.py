"""Ops on floats narrower than f32. Backends compute them in f32, and round the result once."""

from __future__ import annotations

from ....ir.dtypes import DType, bf16, f32
from ....ir.graph import Attrs, Node
from ....ir.ops import make
from ....ir.ops.elementwise import LIBRARY_FUNCTIONS
from ....ir.ops.families import SUMS_OF_PRODUCTS

_DEFINED_IN_F32 = LIBRARY_FUNCTIONS | SUMS_OF_PRODUCTS
_SAME_IN_F32 = frozenset(
    # These only move or choose elements, or give exact results.
    {"broadcast", "reshape", "transpose", "reverse", "slice", "concatenate", "pad", "select"}
    | {"dynamic-slice", "dynamic-update-slice", "gather"}
    | {"negate", "abs", "sign", "maximum", "minimum", "clamp", "remainder"}
    | {"floor", "ceil", "round-nearest-afz", "round-nearest-even"}
    # These round twice, which is the same as once, since f32 has at least 2p + 2 bits where the type has p.
    | {"add", "subtract", "multiply", "divide", "sqrt"}
)


def in_f32(node: Node) -> Node:
    """A narrow float's sums of products and library functions, computed as XLA and the executor compute them."""
    if node.op not in _DEFINED_IN_F32 or not all(_is_narrow(x.array.dtype) for x in (node, *node.operands)):
        return node
    wide = _in_type(node, f32, [make("convert", x, dtype=f32) for x in node.operands])
    return make("convert", wide, dtype=node.array.dtype)


def narrowed(node: Node) -> Node:
    """The op itself, where a backend has put conversions to f32 and back around it."""
    # A total order sees the bits of NaNs, and those of only one type are sure to be widened as they are.
    if node.op == "compare" and (operands := _before_widening(node, bf16 if node.attrs.get("total_order") else None)):
        return node.on(operands)
    if node.op != "convert" or not _is_narrow(dtype := node.array.dtype):
        return node
    [wide] = node.operands
    is_known = wide.op in _SAME_IN_F32 or wide.op in _DEFINED_IN_F32
    if is_known and wide.array.dtype is f32 and (operands := _before_widening(wide, dtype)):
        return _in_type(wide, dtype, operands)
    return node


def _is_narrow(dtype: DType) -> bool:
    return dtype.is_float and dtype.bits < f32.bits


def _before_widening(node: Node, dtype: DType | None = None) -> list[Node] | None:
    """The operands, if all the floats among them were converted to f32 from one narrow type."""
    floats = [x for x in node.operands if x.array.dtype.is_float]
    if not floats or any(x.op != "convert" or x.array.dtype is not f32 for x in floats):
        return None
    dtype = dtype or floats[0].operands[0].array.dtype
    if not _is_narrow(dtype) or any(x.operands[0].array.dtype is not dtype for x in floats):
        return None
    return [x.operands[0] if x in floats else x for x in node.operands]


def _in_type(node: Node, dtype: DType, operands: list[Node]) -> Node:
    attrs = Attrs(node.attrs, dtype=dtype) if "dtype" in node.attrs else node.attrs
    return Node(node.op, tuple(operands), attrs, node.array._replace(dtype=dtype))
