"""Stopping Z3 when a budget runs out. Its own timeout is on the wall clock, so answers would depend on load."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Generator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from ..settings import Budget

_SECONDS_BETWEEN_LOOKS = 0.02


class _Job(NamedTuple):
    interrupt: Callable[[], None]
    deadline: float
    cpu_deadline: float
    """On the process's clock, since one thread cannot read another's."""

    def is_late(self) -> bool:
        return time.monotonic() > self.deadline or time.process_time() > self.cpu_deadline


class _Watchdog(threading.Thread):
    """One thread serves all queries: starting one for each would cost as much as most of them do."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self._job: _Job | None = None
        self._lock, self._is_busy = threading.Lock(), threading.Event()

    @contextmanager
    def watching(self, job: _Job) -> Generator[None]:
        self._job = job
        self._is_busy.set()
        try:
            yield
        finally:
            self._is_busy.clear()
            with self._lock:
                self._job = None

    def run(self) -> None:
        while self._is_busy.wait():
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            with self._lock:
                if self._job and self._job.is_late():
                    self._job.interrupt()


@cache
def _watchdog_of(process: int) -> _Watchdog:
    """A forked process has none of its parent's threads."""
    watchdog = _Watchdog()
    watchdog.start()
    return watchdog


@contextmanager
def when_out_of_time(budget: Budget, interrupt: Callable[[], None]) -> Generator[None]:
    """Call `interrupt` from another thread if the budget runs out within this block."""
    job = _Job(interrupt, budget.deadline, budget.cpu_seconds_left + time.process_time() + _SECONDS_BETWEEN_LOOKS)
    with _watchdog_of(os.getpid()).watching(job):
        yield
