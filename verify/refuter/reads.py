"""Which input elements one result element was computed from."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

from ...ir.errors import UnsupportedError
from ...ir.graph import Node, topological
from ...ir.ops import Elements
from ...ir.symbolic.evaluate import evaluate
from ...ir.symbolic.term import as_ints, subterms
from ...ir.symbolic.values import Fold
from ..arrays import Inputs
from ..results import Difference
from .pair import Pair

Reads = tuple[tuple[int, tuple[int, ...]], ...]
_MOST_READS = 16
_MOST_NODES = 60
_MOST_STEPS = 512


def with_reads(difference: Difference, pair: Pair, inputs: Inputs) -> Difference:
    before, after = (_reads_at(side[difference.output], difference.index, inputs) for side in (pair.before, pair.after))
    return replace(difference, before_reads=before, after_reads=after)


def _reads_at(node: Node, index: tuple[int, ...], inputs: Inputs) -> Reads:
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
        if math.prod(size for fold in folds for size in as_ints(fold.extents)) > _MOST_STEPS:
            return ()
        evaluate(term, {}, read)
    except UnsupportedError:
        return ()
    return tuple(sorted(found))
