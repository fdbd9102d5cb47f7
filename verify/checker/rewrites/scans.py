"""Running sums and their kin, taken in blocks as compilers take them.

The engine can pair off the terms of a scan and its blocked form, but each level of blocks multiplies its work.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ....ir.graph import Node
from ....ir.ops import make
from ....ir.ops.monoids import identities, monoid_op
from ....ir.ops.reductions import Window
from ....ir.shapes import Shape
from ....ir.symbolic.flat import Index
from ...settings import Floats


class _Scan(NamedTuple):
    """A `reduce-window` that combines each element with all before it along one axis, or with all after it."""

    axis: int
    length: int
    is_backward: bool

    def window(self, rank: int) -> Window:
        ones, zeros = (1,) * rank, (0,) * rank
        padding = _with(zeros, self.axis, self.length - 1)
        low, high = (zeros, padding) if self.is_backward else (padding, zeros)
        return Window(_with(ones, self.axis, self.length), ones, low, high, ones, ones)


def block_length(before: Iterable[Node], after: Iterable[Node]) -> int | None:
    """The length of a scan that `after` has in place of a longer one, on an array with one more axis."""
    ours, theirs = [
        Counter((scan.length, node.array.rank) for node in nodes if (scan := _scan_of(node)))
        for nodes in (before, after)
    ]
    lost, gained = ours - theirs, theirs - ours
    blocks = (block for length, rank in lost for block, new_rank in gained if block < length and new_rank == rank + 1)
    return next(blocks, None)


def in_blocks(node: Node, block: int, floats: Floats) -> Node:
    """A longer scan as a scan of each block, combined with the totals of the blocks before it.

    Each result still combines each of its elements once. Only their order and the number of identities change,
    and the reducer is one op for which neither matters, or whose order XLA leaves open.
    """
    scan = _scan_of(node)
    if scan is None or scan.length <= block or not _may_be_regrouped(node, floats):
        return node
    (x, identity), axis, reducer = node.operands, scan.axis, node.attrs["reducer"]
    dims, count = x.array.dims, -(-scan.length // block)

    def scanned(array: Node, along: _Scan) -> Node:
        return make("reduce-window", array, identity, window=along.window(array.array.rank), reducer=reducer)

    def padded(array: Node, low: int, high: int) -> Node:
        zeros = (0,) * len(dims)
        return make("pad", array, identity, low=_with(zeros, axis, low), high=_with(zeros, axis, high), interior=zeros)

    split = (*dims[:axis], count, block, *dims[axis + 1 :])
    blocks = make("reshape", padded(x, 0, count * block - scan.length), dims=split)
    within = scanned(blocks, _Scan(axis + 1, block, scan.is_backward))
    totals = _part(within, axis + 1, 0 if scan.is_backward else block - 1, 1)
    totals = make("reshape", totals, dims=_with(dims, axis, count))
    running = in_blocks(scanned(totals, scan._replace(length=count)), block, floats)
    shifted = padded(running, 0, 1) if scan.is_backward else padded(running, 1, 0)
    carries = _part(shifted, axis, int(scan.is_backward), count)
    spread = make("broadcast", carries, dims=split, dimensions=tuple([k for k in range(len(split)) if k != axis + 1]))
    whole = make("reshape", make("map", within, spread, body=reducer), dims=_with(dims, axis, count * block))
    return _part(whole, axis, 0, scan.length)


def _scan_of(node: Node) -> _Scan | None:
    if node.op != "reduce-window" or not isinstance(node.shape, Shape):
        return None
    x, window = node.operands[0].array, node.attrs["window"]
    if x != node.shape:
        return None
    lengths = [(axis, length) for axis, length in enumerate(x.dims) if isinstance(length, int) and length > 1]
    scans = (_Scan(axis, length, is_backward) for axis, length in lengths for is_backward in (False, True))
    return next((scan for scan in scans if scan.window(x.rank) == window), None)


def _may_be_regrouped(scan: Node, floats: Floats) -> bool:
    """Over the reals this looks past the conversions that a backend adds for a narrow float."""
    reducer, init = scan.attrs["reducer"], scan.operands[1]
    if floats == "real":
        reducer, init = reducer._replace(root=_unconverted(reducer.root)), _unconverted(init)
    op = monoid_op(reducer)
    if op is None or init.op != "constant":
        return False
    return init.attrs["value"].array.item() == identities(scan.array.dtype).get(op)


def _unconverted(node: Node) -> Node:
    while node.op == "convert" and node.array.dtype.is_float and node.operands[0].array.dtype.is_float:
        node = node.operands[0]
    return node


def _part(x: Node, axis: int, start: int, length: int) -> Node:
    rank, limit = x.array.rank, _with(x.array.dims, axis, start + length)
    return make("slice", x, start=_with((0,) * rank, axis, start), limit=limit, stride=(1,) * rank)


def _with(values: Index, axis: int, value: int) -> Index:
    return (*values[:axis], value, *values[axis + 1 :])
