"""Applying any rule to concrete instructions, from the rule's own pattern. docs/passes.md describes the method."""

from .matcher import Match, Matcher, library_matcher

__all__ = ["Match", "Matcher", "library_matcher"]
