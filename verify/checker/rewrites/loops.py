"""Other forms of a loop. Each function gives the final value of each of the loop's variables."""

from __future__ import annotations

from collections.abc import Mapping

from ....ir.graph import Node, topological
from ....ir.ops import constant, make
from ....ir.shapes import AnyShape
from ..plain.counting import fixed_steps, trip_count
from ..plain.graphs import results_of
from ..plain.loops import Loop, Scopes, state_variable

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


def with_one_counter(loop: Loop, scopes: Scopes) -> list[Node] | None:
    """With each integer that grows by a fixed step computed from the number of steps, if there is such an integer."""
    steps = fixed_steps(loop, scopes)
    if not steps:
        return None
    scope, starts = loop.variables[0].attrs["scope"], loop.holding(loop.initials)
    counters = {variable.shape: state_variable(scope, "steps", variable.shape) for variable in steps}

    def counted(counts: Mapping[AnyShape, Node]) -> dict[Node, Node]:
        return {v: make("add", starts[v], make("multiply", step, counts[v.shape])) for v, step in steps.items()}

    kept = {variable: following for variable, following in loop.holding(loop.nexts).items() if variable not in steps}
    condition, *nexts = scopes.substitute([loop.condition, *kept.values()], counted(counters))
    zeros = [constant(0, counter.array.dtype) for counter in counters.values()]
    ticks = [make("add", counter, constant(1, counter.array.dtype)) for counter in counters.values()]
    initials = (*zeros, *[starts[variable] for variable in kept])
    merged = Loop((*counters.values(), *kept), condition, initials, (*ticks, *nexts))
    finals = merged.holding(results_of(merged.close()))
    finals |= counted({shape: finals[counter] for shape, counter in counters.items()})
    return [finals[variable] for variable in loop.variables]


def _body_size(loop: Loop, scopes: Scopes) -> int:
    return sum(not scopes.free(node).isdisjoint(loop.variables) for node in topological(loop.nexts))
