"""Other forms of a loop. Each function gives the final value of each of the loop's variables."""

from __future__ import annotations

from ....ir.graph import Node, topological
from ....ir.ops import make
from ..plain.counting import trip_count
from ..plain.loops import Loop, Scopes

_MOST_UNROLLED_NODES = 100_000


def unrolled(loop: Loop, scopes: Scopes, most_steps: int) -> list[Node] | None:
    """With each step written out, if constants stop the loop within `most_steps`."""
    count = trip_count(loop, scopes, most_steps)
    if count is None or (count > 1 and count * _body_size(loop, scopes) > _MOST_UNROLLED_NODES):
        return None
    state = list(loop.initials)
    for _ in range(count):
        state = scopes.substitute(loop.nexts, loop.holding(state))
    return state


def stopped_early(loop: Loop, scopes: Scopes, count: int) -> tuple[list[Node], Node]:
    """The state after at most `count` steps, and whether the loop would go on from there."""
    state = list(loop.initials)
    for _ in range(count):
        goes_on, *nexts = scopes.substitute([loop.condition, *loop.nexts], loop.holding(state))
        state = [make("select", goes_on, new, old) for new, old in zip(nexts, state, strict=True)]
    return state, scopes.substitute([loop.condition], loop.holding(state))[0]


def _body_size(loop: Loop, scopes: Scopes) -> int:
    return sum(not scopes.free(node).isdisjoint(loop.variables) for node in topological(loop.nexts))
