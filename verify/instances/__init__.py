"""Concrete instances of rules: drawing them, running them, and writing them out."""

from .drawing import draw_instance
from .instance import Instance

__all__ = ["Instance", "draw_instance"]
