"""Finding inputs on which the executor sees two programs differ."""

from .comparison import compare_on
from .search import find_counterexample
from .shrinking import shrink_inputs

__all__ = ["compare_on", "find_counterexample", "shrink_inputs"]
