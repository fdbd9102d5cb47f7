"""Ops that compilers write out in terms of others. Both programs get them written out."""

from __future__ import annotations

from collections.abc import Callable

from ....ir.dtypes import s32
from ....ir.graph import Computation, Node, callees_in
from ....ir.ops import constant, make, parameter
from ....ir.ops.sorting import topk_comparator
from ....ir.shapes import Shape, leaves
from ....ir.tuples import tuple_of
from ..numbering.values import is_concrete
from ..plain.graphs import result_of, results_of
from ..plain.opaque import ORIGINAL_TYPE

SameFunction = Callable[[Computation, Computation], bool]


def written_out(node: Node, same_function: SameFunction) -> Node:
    """An equal node, or a tuple of equal nodes, that is made of simpler ops."""
    if node.op == "topk":
        return _top_k(node.operands[0], node.attrs["k"], node.attrs["largest"])
    if node.op == "select-and-scatter" and node.array.rank and node.array.dtype is node.operands[0].array.dtype:
        return _select_and_scatter(node)
    if is_top_k(node):
        return _top_k_call(node, same_function) or node
    return node


def is_top_k(node: Node) -> bool:
    """The op, or XLA's library call."""
    return node.op == "topk" or (node.op == "opaque" and node.attrs.get("custom_call_target") == '"TopK"')


def _comparator(x: Node, largest: bool) -> Computation:
    keys = topk_comparator(x.array.dtype, largest)
    return Computation((*keys.parameters, parameter(2, Shape(s32)), parameter(3, Shape(s32))), keys.root)


def _top_k(x: Node, k: int, largest: bool) -> Node:
    dims, last = x.array.dims, x.array.rank - 1
    positions = make("iota", dtype=s32, dims=dims, dimension=last)
    ordered = make("sort", x, positions, dimension=last, comparator=_comparator(x, largest), stable=True)
    first = {"start": (0,) * len(dims), "limit": (*dims[:-1], k), "stride": (1,) * len(dims)}
    return tuple_of([make("slice", result, **first) for result in results_of(ordered)])


def _top_k_call(node: Node, same_function: SameFunction) -> Node | None:
    """XLA's library call. The CPU's ignores its comparator, so only one that says `largest` has a sure meaning."""
    callees = list(callees_in(node.attrs))
    has_layouts = any(shape.layout for shapes in node.attrs[ORIGINAL_TYPE] for shape in leaves(shapes))
    if len(node.operands) != 1 or len(callees) != 1 or has_layouts or "backend_config" in node.attrs:
        return None
    [x], sizes = node.operands, [shape.dims[-1] for shape in leaves(node.shape) if shape.dims]
    if not (sizes and x.array.dims and is_concrete(x.shape) and sizes[0] <= x.array.dims[-1]):
        return None
    expected, result = _comparator(x, largest=True), _top_k(x, sizes[0], largest=True)
    # The comparator may or may not take the positions too.
    expected = expected._replace(parameters=expected.parameters[: max(2, len(callees[0].parameters))])
    return result if result.shape == node.shape and same_function(expected, callees[0]) else None


def _select_and_scatter(node: Node) -> Node:
    """Find the index that each window chooses, or -1 where it holds only padding; then scatter there."""
    (x, source, init), (_, dims, _) = node.operands, node.array
    axes = tuple(range(len(dims)))
    iotas = [make("iota", dtype=s32, dims=dims, dimension=axis) for axis in axes]
    inits = [init, *[constant(-1, s32)] * len(dims)]
    reducer = _choosing(node.attrs["select"], len(dims))
    chosen = make("reduce-window", x, *iotas, *inits, window=node.attrs["window"], reducer=reducer)
    columns = [make("reshape", result_of(chosen, 1 + axis), dims=(*source.array.dims, 1)) for axis in axes]
    return make(
        "scatter",
        make("broadcast", init, dims=dims, dimensions=()),
        make("concatenate", *columns, dimension=len(dims)),
        source,
        reducer=node.attrs["reducer"],
        window_dims=(),
        collapsed_dims=axes,
        index_map=axes,
        index_vector_dim=len(dims),
    )


def _choosing(select: Computation, rank: int) -> Computation:
    """Keeps the element and index so far while `select` holds, and never keeps an index of -1 over another."""
    shapes = [select.parameters[0].shape, *[Shape(s32)] * rank] * 2
    parameters = tuple([parameter(number, shape) for number, shape in enumerate(shapes)])
    old, new = parameters[: rank + 1], parameters[rank + 1 :]
    prefers_old = make("map", old[0], new[0], body=select)
    has_old, has_new = [make("compare", side[1], constant(-1, s32), direction="NE") for side in (old, new)]
    keeps = make("or", make("and", prefers_old, has_old), make("not", has_new))
    return Computation(parameters, tuple_of([make("select", keeps, a, b) for a, b in zip(old, new, strict=True)]))
