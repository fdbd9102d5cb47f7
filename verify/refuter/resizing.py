"""The same program on smaller tensors."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from ...ir.errors import ShapeError
from ...ir.graph import Node, topological
from ...ir.ops import constant
from ...ir.rebuilding import remade
from ...ir.shapes import Shape, leaves

Resize = Callable[[int], int]
_SIZE_LISTS = ("dims", "sizes", "start", "limit")


def smaller_versions(roots: Sequence[Node]) -> Iterator[list[Node]]:
    """`roots` with one size made smaller wherever it occurs, for each such change that leaves them valid."""
    nodes = topological(roots)
    sizes = {size for node in nodes for shape in leaves(node.shape) for size in shape.dims}
    for old in sorted(sizes, reverse=True):
        for new in dict.fromkeys(size for size in (1, 2, 3, old // 8, old // 2, old - 1) if 0 < size < old):
            # An axis that a reshape merges or a slice divides is a multiple of others, and must shrink with them.
            has_multiples = any(size > old and size % old == 0 for size in sizes)
            for resize in (_only, _with_multiples)[: 1 + has_multiples]:
                try:
                    yield _resized(roots, nodes, partial(resize, old, new))
                except ShapeError:
                    continue


def _only(old: int, new: int, size: int) -> int:
    return new if size == old else size


def _with_multiples(old: int, new: int, size: int) -> int:
    return size if size % old else size // old * new


def _resized(roots: Sequence[Node], nodes: Sequence[Node], resize: Resize) -> list[Node]:
    done: dict[Node, Node] = {}
    for node in nodes:
        if node.op == "constant":
            done[node] = constant(node.attrs["value"].array[tuple([slice(resize(n)) for n in node.array.dims])])
            continue
        changes: dict[str, Any] = {
            name: tuple(map(resize, node.attrs[name])) for name in _SIZE_LISTS if name in node.attrs
        }
        if node.op == "parameter" and isinstance(node.shape, Shape):
            changes["shape"] = node.shape._replace(dims=tuple(map(resize, node.shape.dims)))
        done[node] = remade(node, [done[operand] for operand in node.operands], **changes)
    return [done[root] for root in roots]
