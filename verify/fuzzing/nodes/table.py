"""For each op, how to draw a node of it."""

from collections.abc import Callable

from ....ir.graph import Node
from ..operands import Draw

Maker = Callable[[Draw], Node]
MAKERS: dict[str, Maker] = {}


def maker(function: Maker) -> Maker:
    """Registers `_reduce_window` for `reduce-window`, and so on."""
    MAKERS[function.__name__.strip("_").replace("_", "-")] = function
    return function
