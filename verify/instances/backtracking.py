"""A small backtracking search. It meets most conditions far sooner than the solver starts, and with more variety."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

from ...ir.symbolic.term import Term

Values = dict[Term, Any]
Candidates = Callable[[Term, Sequence[Term], Values], Iterator[Any]]
"""Values to try for an unknown, given the conditions that it completes and the values so far."""


def search(
    unknowns: Sequence[Term],
    conditions: Mapping[Term, Collection[Term]],
    candidates: Candidates,
    holds: Callable[[Term, Values], bool],
    setbacks: int,
) -> Values | None:
    """Values under which each condition holds. `conditions` gives the unknowns that each rests on.

    None shows nothing: the search gives up after so many `setbacks`.
    """
    place = {unknown: position for position, unknown in enumerate(unknowns)}
    due: list[list[Term]] = [[] for _ in unknowns]
    for condition, used in sorted(conditions.items(), key=lambda item: len(item[1])):
        due[max(map(place.__getitem__, used))].append(condition)
    values: Values = {}
    untried: list[Iterator[Any]] = []
    blamed: list[set[int]] = []
    position = 0
    while position < len(unknowns):
        unknown = unknowns[position]
        if position == len(untried):
            untried.append(candidates(unknown, due[position], values))
            blamed.append(set())
        for value in untried[position]:
            values[unknown] = value
            broken = next((condition for condition in due[position] if not holds(condition, values)), None)
            if broken is None:
                position += 1
                break
            blamed[position].update(map(place.__getitem__, conditions[broken]))
            if (setbacks := setbacks - 1) < 0:
                return None
        else:
            # Go straight back to the latest unknown that had a part in the dead end.
            culprits = blamed[position] - {position}
            if not culprits:
                return None
            position = max(culprits)
            blamed[position] |= culprits
            del untried[position + 1 :], blamed[position + 1 :]
    return values
