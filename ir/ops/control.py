"""Tuples, calls and control flow."""

from __future__ import annotations

from ..dtypes import pred, s32
from ..errors import UnsupportedError
from ..graph import Computation, Node
from ..shapes import AnyShape, Shape, TupleShape, without_layout
from ..symbolic.flat import Index
from ..symbolic.integers import all_equal
from ..symbolic.term import Expr
from .families import SEVERAL_RESULTS
from .movement import copy_element
from .reductions import require_signature
from .registry import INDEX_RULES, Read, Require, index_rule, shape_rule


@shape_rule("tuple", takes_tuples=True)
def tuple_shape(require: Require, *elements: AnyShape) -> TupleShape:
    return TupleShape(elements)


@shape_rule("get-tuple-element", takes_tuples=True)
def get_tuple_element_shape(require: Require, x: TupleShape, *, index: int) -> AnyShape:
    require(isinstance(x, TupleShape), "the operand must be a tuple")
    require(0 <= index < len(x.elements), f"there is no element {index}")
    return x.elements[index]


@index_rule("get-tuple-element")
def get_tuple_element_element(read: Read, node: Node, index: Index) -> Expr:
    [x], output = node.operands, node.attrs["index"]
    if x.op == "tuple":
        return read(x.operands[output], index)
    if x.op not in SEVERAL_RESULTS or "extra" in x.attrs:
        raise UnsupportedError(f"the elements of a result of {x.op}")
    return INDEX_RULES[x.op](read, x, index, output)


@shape_rule("opt-barrier", takes_tuples=True)
def barrier_shape(require: Require, x: AnyShape) -> AnyShape:
    return x


index_rule("opt-barrier")(copy_element)


@shape_rule("call", takes_tuples=True)
def call_shape(require: Require, *operands: AnyShape, body: Computation) -> AnyShape:
    require_signature(require, "the called computation", body, operands, None)
    return body.root.shape


@shape_rule("fusion", takes_tuples=True)
def fusion_shape(require: Require, *operands: AnyShape, body: Computation, kind: str = "kLoop") -> AnyShape:
    return call_shape(require, *operands, body=body)


@shape_rule("map")
def map_shape(require: Require, x: Shape, *others: Shape, body: Computation) -> Shape:
    for other in others:
        require(all_equal(x.dims, other.dims), "operands must have one shape")
    result = body.root.shape
    require(isinstance(result, Shape) and not result.dims, "the mapped computation must give a scalar")
    require_signature(require, "the mapped computation", body, [Shape(o.dtype) for o in (x, *others)], None)
    return Shape(body.root.array.dtype, x.dims)


@shape_rule("while", takes_tuples=True)
def while_shape(require: Require, state: AnyShape, *, condition: Computation, body: Computation) -> AnyShape:
    require_signature(require, "the condition", condition, [state], Shape(pred))
    require_signature(require, "the body", body, [state], state)
    return state


@shape_rule("conditional", takes_tuples=True)
def conditional_shape(
    require: Require, choice: AnyShape, *inputs: AnyShape, branches: tuple[Computation, ...]
) -> AnyShape:
    """A pred takes branch 0 when true. An s32 that is out of range takes the last branch."""
    require(len(inputs) == len(branches) > 0, "takes one operand for each branch")
    allowed = [Shape(s32), Shape(pred)] if len(branches) == 2 else [Shape(s32)]
    require(without_layout(choice) in allowed, "chooses by a scalar: an s32, or a pred between two branches")
    for branch, operand in zip(branches, inputs, strict=True):
        require_signature(require, "each branch", branch, [operand], branches[0].root.shape)
    return branches[0].root.shape
