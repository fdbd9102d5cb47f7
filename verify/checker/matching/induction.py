"""Showing that two loops keep equal state, whatever its order and whatever else each carries.

Variables that start equal are assumed to stay equal. Those whose next values then differ are
parted, until none are. What is left holds by induction on the number of steps.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ....ir.graph import Node
from ..plain.graphs import TRUE
from ..plain.loops import Loop, state_variable

if TYPE_CHECKING:
    from .sweep import Sweep

Member = tuple[int, int]
"""Which loop, and which of its variables."""


def matching_results(sweep: Sweep, before: Loop, after: Loop) -> dict[int, int]:
    """For results of `after`, an equal result of `before`. Empty unless the loops take equally many steps."""
    loops = (before, after)
    members = [(side, k) for side, loop in enumerate(loops) for k in range(len(loop.variables) - 1)]
    classes = _parted([members], lambda side, k: loops[side].initials[k], sweep)
    scope = object()
    while any(_is_mixed(members) for members in classes):
        steps = [_step(sweep, loop, side, classes, scope) for side, loop in enumerate(loops)]
        inner = sweep.again(*steps)
        steps[1] = [inner.images[node] for node in steps[1]]
        if not inner.equal(steps[0][-1], steps[1][-1]):
            break
        finer = _parted(classes, lambda side, k, steps=steps: steps[side][k], inner)
        if len(finer) == len(classes):
            matches = {k: members[0][1] for members in filter(_is_mixed, classes) for side, k in members if side}
            # That `after` ends and is defined is only ever required, so a stronger claim may stand for it.
            if inner.implied(steps[1][-2], [steps[0][-2]]):
                matches[len(after.variables) - 1] = len(before.variables) - 1
            return matches
        classes = finer
    return {}


def _is_mixed(members: Sequence[Member]) -> bool:
    return members[0][0] != members[-1][0]


def _step(sweep: Sweep, loop: Loop, side: int, classes: Sequence[Sequence[Member]], scope: object) -> list[Node]:
    """The loop's next values and then its condition, with one variable for each class."""
    values = {loop.variables[-1]: TRUE}
    for number, members in enumerate(classes):
        for variable in (loop.variables[k] for owner, k in members if owner == side):
            values[variable] = state_variable(scope, number, variable.shape)
    return sweep.context.scopes.substitute([*loop.nexts, loop.condition], values)


def _parted(classes: Sequence[Sequence[Member]], value: Callable[[int, int], Node], sweep: Sweep) -> list[list[Member]]:
    """The classes, each split into those whose values are proved equal."""
    finer: list[list[Member]] = []
    for members in classes:
        parts: dict[Node, list[Member]] = {}
        for member in members:
            node = value(*member)
            # Only a value that the sweep left unmatched is worth a proof.
            rivals = [other for other in parts if other.shape == node.shape and member[0] and node not in parts]
            twin = next((other for other in rivals if sweep.equal(other, node)), node)
            parts.setdefault(twin, []).append(member)
        finer += parts.values()
    return finer
