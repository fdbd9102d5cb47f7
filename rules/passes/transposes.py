"""Folding transposes into dots and convolutions."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...ir.graph import Module, Node
from ...ir.ops.families import SUMS_OF_PRODUCTS
from ..matching import library_matcher
from ..matching.literals import with_operand
from .base import Pass
from .sweep import Stage, Sweep, rewrite_module

Veto = Callable[[Node, int], bool]
"""Given a dot or a convolution and an operand's number, whether that operand must keep its transpose."""

_EITHER_OPERAND = ("widening-dot-absorb-operand-transpose", "conv-absorb-input-or-kernel-transpose")
_RULES = (("dot-absorb-operand-transpose", *_EITHER_OPERAND), ("dot-absorb-right-operand-transpose", *_EITHER_OPERAND))


def veto_all_but_matrix_dots(node: Node, operand: int) -> bool:
    """For a backend whose dots must be plain matrix products: no batch axes, and no vectors."""
    return node.op == "dot" and bool(node.attrs["lhs_batch"] or any(x.array.rank != 2 for x in node.operands))


class FoldTransposes(Pass):
    """`veto` is asked only about folds that are legal."""

    name = "fold-transposes"

    def __init__(self, veto: Veto | None = None) -> None:
        self.veto = veto

    def stages(self, module: Module, real: bool) -> Iterator[Stage]:
        yield rewrite_module(module, lambda _: _Folding(self.veto))


class _Folding(Sweep):
    def __init__(self, veto: Veto | None) -> None:
        super().__init__()
        self._veto = veto

    def step(self, node: Node) -> Node | None:
        if node.op not in SUMS_OF_PRODUCTS:
            return None
        for operand, rules in enumerate(_RULES):
            whole = with_operand(node, operand, _merged(node.operands[operand]))
            matcher = library_matcher(*rules)
            folded = matcher.rewrite(whole, operand=operand) or matcher.rewrite(node, operand=operand)
            if folded and not (self._veto and self._veto(node, operand)):
                return folded
        return None


def _merged(node: Node) -> Node:
    """Several transposes in a row may keep the free axes in order where the last alone does not."""
    while merged := library_matcher("transpose-of-transpose").rewrite(node):
        node = merged
    return node
