"""The NumPy executor: a second definition of every op, which shares no index code with the first."""

from . import contractions, control, indexing, movement, opaque, reductions, sorting  # noqa: F401 (they fill KERNELS)
from .elementwise import apply_elementwise
from .limits import TooLargeError, UndefinedError
from .running import evaluate_nodes, execute
from .table import KERNELS

__all__ = ["KERNELS", "TooLargeError", "UndefinedError", "apply_elementwise", "evaluate_nodes", "execute"]
