"""Sharing tasks among workers. A task that hangs or crashes loses its own verdict and no other."""

from __future__ import annotations

import itertools
import os
import selectors
import signal
import time
from collections.abc import Generator, Iterator, Sequence

from .tasks import Outcome, Task
from .worker import Worker

_SECONDS_BETWEEN_FORKS = 0.02
"""Workers join one by one, so that a short run does not pay for many."""
_LEAST_GRACE, _MOST_GRACE = 3.0, 20.0
_LONGEST_ALARM = 1e8
"""`setitimer` refuses an infinite timeout."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcomes(tasks: Sequence[Task], jobs: int, timeout: float, reuse: bool = True) -> Generator[tuple[int, Outcome]]:
    """Each task's number and outcome, as it ends. With no `jobs`, tasks run in this process.

    Tasks watch their own time. One that overruns `timeout` by more than it takes to tidy a counterexample is ended.
    Without `reuse`, each task has a new process, and so cannot be affected by those before it.
    """
    if jobs == 0 or not hasattr(os, "fork"):
        yield from ((number, task.result()) for number, task in enumerate(tasks))
        return
    grace = min(timeout + _LEAST_GRACE, _MOST_GRACE)
    pool = _Pool(tasks, min(timeout + grace, _LONGEST_ALARM), reuse)
    try:
        yield from pool.run(jobs)
    finally:
        for worker in pool.workers:
            worker.stop()


class _Pool:
    def __init__(self, tasks: Sequence[Task], limit: float, reuse: bool) -> None:
        self.tasks, self.limit, self.reuse = tasks, limit, reuse
        self.waiting = set(range(len(tasks)))
        self.workers: list[Worker] = []

    def run(self, jobs: int) -> Iterator[tuple[int, Outcome]]:
        next_fork = 0.0
        while self.waiting or self.workers:
            can_grow = self.waiting and len(self.workers) < jobs
            if can_grow and (not self.workers or time.monotonic() >= next_fork):
                self._add_worker()
                next_fork = time.monotonic() + (_SECONDS_BETWEEN_FORKS if self.reuse else 0)
                continue
            for worker in self._finished(next_fork - time.monotonic() if can_grow else None):
                yield self._collect(worker)

    def _add_worker(self) -> None:
        """Ctrl-C waits until the worker is on the list. In the worker it stays blocked: the parent answers it."""
        number = self._take(0)
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            self.workers.append(Worker(self.tasks, self.limit, self.workers))
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
        self.workers[-1].start(number)

    def _finished(self, patience: float | None) -> list[Worker]:
        with selectors.PollSelector() as selector:
            for worker in self.workers:
                selector.register(worker.answers, selectors.EVENT_READ, worker)
            return [key.data for key, _ in selector.select(patience)]

    def _collect(self, worker: Worker) -> tuple[int, Outcome]:
        number, outcome = worker.number, worker.outcome()
        if self.waiting and self.reuse and worker.is_alive:
            worker.start(self._take(number + 1))
        else:
            worker.stop()
            self.workers.remove(worker)
        return number, outcome

    def _take(self, wanted: int) -> int:
        """Neighbours share work, so a worker goes on to the next task. Failing that, it halves the longest run."""
        if wanted not in self.waiting:
            longest = max(_consecutive_runs(self.waiting), key=len)
            is_followed = any(worker.number == longest[0] - 1 for worker in self.workers)
            wanted = longest[len(longest) // 2 if is_followed else 0]
        self.waiting.remove(wanted)
        return wanted


def _consecutive_runs(numbers: set[int]) -> Iterator[list[int]]:
    # Within a run, a number and its place in the sorted list differ by the same amount.
    for _, run in itertools.groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        yield [number for _, number in run]
