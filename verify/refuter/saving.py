"""Counterexamples as files that other tools can replay."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from ...ir.arrays import as_npz
from ...ir.dtypes import s64
from ...ir.graph import Node
from ...ir.hlo import parse_hlo, print_hlo
from ...ir.ops import make
from ...ir.ops.families import CONTROL_FLOW
from ...ir.rebuilding import rewritten
from ..results import Counterexample
from ..running.files import write_folder

_FOREIGN = re.compile(r" tile\(|\[\] pad\(")


def save_counterexample(counterexample: Counterexample, folder: Path | str) -> None:
    """Write `before.hlo`, `after.hlo` and `inputs.npz`. No file is ever left half-written."""
    files = {
        "before.hlo": for_xla(counterexample.before),
        "after.hlo": counterexample.after and for_xla(counterexample.after),
        "inputs.npz": as_npz("arg", counterexample.inputs),
    }
    write_folder(folder, files)


def for_xla(text: str) -> str:
    """The same module without what XLA's parser has no words for: a tile, and a pad of a scalar."""
    if not _FOREIGN.search(text):
        return text
    module = parse_hlo(text)
    entry = rewritten(module.entry, _in_xla_ops, inside=CONTROL_FLOW)
    return print_hlo(replace(module, entry=entry))


def _in_xla_ops(node: Node) -> Node:
    if node.op == "pad" and not node.array.dims:
        return node.operands[0]
    return _as_gathers(node) if node.op == "tile" else node


def _as_gathers(node: Node) -> Node:
    x, *scalars = node.operands
    rank = node.array.rank
    if 0 in node.array.dims:
        return make("slice", x, start=(0,) * rank, limit=node.array.dims, stride=(1,) * rank)
    for axis, size in enumerate(node.array.dims):
        offset, stride = (
            make("broadcast", make("convert", scalar, dtype=s64), dims=(size,), dimensions=())
            for scalar in (scalars[axis], scalars[rank + axis])
        )
        steps = make("multiply", stride, make("iota", dtype=s64, dims=(size,), dimension=0))
        x = make(
            "gather",
            x,
            make("add", offset, steps),
            window_dims=tuple([other for other in range(rank) if other != axis]),
            collapsed_dims=(axis,),
            index_map=(axis,),
            index_vector_dim=1,
            sizes=(*x.array.dims[:axis], 1, *x.array.dims[axis + 1 :]),
        )
    return x
