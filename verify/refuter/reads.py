"""Which input elements one result element was computed from."""

from __future__ import annotations

import math
from typing import Any

from ...ir.errors import UnsupportedError
from ...ir.graph import Node, topological
from ...ir.ops import Elements
from ...ir.symbolic.evaluate import evaluate
from ...ir.symbolic.term import subterms
from ...ir.symbolic.values import Fold
from .pair import Inputs

Reads = tuple[tuple[int, tuple[int, ...]], ...]
_MOST_READS = 16
_MOST_NODES = 60
_MOST_STEPS = 512


def reads_at(node: Node, index: tuple[int, ...], inputs: Inputs) -> Reads:
    """As (input number, index); nothing if they are many. Of a choice, only the side that was taken counts."""
    if len(topological([node])) > _MOST_NODES:
        return ()
    found: set[tuple[int, tuple[int, ...]]] = set()

    def read(parameter: Node, at: tuple[int, ...]) -> Any:
        found.add((parameter.attrs["number"], at))
        if len(found) > _MOST_READS:
            raise UnsupportedError("a list of so many reads")
        return inputs[parameter.attrs["number"]][at]

    try:
        term = Elements()(node, index)
        folds = [Fold.of(part, part.bound) for part in subterms([term]) if part.kind == "fold"]
        if math.prod(size for fold in folds for size in fold.extents) > _MOST_STEPS:  # pyright: ignore
            return ()
        evaluate(term, {}, read)
    except UnsupportedError:
        return ()
    return tuple(sorted(found))
