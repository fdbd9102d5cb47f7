"""Deciding quantifier-free questions about terms, as SMT-LIB text given to Z3."""

from .solver import Solver

__all__ = ["Solver"]
