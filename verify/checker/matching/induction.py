"""Showing that two loops keep equal state, whatever its order and whatever else each carries.

Variables that start equal are assumed to stay equal. Those whose next values then differ are
parted, until none are. What is left holds by induction on the number of steps.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ....ir.graph import Node
from ..plain.graphs import TRUE
from ..plain.loops import Loop, state_variable

if TYPE_CHECKING:
    from .sweep import Sweep


class _Member(NamedTuple):
    """A variable of one of the two loops."""

    is_after: bool
    number: int


_Classes = Sequence[Sequence[_Member]]
"""Variables that are assumed to be equal. In each class, those of `before` come first."""


class _Step(NamedTuple):
    """One step of a loop, from a state that has one variable for each class."""

    nexts: list[Node]
    is_defined: Node
    condition: Node

    @property
    def roots(self) -> list[Node]:
        return [*self.nexts, self.is_defined, self.condition]

    @staticmethod
    def of(roots: Sequence[Node]) -> _Step:
        *nexts, is_defined, condition = roots
        return _Step(nexts, is_defined, condition)


def matching_results(sweep: Sweep, before: Loop, after: Loop) -> dict[int, int]:
    """For results of `after`, an equal result of `before`. Empty unless the loops take equally many steps."""
    old_last, new_last = len(before.variables) - 1, len(after.variables) - 1
    members = [_Member(False, k) for k in range(old_last)] + [_Member(True, k) for k in range(new_last)]
    classes = _parted([members], before.initials, after.initials, sweep)
    scope = object()
    while any(map(_spans_both, classes)):
        old, new = _step(sweep, before, False, classes, scope), _step(sweep, after, True, classes, scope)
        inner = sweep.again(old.roots, new.roots)
        new = _Step.of([inner.images[node] for node in new.roots])
        if not inner.equal(old.condition, new.condition):
            break
        finer = _parted(classes, old.nexts, new.nexts, inner)
        if len(finer) == len(classes):
            matches = {x.number: group[0].number for group in filter(_spans_both, classes) for x in group if x.is_after}
            # That `after` ends and is defined is only ever required, so a stronger claim may stand for it.
            if inner.implied(new.is_defined, [old.is_defined]):
                matches[new_last] = old_last
            return matches
        classes = finer
    return {}


def _spans_both(members: Sequence[_Member]) -> bool:
    return members[0].is_after != members[-1].is_after


def _step(sweep: Sweep, loop: Loop, is_after: bool, classes: _Classes, scope: object) -> _Step:
    values = {loop.variables[-1]: TRUE}
    for number, members in enumerate(classes):
        for variable in (loop.variables[member.number] for member in members if member.is_after == is_after):
            values[variable] = state_variable(scope, number, variable.shape)
    return _Step.of(sweep.context.scopes.substitute([*loop.nexts, loop.condition], values))


def _parted(classes: _Classes, old_values: Sequence[Node], new_values: Sequence[Node], sweep: Sweep) -> _Classes:
    """The classes, each split into those whose values are proved equal."""
    finer: list[list[_Member]] = []
    for members in classes:
        parts: dict[Node, list[_Member]] = {}
        for member in members:
            node = (new_values if member.is_after else old_values)[member.number]
            # Only a value that the sweep left unmatched is worth a proof.
            is_unmatched = member.is_after and node not in parts
            alike = [other for other in parts if is_unmatched and other.shape == node.shape]
            twin = next((other for other in alike if sweep.equal(other, node)), node)
            parts.setdefault(twin, []).append(member)
        finer += parts.values()
    return finer
