"""Passes over whole modules. Each rewrites only by library rules, through the matcher."""

from .base import ApplyRule, Pass
from .gathers import Fold, FoldGathers, saves_more_than_it_stores
from .simplify import Simplify
from .sweep import Stage
from .tiles import ComposeTiles
from .transposes import FoldTransposes, veto_all_but_matrix_dots

PASSES: dict[str, Pass] = {each.name: each for each in (FoldTransposes(), ComposeTiles(), FoldGathers(), Simplify())}

__all__ = [
    "PASSES",
    "ApplyRule",
    "ComposeTiles",
    "Fold",
    "FoldGathers",
    "FoldTransposes",
    "Pass",
    "Simplify",
    "Stage",
    "saves_more_than_it_stores",
    "veto_all_but_matrix_dots",
]
