"""Sides that use ops which modules do not have, such as `pack`. They are looked for as the HLO that they stand for."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ...ir.errors import ShapeError, UnsupportedError
from ...ir.graph import Node, topological
from ..binding import UnboundError
from ..pattern import Pattern
from .solving import MismatchError, Partial

_MOST_GUESSES = 200
"""Each costs a whole graph, so there are fewer than for a search among numbers."""


def lowerings(root: Node, binding: Partial) -> Iterator[tuple[Partial, Node]]:
    """The side in HLO, with unknown sizes, for each guess at the ranks and dimension lists that are still open."""
    pending = [binding]
    for _ in range(_MOST_GUESSES):
        if not pending:
            return
        binding = pending.pop()
        try:
            yield binding, binding.graph(root)
        except UnboundError as error:
            pending += list(islice(binding.guesses(*error.args), _MOST_GUESSES))[::-1]
        except (ShapeError, UnsupportedError, MismatchError):
            continue


def lowered_skeletons(root: Node, pattern: Pattern) -> list[Node]:
    """Each arrangement of ops that the side lowers to. It can depend on which groups have no axes."""
    found: dict[tuple[str, ...], Node] = {}
    for empty in ([], *[[group] for group in pattern.groups], pattern.groups):
        ranks = {group: 0 if group in empty else 2 for group in pattern.groups}
        for _, lowered in islice(lowerings(root, Partial(ranks)), 1):
            found.setdefault(tuple([node.op for node in topological([lowered])]), lowered)
    return list(found.values())
