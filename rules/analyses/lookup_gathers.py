"""Bringing any gather to the form of a lookup, and a gather of a lookup to one lookup."""

from __future__ import annotations

from itertools import accumulate

from ...ir.graph import Node
from ...ir.ops.indexing import Windows
from .lookup_forms import (
    BlockedError,
    by_rule,
    index_rank,
    merged,
    order_of,
    run_lengths,
    run_ranks,
    sorted_form,
    split,
    under,
)


def form_of_gather(gather: Node) -> Node:
    if gather.attrs["operand_batch_dims"]:
        raise BlockedError("it has batching dimensions, so each index has a table of its own")
    form = merged(under(_window_axes_last(gather), _indexed_axes_first))
    return under(form, _of_whole_rows)


def _window_axes_last(gather: Node) -> Node:
    (x, indices), windows = gather.operands, Windows.of(gather)
    in_window = [axis in windows.window_dims for axis in range(gather.array.rank)]
    index_axes = [axis for axis, is_window in enumerate(in_window) if not is_window]
    place = gather.attrs["index_vector_dim"]
    # The rule has the index vector between two runs of index axes.
    lengths = run_lengths(in_window, index_axes[place] if 0 < place < len(index_axes) else None)
    before = [0, *accumulate(lengths[::2])]
    vector = None if place == indices.array.rank else max(k for k, count in enumerate(before) if count == place)
    # Each run of window axes gets a stretch of the table, up to where the next run's starts.
    kept = [*windows.kept(x.array.dims), x.array.rank]
    ends = [kept[count] if count or len(kept) == 1 else 0 for count in accumulate(lengths[1::2])]
    lengths[1::2] = [end - start for start, end in zip([0, *ends], ends, strict=False)]
    unless = "its start_index_map is out of order across axes that its result keeps apart"
    return by_rule("gather-window-runs-last", gather, unless=unless, vector=vector, **run_ranks(lengths))


def _indexed_axes_first(gather: Node) -> Node:
    axes = [*gather.attrs["index_map"], *gather.attrs["collapsed_dims"], *range(gather.operands[0].array.rank)]
    return by_rule("gather-permute-table", gather, p=tuple(dict.fromkeys(axes)))


def _of_whole_rows(gather: Node) -> Node:
    indexed, collapsed = len(gather.attrs["index_map"]), gather.attrs["collapsed_dims"]
    dropped = sum(axis >= indexed for axis in collapsed)
    if dropped or gather.attrs["sizes"][indexed:] != gather.operands[0].array.dims[indexed:]:
        gather = by_rule("gather-trim-table", gather, M=indexed, U=dropped)
    for axis in reversed(range(indexed)):
        if axis not in collapsed:
            gather = by_rule("gather-tabulate-windows", gather, U=axis, C=indexed - axis - 1)
    return gather


def form_of_lookup_in(outer: Node, inner: Node) -> Node:
    """One form for `outer`, whose table has the form `inner`."""
    inner = sorted_form(inner)
    count, picked = index_rank(inner), order_of(inner)[: len(outer.operands[0].attrs["index_map"])]
    if all(axis < count for axis in picked):
        rule = "lookup-of-lookup-index-axes"
    elif all(axis >= count for axis in picked):
        rule = "lookup-of-lookup-window-axes"
        inner = split(inner, list(dict.fromkeys([*picked, *range(inner.array.rank)])))
    else:
        raise BlockedError("it picks from both an index axis and a window axis of a lookup")

    def composed(gather: Node) -> Node:
        gather = by_rule("transpose-of-lookup-window-axes", under(gather, lambda _: inner), backward=True)
        return under(gather, lambda both: by_rule(rule, both, unless="its indices have another type than the lookup's"))

    return merged(under(outer, composed))
