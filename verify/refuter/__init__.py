"""Finding inputs on which the executor sees two programs differ."""

from .comparison import compare_on
from .saving import save_counterexample
from .search import find_counterexample
from .shrinking import shrink_inputs
from .smallest import smallest_pair

__all__ = ["compare_on", "find_counterexample", "save_counterexample", "shrink_inputs", "smallest_pair"]
