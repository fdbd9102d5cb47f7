"""Lowerings of the ops that take sizes as operands. They become ordinary ops with symbolic attributes."""

from __future__ import annotations

from ..dtypes import DType
from ..errors import InputError
from ..graph import Node
from ..ops import constant, make
from ..shapes import Shape
from ..symbolic.flat import Index
from ..symbolic.term import Expr
from ..symbolic.values import from_int
from .site import Site, lowers, reshaped
from .sizes import is_nonzero
from .tensors import stretched


def _scalar(size: Expr, dtype: DType) -> Node:
    return constant(dtype.wrap(size), dtype) if isinstance(size, int) else make("scalar", value=from_int(size, dtype))


def _is_scalar(node: Node) -> bool:
    return isinstance(node.shape, Shape) and not node.shape.dims


@lowers("get_dimension_size")
def get_dimension_size(site: Site, x: Node) -> Node:
    return _scalar(x.array.dims[site.attrs.integer("dimension")], site.result.dtype)


@lowers("shape.shape_of")
def shape_of(site: Site, x: Node) -> Node:
    sizes = [reshaped(_scalar(size, site.result.dtype), (1,)) for size in x.array.dims]
    return make("concatenate", *sizes, dimension=0) if sizes else constant([], site.result.dtype)


def _result_dims(site: Site, sizes: Node) -> Index:
    """The result's type settles what a size operand must hold, where the operand itself is not known."""
    if None not in site.result.dims and not site.reader.sizes.is_known(sizes):
        return site.result.dims
    return site.integers(sizes, "a shape")


@lowers("dynamic_reshape")
def dynamic_reshape(site: Site, x: Node, sizes: Node) -> Node:
    return reshaped(x, _result_dims(site, sizes))


@lowers("dynamic_iota")
def dynamic_iota(site: Site, sizes: Node) -> Node:
    dims = _result_dims(site, sizes)
    return make("iota", dtype=site.result.dtype, dims=dims, dimension=site.attrs.integer("iota_dimension"))


@lowers("dynamic_broadcast_in_dim")
def dynamic_broadcast_in_dim(site: Site, x: Node, sizes: Node) -> Node:
    return stretched(site, x, _result_dims(site, sizes), site.attrs.integers("known_nonexpanding_dimensions"))


@lowers("dynamic_pad")
def dynamic_pad(site: Site, x: Node, fill: Node, *widths: Node) -> Node:
    low, high, interior = (site.integers(operand, "padding") for operand in widths)
    return make("pad", x, fill, low=low, high=high, interior=interior)


@lowers("real_dynamic_slice")
def real_dynamic_slice(site: Site, x: Node, start: Node, limit: Node, strides: Node) -> Node:
    stride = site.integers(strides, "strides")
    if site.reader.sizes.is_known(start):
        return make(
            "slice", x, start=site.integers(start, "a start"), limit=site.integers(limit, "a limit"), stride=stride
        )
    if limit.op != "add" or start not in limit.operands or limit.attrs or any(step != 1 for step in stride):
        raise site.unsupported("with a start known only at run time, and sizes that depend on it")
    # A start out of range has no meaning here, so the clamping of dynamic-slice takes nothing away.
    sizes = site.integers(limit.operands[limit.operands[0] is start], "sizes")
    corner = [make("slice", start, start=(axis,), limit=(axis + 1,), stride=(1,)) for axis in range(len(sizes))]
    return make("dynamic-slice", x, *[reshaped(offset, ()) for offset in corner], sizes=sizes)


@lowers("@stablehlo.dynamic_top_k")
def dynamic_top_k(site: Site, *operands: Node) -> Node:
    if len(operands) != 2 or not _is_scalar(operands[1]):
        raise InputError("stablehlo.dynamic_top_k takes a tensor and a scalar")
    return make("topk", operands[0], k=site.integers(operands[1], "a k")[0])


@lowers("@shape_assertion")
def shape_assertion(site: Site, *operands: Node) -> Node:
    """JAX evaluates these when it fixes the sizes, and compiles the program only if they all hold."""
    if not operands or not _is_scalar(operands[0]):
        raise InputError("shape_assertion takes a scalar condition")
    site.attrs.discard("error_message", "has_side_effect")
    [holds] = site.integers(operands[0], "a condition")
    site.reader.sizes.assume(is_nonzero(holds))
    return make("tuple")
