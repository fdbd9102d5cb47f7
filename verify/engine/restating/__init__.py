"""The last resort for a rule: other forms of its reductions and choices, where the two sides do not pair off."""

from .bounds import with_bounds
from .equality import equal_when_restated

__all__ = ["equal_when_restated", "with_bounds"]
