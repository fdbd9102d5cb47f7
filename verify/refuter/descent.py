"""The loop that every shrinker runs."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

from ..settings import OutOfTimeError

Failure = TypeVar("Failure")
Candidate = TypeVar("Candidate")


def simplest(
    failure: Failure,
    simpler: Callable[[Failure], Iterable[Candidate]],
    fails: Callable[[Candidate], Failure | None],
    attempts: int,
) -> Failure:
    """Move to the first simpler candidate that still fails, until none does or the attempts or the time run out."""
    with contextlib.suppress(OutOfTimeError):
        while True:
            for candidate in islice(simpler(failure), attempts):
                attempts -= 1
                if (again := fails(candidate)) is not None:
                    failure = again
                    break
            else:
                break
    return failure
