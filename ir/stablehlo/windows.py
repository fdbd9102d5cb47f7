"""Lowerings of the ops that have dimension numbers: dot, convolution, gather and scatter."""

from __future__ import annotations

from typing import Any

from ..graph import Node
from ..ops import make
from ..ops.contractions import ConvolutionDims
from ..ops.reductions import Window
from ..symbolic.dimensions import pick
from ..symbolic.flat import Index
from .site import Site, lowers
from .syntax import split

_DOT_NUMBERS = {
    "lhs_batching_dimensions": "lhs_batch",
    "rhs_batching_dimensions": "rhs_batch",
    "lhs_contracting_dimensions": "lhs_contracting",
    "rhs_contracting_dimensions": "rhs_contracting",
}
_GATHER_NUMBERS = {
    "offset_dims": "window_dims",
    "collapsed_slice_dims": "collapsed_dims",
    "start_index_map": "index_map",
    "operand_batching_dims": "operand_batch_dims",
    "start_indices_batching_dims": "index_batch_dims",
    "index_vector_dim": "index_vector_dim",
}
SCATTER_NUMBERS = {
    "update_window_dims": "window_dims",
    "inserted_window_dims": "collapsed_dims",
    "scatter_dims_to_operand_dims": "index_map",
    "input_batching_dims": "operand_batch_dims",
    "scatter_indices_batching_dims": "index_batch_dims",
    "index_vector_dim": "index_vector_dim",
}


def dimension_numbers(site: Site, attribute: str, names: dict[str, str]) -> dict[str, Any]:
    """A record of dimension numbers, under the node's names. MLIR leaves out what is empty or zero."""
    given = site.attrs.fields(attribute)
    if unknown := given.keys() - names.keys():
        raise site.unsupported(f"with {min(unknown)}")
    numbers: dict[str, Any] = {new: given.get(old, ()) for old, new in names.items()}
    if "index_vector_dim" in numbers:
        [numbers["index_vector_dim"]] = numbers["index_vector_dim"] or [0]
    return numbers


@lowers("dot_general")
def dot_general(site: Site, x: Node, y: Node) -> Node:
    return make("dot", x, y, dtype=site.result.dtype, **dimension_numbers(site, "dot_dimension_numbers", _DOT_NUMBERS))


@lowers("dot")
def dot(site: Site, x: Node, y: Node) -> Node:
    return make("dot", x, y, dtype=site.result.dtype, lhs_contracting=(x.array.rank - 1,), rhs_contracting=(0,))


@lowers("gather", "dynamic_gather")
def gather(site: Site, x: Node, indices: Node, slice_sizes: Node | None = None) -> Node:
    sizes = site.integers(slice_sizes, "slice sizes") if slice_sizes else site.attrs.integers("slice_sizes")
    numbers = dimension_numbers(site, "dimension_numbers", _GATHER_NUMBERS)
    if any(sizes[axis] == 0 for axis in numbers["collapsed_dims"]):
        raise site.unsupported("with a collapsed axis of slice size 0, whose result is left open")
    return make("gather", x, indices, sizes=sizes, **numbers, **site.promises("gather"))


def window(site: Site, size: Index, dilations: tuple[str, ...] = (), padding: Index | None = None) -> Window:
    """`dilations` names the attributes for the base and the window, if any. `padding` holds low, high, low, ..."""
    ones = (1,) * len(size)
    if padding is None:
        padding = site.attrs.integers("padding", (0, 0) * len(size))
    stride = site.attrs.integers("window_strides", ones)
    base, spacing = [site.attrs.integers(name, ones) for name in dilations] or (ones, ones)
    return Window(size, stride, padding[::2], padding[1::2], base, spacing)


def _labels(text: str) -> ConvolutionDims:
    """From `#stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>`."""
    operands, output = text.partition("<")[2][:-1].split("->")
    orders: list[tuple[int, ...]] = []
    for written, letters in zip((*operands.split("x"), output), ("bf", "oi", "bf"), strict=True):
        names = split(written[1:-1])
        orders.append(tuple(map(names.index, [*letters, *map(str, range(len(names) - 2))])))
    return ConvolutionDims(*orders)


@lowers("convolution", "dynamic_conv")
def convolution(site: Site, x: Node, kernel: Node, padding: Node | None = None) -> Node:
    labels = _labels(site.attrs.text("dimension_numbers"))
    size = pick(kernel.array.dims, labels.kernel[2:])
    return make(
        "convolution",
        x,
        kernel,
        dtype=site.result.dtype,
        labels=labels,
        window=window(site, size, ("lhs_dilation", "rhs_dilation"), padding and site.integers(padding, "padding")),
        reversal=site.attrs.flags("window_reversal", len(size)),
        feature_groups=site.attrs.integer("feature_group_count"),
        batch_groups=site.attrs.integer("batch_group_count"),
    )
