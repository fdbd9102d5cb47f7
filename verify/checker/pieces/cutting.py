"""Cutting out the small part of two programs that one question is about."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ....ir.graph import Node
from ....ir.rebuilding import substituted
from ....ir.shapes import Shape
from ..numbering.values import Numbering, stand_in, viewed
from ..plain.graphs import has_elements, producer


class Cone(NamedTuple):
    """The nodes below one root that a proof looks into, and those that it takes as given."""

    inside: set[Node]
    leaves: list[Node]
    is_cut_short: bool


class Piece(NamedTuple):
    """Is `before` equal to `after` wherever each of `assumed` is true?

    Its inputs are stand-ins, numbered as they are met, so the same question about another layer is the same piece.
    """

    before: Node
    after: Node
    assumed: tuple[Node, ...]
    doubtful: frozenset[int] = frozenset()
    """The numbers of the stand-ins whose elements may be undefined over the reals."""
    minds_nans: bool = False
    """Whether something later may tell one NaN from another."""


def cone_of(root: Node, opens: Callable[[Node], bool], most: int) -> Cone:
    """Look into the `most` nearest nodes that `opens` admits. Any node may soundly be left as a leaf."""
    inside: set[Node] = set()
    leaves: list[Node] = []
    seen, pending, is_cut_short = {root}, deque([root]), False
    while pending:
        node = pending.popleft()
        wanted = node.op == "defined" or (opens(node) and has_elements(node))
        if not wanted or len(inside) >= most:
            leaves.append(node)
            is_cut_short |= wanted
            continue
        inside.update((node, producer(node)))
        for operand in producer(node).operands:
            if operand not in seen:
                seen.add(operand)
                pending.append(operand)
    return Cone(inside, leaves, is_cut_short)


def piece_of(roots: Sequence[Node], cones: Sequence[Cone], numbering: Numbering) -> Piece:
    inside = set[Node]().union(*[cone.inside for cone in cones])
    by_core: dict[int, dict[Node, None]] = {}
    for leaf in (leaf for cone in cones for leaf in cone.leaves if leaf not in inside):
        by_core.setdefault(numbering.values[leaf][0], {})[leaf] = None
    images: dict[Node, Node] = {}
    for number, (core, leaves) in enumerate(by_core.items()):
        views = {leaf: numbering.views[numbering.values[leaf][1]] for leaf in leaves}
        is_one_array = len({(view, leaf.shape) for leaf, view in views.items()}) == 1
        for leaf, view in views.items():
            if view is None or (is_one_array and not view.repeats):
                images[leaf] = stand_in(number, leaf.array)
            else:
                flat = Shape(leaf.array.dtype, (numbering.sizes[core],))
                images[leaf] = viewed(stand_in(number, flat), view, leaf.array)
    before, after, *assumed = substituted(roots, images)
    doubtful = frozenset(number for number, core in enumerate(by_core) if core in numbering.doubtful)
    return Piece(before, after, tuple(assumed), doubtful)
