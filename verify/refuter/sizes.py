"""Choosing small values for symbolic sizes."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from ...ir.errors import ShapeError
from ...ir.graph import Module, all_nodes
from ...ir.ops.sources import flat_parameters
from ...ir.shapes import leaves
from ...ir.sizing import bind_sizes
from ...ir.symbolic.term import free_in
from .pair import Pair

_MOST_CHOICES = 300


def concrete_pairs(before: Module, after: Module) -> Iterator[tuple[Pair, dict[str, str]]]:
    """The pair at each choice of sizes at which both sides are valid and take the same inputs; and that choice."""
    nodes = all_nodes([node for side in (before, after) for node in (*side.entry.parameters, side.entry.root)])
    variables = sorted(
        free_in({size for node in nodes for shape in leaves(node.shape) for size in shape.dims}), key=str
    )
    for choice in _choices(len(variables)):
        sizes = dict(zip(variables, choice, strict=True))
        sides = (before, after)
        if sizes:
            try:
                sides = (bind_sizes(before, sizes), bind_sizes(after, sizes))
            except ShapeError:
                continue
        if flat_parameters(sides[0].entry) == flat_parameters(sides[1].entry):
            yield Pair(*sides), {str(variable): str(size) for variable, size in sizes.items()}


def _choices(count: int) -> list[tuple[int, ...]]:
    """Different sizes first, which tell axes apart; then equal ones; then the rest, empty axes among them."""
    likely = [tuple(range(2, 2 + count)), *[(size,) * count for size in (2, 1, 4, 0, 7, 12, 32)]]
    others = itertools.islice(itertools.product((2, 3, 1, 4, 0, 6, 8), repeat=count), _MOST_CHOICES)
    return list(dict.fromkeys([*likely, *others]))
