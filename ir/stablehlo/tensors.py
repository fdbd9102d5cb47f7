"""Lowerings of constants, elementwise ops, and ops that move elements."""

from __future__ import annotations

import math
from typing import Any

from numpy.typing import NDArray

from ..errors import InputError
from ..graph import Node
from ..hlo.literals import require_literal_size
from ..ops import constant, make
from ..ops.elementwise import BINARY, UNARY
from ..ops.sources import elided_constant
from ..shapes import Shape
from ..symbolic.flat import Index
from ..tuples import packed
from .literals import from_hex, parse_dense
from .site import Site, lowers, reshaped

_WITHOUT_ATTRIBUTES = {
    **{op.replace("-", "_"): op for op in (*UNARY, *BINARY, "select", "clamp", "tuple")},
    "chlo.erf": "erf",
    # XLA's conversion from HLO writes the ops that StableHLO lacks in the dialect before it.
    **{f"mhlo.{op}": op for op in ("copy", "erf", "asin", "acos", "sinh", "cosh", "asinh", "acosh", "atanh")},
}
"""These keep their operands as they are."""
_WITH_LISTS = {
    "transpose": {"permutation": "dimensions"},
    "reverse": {"dimensions": "dimensions"},
    "slice": {"start_indices": "start", "limit_indices": "limit", "strides": "stride"},
    "pad": {"edge_padding_low": "low", "edge_padding_high": "high", "interior_padding": "interior"},
    "dynamic_slice": {"slice_sizes": "sizes"},
    "dynamic_update_slice": {},
}
_WITH_NUMBERS = {
    "concatenate": {"dimension": "dimension"},
    "get_tuple_element": {"index": "index"},
}
"""For each op, the name of each attribute in StableHLO and on the node."""


def _short_name(site: Site) -> str:
    return site.operation.name.removeprefix("stablehlo.")


@lowers(*_WITHOUT_ATTRIBUTES)
def plain(site: Site, *operands: Node) -> Node:
    return make(_WITHOUT_ATTRIBUTES[_short_name(site)], *operands)


@lowers(*_WITH_LISTS, *_WITH_NUMBERS)
def renamed(site: Site, *operands: Node) -> Node:
    name = _short_name(site)
    lists = {new: site.attrs.integers(old) for old, new in _WITH_LISTS.get(name, {}).items()}
    numbers = {new: site.attrs.integer(old) for old, new in _WITH_NUMBERS.get(name, {}).items()}
    return make(name.replace("_", "-"), *operands, layout=None, **lists, **numbers)


@lowers("constant", "arith.constant", "shape.const_shape")
def dense_constant(site: Site) -> Node:
    text = site.attrs.text("shape" if site.operation.name == "shape.const_shape" else "value")
    if not text.startswith("dense_resource<"):
        return _constant(*parse_dense(text))
    digits = site.reader.symbols.resource(text)
    if digits is None:
        return elided_constant(site.static_array())
    return _constant(site.result, from_hex(digits, site.result))


def _constant(shape: Shape, elements: NDArray[Any]) -> Node:
    """A splat becomes a broadcast, so that its size costs nothing."""
    count = math.prod(shape.dims)
    if count == elements.size:
        if not count:
            require_literal_size(shape)
        return constant(elements.reshape(shape.dims))
    return make("broadcast", constant(elements[0]), dims=shape.dims, dimensions=())


@lowers("iota")
def iota(site: Site) -> Node:
    result = site.static_array()
    return make("iota", dtype=result.dtype, dims=result.dims, dimension=site.attrs.integer("iota_dimension"))


@lowers("arith.index_cast")
def index_cast(site: Site, x: Node) -> Node:
    if x.array.dtype.is_pred or site.result.dtype.is_pred:
        raise site.unsupported("of i1, which it takes for a signed integer")
    return convert(site, x)


@lowers("convert")
def convert(site: Site, x: Node) -> Node:
    dtype = site.result.dtype
    if x.array.dtype.is_complex and not dtype.is_complex:
        x = make("real", x)
    return x if x.array.dtype is dtype else make("convert", x, dtype=dtype)


