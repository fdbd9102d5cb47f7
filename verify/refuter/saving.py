"""Counterexamples as files that other tools can replay."""

from __future__ import annotations

import re
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...ir.arrays import storable
from ...ir.dtypes import s64
from ...ir.graph import Node
from ...ir.hlo import parse_hlo, print_hlo
from ...ir.ops import make
from ...ir.rebuilding import rewritten
from ..results import Counterexample

_FOREIGN = re.compile(r" tile\(|\[\] pad\(")


def save_counterexample(counterexample: Counterexample, folder: Path | str) -> None:
    """Write `before.hlo`, `after.hlo` and `inputs.npz`. No file is ever left half-written."""
    folder = Path(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".saving-") as scratch:
        staged = Path(scratch, "files")
        staged.mkdir()
        for name, text in (("before.hlo", counterexample.before), ("after.hlo", counterexample.after)):
            if text is not None:
                (staged / name).write_text(for_xla(text), encoding="utf-8")
        arrays = {f"arg{number}": storable(array) for number, array in enumerate(counterexample.inputs)}
        np.savez(staged / "inputs.npz", **arrays)  # pyright: ignore[reportArgumentType]
        if not folder.exists():
            staged.rename(folder)
            return
        if counterexample.after is None:
            (folder / "after.hlo").unlink(missing_ok=True)
        for file in staged.iterdir():
            file.replace(folder / file.name)


def for_xla(text: str) -> str:
    """The same module without what XLA's parser has no words for: a tile, and a pad of a scalar."""
    if not _FOREIGN.search(text):
        return text
    module = parse_hlo(text)
    entry = rewritten(module.entry, _in_xla_ops, inside=("call", "fusion", "while", "conditional"))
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
