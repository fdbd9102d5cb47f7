"""Composing chains of slices, dynamic slices and tiles."""

from __future__ import annotations

from collections.abc import Iterator

from ...ir.graph import Module, Node
from ..matching import library_matcher
from .base import Pass, RuleSweep
from .sweep import Stage, Sweep, rewrite_module

_WINDOWS = (
    "constant-runtime-tile-to-slice",
    "dynamic-slice-constant-start",
    "slice-of-slice-strided",
    "empty-slice-of-slice",
    "dynamic-slice-of-dynamic-slice-clamped",
    "slice-of-dynamic-slice",
    "dynamic-slice-of-slice",
    "dynamic-slice-of-strided-slice",
    "runtime-tile-of-runtime-tile",
    "runtime-tile-of-slice",
    "runtime-tile-of-dynamic-slice",
    "slice-of-runtime-tile",
    "dynamic-slice-of-runtime-tile",
)
"""Each leaves fewer windows, or fewer dynamic ones, or moves a strided slice outward. So they come to an end."""
_ARITHMETIC = ("add-zero", "mul-one", "mul-zero", "add-merge-constants", "mul-merge-constants")


class ComposeTiles(Pass):
    name = "compose-tiles"

    def stages(self, module: Module, real: bool) -> Iterator[Stage]:
        yield rewrite_module(module, lambda _: _Composing())


class _Composing(Sweep):
    def step(self, node: Node) -> Node | None:
        if (composed := library_matcher(*_WINDOWS).rewrite(node)) is None:
            return None
        # Only the arithmetic that composing has just written is tidied, not the author's.
        return RuleSweep(library_matcher(*_ARITHMETIC), frozen=self.done)(composed)
