"""The options that every command shares."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import Literal

Floats = Literal["ieee", "real"]
DEFAULT_TIMEOUT = 60.0


class OutOfTimeError(Exception):
    """One result has used up its time."""


@dataclass(frozen=True)
class Budget:
    """The float model and the time that one result is decided under."""

    floats: Floats
    deadline: float
    is_patient: bool = field(default=False, kw_only=True)
    """Whether the solver may work on a circuit until the deadline, and not only up to its usual limit of work."""

    @staticmethod
    def start(floats: Floats = "ieee", timeout: float = DEFAULT_TIMEOUT) -> Budget:
        return Budget(floats, time.monotonic() + timeout)

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    def share(self, fraction: float, floats: Floats | None = None) -> Budget:
        """A part of the time that is left."""
        return Budget.start(floats or self.floats, self.seconds_left * fraction)

    def at_most(self, seconds: float, floats: Floats | None = None) -> Budget:
        return Budget.start(floats or self.floats, min(seconds, self.seconds_left))

    def check_time(self) -> None:
        if self.seconds_left <= 0:
            raise OutOfTimeError