@lowers("bitcast_convert")
def bitcast_convert(site: Site, x: Node) -> Node:
    dtypes = (x.array.dtype, site.result.dtype)
    if dtypes[0] is not dtypes[1] and any(dtype.is_pred for dtype in dtypes):
        raise site.unsupported("of i1, which has no defined bit pattern in XLA")
    return make("bitcast-convert", x, dtype=site.result.dtype)


@lowers("reduce_precision")
def reduce_precision(site: Site, x: Node) -> Node:
    exponent_bits, mantissa_bits = site.attrs.integer("exponent_bits"), site.attrs.integer("mantissa_bits")
    if not mantissa_bits:
        raise site.unsupported("to no mantissa bits, where StableHLO makes a NaN infinite and XLA keeps it")
    return make("reduce-precision", x, exponent_bits=exponent_bits, mantissa_bits=mantissa_bits)


@lowers("compare")
def compare(site: Site, x: Node, y: Node) -> Node:
    dtype, order = x.array.dtype, site.attrs.choice("compare_type")
    inexact = ("FLOAT", "TOTALORDER") if dtype.is_float else ("FLOAT",)
    allowed = ("SIGNED",) if dtype.is_signed else ("UNSIGNED",) if dtype.is_unsigned or dtype.is_pred else inexact
    if order not in ("", "NOTYPE", *allowed):
        raise site.unsupported(f"of {dtype} as {order}")
    return make("compare", x, y, direction=site.attrs.choice("comparison_direction"), total_order=order == "TOTALORDER")


@lowers("reshape")
def reshape(site: Site, x: Node) -> Node:
    return reshaped(x, site.static_array().dims)


@lowers("broadcast")
def broadcast(site: Site, x: Node) -> Node:
    new = site.attrs.integers("broadcast_sizes")
    dims = (*new, *x.array.dims)
    return make("broadcast", x, dims=dims, dimensions=tuple(range(len(new), len(dims))))


@lowers("broadcast_in_dim")
def broadcast_in_dim(site: Site, x: Node) -> Node:
    return stretched(site, x, site.static_array().dims)


def stretched(site: Site, x: Node, dims: Index, kept: tuple[int, ...] = ()) -> Node:
    """HLO's broadcast only adds axes, in order. So unit axes that stretch go first, and the rest are sorted.

    `kept` lists the operand's axes that are promised not to stretch.
    """
    targets = site.attrs.integers("broadcast_dimensions")
    staying: list[int] = []
    for axis, (size, target) in enumerate(zip(x.array.dims, targets, strict=True)):
        is_settled = isinstance(size, int) or axis in kept or dims[target] == 1
        if not (is_settled or site.reader.sizes.agree(size, dims[target])):
            raise site.unsupported(f"of an axis of size {size}, which may or may not stretch to {dims[target]}")
        if size != 1 or dims[target] == 1:
            staying.append(axis)
    x = reshaped(x, tuple([x.array.dims[axis] for axis in staying]))
    dimensions = [targets[axis] for axis in staying]
    if dimensions != sorted(dimensions):
        x = make("transpose", x, dimensions=tuple(sorted(range(len(staying)), key=dimensions.__getitem__)))
    if x.array.dims == dims:
        return x
    return make("broadcast", x, dims=dims, dimensions=tuple(sorted(dimensions)))


@lowers("optimization_barrier")
def optimization_barrier(site: Site, *operands: Node) -> Node:
    return make("opt-barrier", packed(operands))


@lowers("chlo.top_k")
def top_k(site: Site, x: Node) -> Node:
    return make("topk", x, k=site.attrs.integer("k"))


@lowers("mhlo.topk")
def top_or_bottom_k(site: Site, x: Node) -> Node:
    return make("topk", x, k=site.attrs.integer("k"), largest=site.attrs.text("largest") != "false")


@lowers("sdy.sharding_constraint", "sdy.reshard", "@Sharding")
def placed(site: Site, *operands: Node) -> Node:
    """The same array, on other devices."""
    site.attrs.discard("sharding")
    if len(operands) != 1:
        raise InputError(f"{site.operation.name} takes one operand")
    return operands[0]
