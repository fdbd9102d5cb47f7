"""The condition that a refuted rule lacks, and those that a proved rule does not need."""

from .suggestion import suggest_condition
from .unneeded import unneeded_conditions

__all__ = ["suggest_condition", "unneeded_conditions"]
