"""A random valid node of any op, built rather than found by trial."""

from collections.abc import Callable, Sequence
from random import Random

from ....ir.dtypes import DType
from ....ir.graph import Node
from ....ir.shapes import Shape
from ..operands import COMMON_TYPES, Draw
from . import combining, control, elementwise, movement
from .table import MAKERS

__all__ = ["MAKERS", "combining", "control", "elementwise", "movement", "random_node"]


def random_node(
    op: str,
    rng: Random,
    pool: Sequence[Node],
    new_parameter: Callable[[Shape], Node],
    types: Sequence[DType] = COMMON_TYPES,
) -> Node:
    """A node of an op in `MAKERS`, whose operands are from `pool`, constants, or new parameters of `types`.

    The result may be a tuple. Its value is defined on every input, up to the rounding of a sum and
    the order in which a scatter overwrites.
    """
    return MAKERS[op](Draw(rng, pool, new_parameter, types))
