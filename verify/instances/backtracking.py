"""A small backtracking search. It meets most conditions far sooner than the solver starts, and with more variety."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from ...ir.symbolic.term import Term

Values = dict[Term, Any]
Supports = Mapping[Term, Collection[Term]]
"""Conditions, and the unknowns that each rests on."""
Holds = Callable[[Term, Values], bool]
Candidates = Callable[[Term, Sequence[Term], Values], Iterator[Any]]
"""Values to try for an unknown, given the conditions that it completes and the values so far."""


def search(
    unknowns: Sequence[Term], conditions: Supports, strategies: Sequence[Candidates], holds: Holds, setbacks: int
) -> Values | None:
    """Values under which each condition holds.

    Each set of related unknowns gets the `strategies` in turn, each until so many `setbacks`. So None shows nothing.
    """
    values: Values = {}
    for related, own in _independent_parts(unknowns, conditions):
        tries = (_backjumping(related, own, candidates, holds, setbacks) for candidates in strategies)
        if (found := next(filter(None, tries), None)) is None:
            return None
        values |= found
    return {unknown: values[unknown] for unknown in unknowns}


def _independent_parts(unknowns: Sequence[Term], conditions: Supports) -> Iterable[tuple[list[Term], Supports]]:
    """Most conditions are about one axis or one element. A dead end there need not undo the work on the others."""
    related = {unknown: [unknown] for unknown in unknowns}
    for first, *others in conditions.values():
        for other in others:
            smaller, larger = sorted((related[first], related[other]), key=len)
            if smaller is not larger:
                larger += smaller
                related.update(dict.fromkeys(smaller, larger))
    parts: dict[Term, tuple[list[Term], dict[Term, Collection[Term]]]] = {}
    for unknown in unknowns:
        parts.setdefault(related[unknown][0], ([], {}))[0].append(unknown)
    for condition, used in conditions.items():
        parts[related[next(iter(used))][0]][1][condition] = used
    return parts.values()


def _backjumping(
    unknowns: Sequence[Term], conditions: Supports, candidates: Candidates, holds: Holds, setbacks: int
) -> Values | None:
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
