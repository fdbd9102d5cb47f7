"""The options that every command shares."""

from __future__ import annotations

import math
import time
from dataclasses import KW_ONLY, dataclass
from typing import Literal

Floats = Literal["ieee", "real"]
DEFAULT_TIMEOUT = 60.0


class OutOfTimeError(Exception):
    """One result has used up its time."""


@dataclass(frozen=True)
class Budget:
    """The float model and the time that one result is decided under.

    Only the user's timeout is on the wall clock. Parts of it are measured in this thread's processor time, so a
    busy machine reaches the same verdict, later, unless the timeout itself runs out.
    """

    floats: Floats
    deadline: float = math.inf
    """On the clock of `time.monotonic`."""
    _: KW_ONLY
    cpu_deadline: float = math.inf
    """On the clock of `time.thread_time`."""
    is_patient: bool = False
    """Whether the solver may work on a circuit until the time is up, and not only up to its usual limit of work."""

    @staticmethod
    def start(floats: Floats = "ieee", timeout: float = DEFAULT_TIMEOUT) -> Budget:
        return Budget(floats, time.monotonic() + timeout, cpu_deadline=time.thread_time() + timeout)

    @property
    def cpu_seconds_left(self) -> float:
        return self.cpu_deadline - time.thread_time()

    @property
    def seconds_left(self) -> float:
        """By whichever clock runs out first."""
        return min(self.deadline - time.monotonic(), self.cpu_seconds_left)

    def share(self, fraction: float, floats: Floats | None = None) -> Budget:
        """A part of the processor time that is left."""
        return self.at_most(self.cpu_seconds_left * fraction, floats)

    def at_most(self, cpu_seconds: float, floats: Floats | None = None) -> Budget:
        cpu_deadline = min(self.cpu_deadline, time.thread_time() + cpu_seconds)
        return Budget(floats or self.floats, self.deadline, cpu_deadline=cpu_deadline)

    def check_time(self) -> None:
        if self.seconds_left <= 0:
            raise OutOfTimeError
