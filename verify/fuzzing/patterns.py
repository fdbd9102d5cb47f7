"""The library's left sides, as patterns for random modules."""

from __future__ import annotations

from .modules import Pattern


def library_patterns() -> list[Pattern]:
    return []
